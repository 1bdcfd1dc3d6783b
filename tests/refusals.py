from contextlib import contextmanager

import pytest

from league.core.refusals import Refusal


@contextmanager
def refused(code):
    with pytest.raises(Refusal) as caught:
        yield
    assert caught.value.code == code
