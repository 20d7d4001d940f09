"""The folder of saves: one file for each game, so that damage stays in one."""

import re
import secrets
import time
from contextlib import suppress
from pathlib import Path
from typing import Final

from platformdirs import user_data_path

from turnwright.packs.text_files import user_path
from turnwright.store import errors
from turnwright.store.save_file import DRAFT_SUFFIX, SaveFile, cause_of
from turnwright.store.shapes import Kind, SaveInfo
from turnwright.store.sqlite_files import remove

_KINDS: Final[tuple[Kind, ...]] = ("forest", "run")
_ID: Final = re.compile(r"[A-Za-z0-9_-]{1,64}")
_SUFFIX: Final = ".sqlite"
# By then no server can still be writing it.
_STALE_DRAFT_SECONDS: Final = 3600


def default_folder() -> Path:
    return user_data_path("turnwright", appauthor=False)


class Saves:
    def __init__(self, folder: Path) -> None:
        self.folder = user_path(folder)
        # By path, with the time and size of the file when it was read.
        self._listed: dict[Path, tuple[tuple[int, int], SaveInfo]] = {}
        try:
            self._make_folder()
        except OSError as error:
            raise errors.UnusableFolder(folder=self.folder, cause=cause_of(error)) from error
        self._sweep_drafts()

    def new_id(self) -> str:
        return secrets.token_hex(8)

    def file(self, kind: Kind, save_id: str) -> SaveFile:
        if not _ID.fullmatch(save_id):
            raise errors.UnknownSave
        return SaveFile(self.folder / f"{kind}-{save_id}{_SUFFIX}")

    def new_file(self, kind: Kind, save_id: str) -> SaveFile:
        """Makes the folder again, if it has been removed meanwhile."""
        with suppress(OSError):  # then creating the file fails, and says why
            self._make_folder()
        return self.file(kind, save_id)

    def listing(self) -> list[SaveInfo]:
        """Every save, the last played first. It reads only the files that have changed."""
        found, sound = [], {}
        for kind in _KINDS:
            for path in self.folder.glob(f"{kind}-*{_SUFFIX}"):
                with suppress(OSError, errors.UnknownSave):  # deleted meanwhile, or not ours
                    status = path.stat()
                    stamp = (status.st_mtime_ns, status.st_size)
                    seen, info = self._listed.get(path, (None, None))
                    if info is None or seen != stamp:
                        save_id = path.stem.partition("-")[2]
                        info = self.file(kind, save_id).info(kind, save_id, status.st_mtime)
                    found.append(info)
                    # File times are coarse, so a fresh file could change again unnoticed.
                    if info.problem is None and time.time() - status.st_mtime > 2:
                        sound[path] = (stamp, info)
        self._listed = sound
        return sorted(found, key=lambda info: info.updated, reverse=True)

    def count(self, id_prefix: str = "") -> int:
        return sum(1 for kind in _KINDS for _ in self.folder.glob(f"{kind}-{id_prefix}*{_SUFFIX}"))

    def delete(self, kind: Kind, save_id: str) -> None:
        """Removes a save, even a damaged one."""
        path = self.file(kind, save_id).path
        try:
            remove(path)
        except FileNotFoundError:
            raise errors.UnknownSave from None
        except OSError as error:
            raise errors.SaveUnavailable(file=path.name, cause=cause_of(error)) from error

    def _make_folder(self) -> None:
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)

    def _sweep_drafts(self) -> None:
        """A server that is killed while it starts a game leaves one behind."""
        for draft in self.folder.glob(f"*-{'[0-9a-f]' * 16}{DRAFT_SUFFIX}"):
            with suppress(OSError):
                if time.time() - draft.stat().st_mtime > _STALE_DRAFT_SECONDS:
                    draft.unlink()
