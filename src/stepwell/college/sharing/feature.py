from stepwell.college.sharing._refreshing import TASK, BlankCards, cohorts_owed, refresh_owed
from stepwell.features.feature import Feature, Task

feature = Feature(
    tasks=[Task(TASK, refresh_owed, cohorts_owed, concurrency=1)],
    connect=lambda services: services.memories.watchers.append(BlankCards()),
)
