"""A site as a folder. The new one is written beside the old one, and then takes its name.

In the folder beside it, a site's name tells what may be done with it after a crash:
`scrap` holds nothing of the user's, and `ready` and `old` may.
"""

import os
import shutil
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath

from turnwright.publish.errors import InTheWay, NotOurs, StandingInIt
from turnwright.publish.inventory import INVENTORY, Files, listed_in
from turnwright.publish.renaming import exchange, rename

# A file manager leaves these in any folder that it has shown.
_LITTER = (".DS_Store", "Thumbs.db", "desktop.ini")


def check_folder(out: Path) -> None:
    if not out.exists():
        return
    if not out.is_dir() or (not _ours(out) and any(_added(out))):
        raise NotOurs(path=out)
    if Path.cwd().resolve().is_relative_to(out):
        raise StandingInIt(path=out)


def write_folder(out: Path, files: Files, beside: Path) -> None:
    """`beside` is a name in the same folder, which only this function uses."""
    _settle(out, beside)
    scrap, ready = beside / "scrap", beside / "ready"
    try:
        for name, data in files.items():
            (scrap / name).parent.mkdir(parents=True, exist_ok=True)
            (scrap / name).write_bytes(data)
        check_folder(out)
        if out.exists():
            _check_room(out, scrap)
            shutil.copymode(out, scrap)
        rename(scrap, ready)
        if not out.exists():
            rename(ready, out)
        elif not exchange(ready, out):
            rename(out, beside / "old")
            rename(ready, out)
    finally:
        _settle(out, beside)


def _settle(out: Path, beside: Path) -> None:
    """Leaves one whole site at `out`, with all that the user added, from wherever work stopped."""
    scrap, old = beside / "scrap", beside / "old"
    if old.exists() and not out.exists():
        rename(old, out)
    for site in (old, beside / "ready"):
        shutil.rmtree(scrap, ignore_errors=True)
        if site.exists():
            _check_room(site, out)
            for name in list(_added(site)):
                (out / name).parent.mkdir(parents=True, exist_ok=True)
                rename(site / name, out / name)
            rename(site, scrap)
    shutil.rmtree(scrap, ignore_errors=True)
    with suppress(OSError):
        beside.rmdir()


def _check_room(site: Path, successor: Path) -> None:
    for name in _added(site):
        above = (successor / parent for parent in PurePosixPath(name).parents)
        if os.path.lexists(successor / name) or any(path.is_file() for path in above):
            raise InTheWay(path=site, name=name)


def _ours(site: Path) -> set[str]:
    inventory = site / INVENTORY
    return (listed_in(inventory.read_bytes()) if inventory.is_file() else None) or set()


def _added(site: Path) -> Iterator[str]:
    ours = _ours(site)
    folders = {str(folder) for name in ours for folder in PurePosixPath(str(name)).parents}
    return _strangers(site, site, ours, folders)


def _strangers(
    site: Path, folder: Path, files: Collection[str], folders: Collection[str]
) -> Iterator[str]:
    for path in sorted(folder.iterdir()):
        name = path.relative_to(site).as_posix()
        if path.is_symlink():
            yield name
        elif path.is_dir():
            yield from _strangers(site, path, files, folders) if name in folders else [name]
        elif name not in files and path.name not in _LITTER:
            yield name
