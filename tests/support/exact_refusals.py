"""Expecting a refusal, word for word."""

from contextlib import contextmanager

import pytest

from cutbook.domain.refusal import Refusal


@contextmanager
def refused_with(code, message, field=None):
    with pytest.raises(Refusal) as caught:
        yield
    found = caught.value.code, caught.value.message, caught.value.field
    assert found == (code, message, field), found
