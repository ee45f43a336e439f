"""Starts the features' background work."""

from functools import partial

from stepwell.features._opening import all_features, open_services
from stepwell.features.services import Services
from stepwell.tasks.runner import Job

__all__ = ["all_features", "open_services", "start_tasks"]


def start_tasks(services: Services) -> None:
    services.tasks.start(
        {
            task.name: Job(
                partial(task.run, services), partial(task.owed, services), task.concurrency
            )
            for feature in all_features()
            for task in feature.tasks
        }
    )
