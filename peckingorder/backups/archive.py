"""The backup file: a zip of the database, and a manifest with its version and checksum."""

import errno
import hashlib
import json
import os
import shutil
import tempfile
import zipfile
import zlib
from pathlib import Path

from django.utils import timezone

from league.core.refusals import Refusal
from peckingorder import __version__

FORMAT = "pecking-order-backup"
FORMAT_VERSION = 1
MANIFEST = "manifest.json"
DATABASE = "database.sqlite3"
MOST_MANIFEST_BYTES = 10_000
# What the zipfile module raises for damage, depending on the byte that was hit.
DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, OSError, RuntimeError, ValueError)


def pack(database: Path, file: Path) -> None:
    """An earlier file of that name stays whole until the new one is safely on disk."""
    manifest = {
        "format": FORMAT,
        "format_version": FORMAT_VERSION,
        "made_by": __version__,
        "made_at": timezone.now().isoformat(timespec="seconds"),
        "sha256": _checksum(database),
    }
    with tempfile.TemporaryDirectory(dir=file.parent, prefix=".backup-") as folder:
        draft = Path(folder, "draft")
        draft.touch(mode=0o600)
        with draft.open("wb") as stream:
            with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED, compresslevel=3) as archive:
                archive.writestr(MANIFEST, json.dumps(manifest, indent=2))
                archive.write(database, DATABASE)
            stream.flush()
            os.fsync(stream.fileno())
        draft.replace(file)


def unpack(file: Path, database: Path) -> None:
    damaged = Refusal("backup_damaged", f"{file} is damaged, or is not a Pecking Order backup.")
    with file.open("rb") as stream:
        try:
            with zipfile.ZipFile(stream) as archive:
                with archive.open(MANIFEST) as text:
                    manifest = json.loads(text.read(MOST_MANIFEST_BYTES))
                match manifest:
                    case {"format": kind, "format_version": int(number)} if kind == FORMAT:
                        if number > FORMAT_VERSION:
                            raise from_later_version(file)
                    case _:
                        raise damaged
                with archive.open(DATABASE) as packed, database.open("wb") as unpacked:
                    shutil.copyfileobj(packed, unpacked)
        except DAMAGE as error:
            if isinstance(error, OSError) and error.errno == errno.ENOSPC:
                raise
            raise damaged from error
    if manifest.get("sha256") != _checksum(database):
        raise damaged


def from_later_version(file: Path) -> Refusal:
    return Refusal(
        "backup_too_new",
        f"{file} is from a newer version of Pecking Order. Upgrade, then restore it.",
    )


def _checksum(file: Path) -> str:
    with file.open("rb") as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()
