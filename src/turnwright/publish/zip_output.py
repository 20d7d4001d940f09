"""A site as a zip, as game portals take it."""

import io
import os
import zlib
from pathlib import Path
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from turnwright.publish.errors import InTheWay, NotOurs, TooManyFiles
from turnwright.publish.inventory import INVENTORY, Files, listed_in

MOST_FILES = 999
_READABLE_FILE = 0o100644 << 16


def zipped(files: Files) -> bytes:
    """The same files give the same bytes."""
    if len(files) > MOST_FILES:
        raise TooManyFiles(count=len(files), most=MOST_FILES)
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, data in sorted(files.items()):
            entry = ZipInfo(name)
            entry.create_system, entry.external_attr = 3, _READABLE_FILE
            archive.writestr(entry, data, ZIP_DEFLATED)
    return packed.getvalue()


def check_zip(out: Path) -> None:
    if not out.exists():
        return
    if not out.is_file():
        raise NotOurs(path=out)
    try:
        with ZipFile(out) as archive:
            names, ours = archive.namelist(), listed_in(archive.read(INVENTORY))
    except (BadZipFile, KeyError, RuntimeError, EOFError, zlib.error):
        ours = None
    if ours is None:
        raise NotOurs(path=out)
    for name in names:
        if name not in ours and not name.endswith("/"):
            raise InTheWay(path=out, name=name)


def write_zip(out: Path, files: Files, beside: Path) -> None:
    """`beside` is a free name in the same folder."""
    data = zipped(files)
    try:
        with beside.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        check_zip(out)
        beside.replace(out)
    finally:
        beside.unlink(missing_ok=True)
