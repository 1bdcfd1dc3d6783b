import pytest

from engine.bots.compiling import LOADER


@pytest.fixture
def compiled_kernel():
    """Else the expert's budget might grow between two moves that are compared.

    One process compiles it for all, into the user's cache, where it stays for later runs.
    """
    return LOADER.wait_until_compiled()
