"""The outside programs that some tests need."""

import os
import shutil

import pytest


def need(found, what):
    """A missing program skips a test on a laptop, and fails it in CI."""
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{what} is not installed")
    return found


def program(*names):
    return need(next(filter(None, map(shutil.which, names)), None), names[0])
