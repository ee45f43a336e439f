"""Tests that need more than Python say so here, and CI turns their skips into failures."""

import os
import shutil

import pytest


def missing(what):
    if os.environ.get("STEPWELL_TEST_NO_SKIPS"):
        pytest.fail(f"needs {what}")
    pytest.skip(f"needs {what}")


def needs_program(*names):
    return next(filter(None, map(shutil.which, names)), None) or missing(names[0])


def needs_variable(name, what):
    return os.environ.get(name) or missing(f"{what} (set {name})")


def needs_language(judge, name):
    language = judge.languages.named(name)
    if language.readiness().state == "unavailable":
        missing(f"{language.label}: {language.readiness().message}")
    return language
