"""Compiles the kernel into its cache, unless that is done: `python -m engine.bots.compile`."""

import os
import shutil
import sys

from filelock import FileLock

from engine.bots.compiling import READY, cache_folder

# Pages come first.
NICENESS = 5


def main() -> None:
    folder = cache_folder()
    if folder is None:
        sys.exit("Numba is missing or turned off, or there is no cache folder to write to.")
    if sys.platform != "win32":
        os.nice(NICENESS)
    # Of several that start at once, one compiles and the rest find it done.
    with FileLock(folder.with_suffix(".lock")):
        if not (folder / READY).exists():
            from engine.bots.compiled import Compiled

            shutil.rmtree(folder, ignore_errors=True)
            Compiled(folder, may_compile=True)
            (folder / READY).touch()
    print(f"The kernel is compiled, in {folder}")


if __name__ == "__main__":
    main()
