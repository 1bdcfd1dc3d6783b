"""Gets the kernel compiled without anyone waiting for it.

Another process compiles it into a cache. Until that is done, and where Numba is missing, the
kernel runs uncompiled. `python -m engine.bots.compile` is that process.
"""

import hashlib
import logging
import os
import subprocess
import sys
import tempfile
import threading
from functools import cache
from importlib.metadata import PackageNotFoundError, version
from pathlib import Path

from engine.bots.runners import Runner, Uncompiled

logger = logging.getLogger(__name__)

ENGINE = Path(__file__).resolve().parents[1]
# In the cache's folder, once it is whole.
READY = "ready"


@cache
def cache_folder() -> Path | None:
    """For this very source. None if Numba is missing or turned off, or no folder can be written."""
    if os.environ.get("NUMBA_DISABLE_JIT", "0") != "0":
        return None
    try:
        key = hashlib.sha256(f"{version('numba')} {sys.version} {ENGINE}".encode())
    except PackageNotFoundError:
        return None
    # Numba itself notices a change only to the one file that it is called on.
    for source in sorted([*ENGINE.glob("bots/kernel/*.py"), ENGINE / "bots/compiled.py"]):
        key.update(source.read_bytes())
    home = next(filter(_is_ours, _homes()), None)
    return home and home / f"kernel-{key.hexdigest()[:16]}"


def _homes() -> list[Path]:
    from platformdirs import user_cache_path

    chosen = [Path(folder, "peckingorder") for folder in [os.getenv("NUMBA_CACHE_DIR")] if folder]
    temporary = Path(tempfile.gettempdir(), f"peckingorder-{_user()}")
    return [*chosen, user_cache_path("peckingorder", appauthor=False), temporary]


def _user() -> int:
    return 0 if sys.platform == "win32" else os.getuid()


def _is_ours(folder: Path) -> bool:
    """The cache holds code, so another user's folder will not do."""
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        return folder.lstat().st_uid == _user() and os.access(folder, os.W_OK)
    except OSError:
        return False


class Loader:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._compiler: subprocess.Popen[bytes] | None = None
        self._loaded: Runner | None = None
        self.uncompiled_searches = 0

    def warm_up(self) -> None:
        """Starts the compiler if the cache is empty. It loads nothing into this process."""
        with self._lock:
            if (folder := cache_folder()) and not (folder / READY).exists():
                self._start_compiler()

    def runner(self) -> Runner:
        """The compiled kernel if it is ready, and otherwise the uncompiled one."""
        with self._lock:
            if self._loaded is None and (folder := cache_folder()):
                self._load(folder)
            runner = self._loaded or Uncompiled()
            self.uncompiled_searches += not runner.is_compiled
            return runner

    def wait_until_compiled(self) -> bool:
        """For tests and benchmarks. False if it cannot be compiled here."""
        if not self.runner().is_compiled and self._compiler:
            self._compiler.wait()
        return self.runner().is_compiled

    def _load(self, folder: Path) -> None:
        has_failed = self._compiler is not None and self._compiler.poll()
        if (folder / READY).exists():
            try:
                from engine.bots.compiled import Compiled

                self._loaded = Compiled(folder, may_compile=False)
                return
            except Exception as error:
                # Such as a cache that is damaged, or was made for another processor.
                logger.warning("The expert's compiled kernel did not load: %r", error)
                (folder / READY).unlink(missing_ok=True)
        if has_failed:
            logger.warning("The expert plays weaker. `python -m engine.bots.compile` says why.")
            self._loaded = Uncompiled()
        else:
            self._start_compiler()

    def _start_compiler(self) -> None:
        """Once. It may outlive this process, so that a short command still fills the cache."""
        if self._compiler is None:
            try:
                self._compiler = subprocess.Popen(
                    [sys.executable, "-m", "engine.bots.compile"],
                    cwd=ENGINE.parent,
                    stdin=subprocess.DEVNULL,
                    stdout=subprocess.DEVNULL,
                    stderr=subprocess.DEVNULL,
                    start_new_session=True,
                )
            except OSError as error:
                logger.warning("The expert's kernel cannot be compiled: %r", error)
                self._loaded = Uncompiled()


LOADER = Loader()
