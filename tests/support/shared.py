"""The parts that the apps of one test process share. A `Server` has all of its own."""

import copy
from contextlib import ExitStack, contextmanager
from functools import cache

from stepwell.documents.reader import DocumentReader
from stepwell.judge.bank import BUNDLED
from stepwell.judge.judge import Judge
from stepwell.judge.problem import load_problem


@contextmanager
def shared_parts(patch):
    with ExitStack() as stack:

        def lent(make):
            """One part for each set of arguments, which an app that stops cannot close."""

            @cache
            def borrow(*args, **options):
                part = make(*args, **options)
                stack.callback(part.close)
                borrowed = copy.copy(part)
                borrowed.close = lambda: None
                return borrowed

            return borrow

        reader, bundled = lent(DocumentReader), cache(load_problem)
        patch.setattr("stepwell.features.services._document_reader", lambda _services: reader())
        patch.setattr("stepwell.features.services.Judge", lent(Judge))
        patch.setattr(
            "stepwell.judge.bank.load_problem",
            lambda folder: bundled(folder) if folder.parent == BUNDLED else load_problem(folder),
        )
        yield
