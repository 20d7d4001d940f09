"""Keeps a pack's content for as long as its files hold the same bytes."""

from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from turnwright.packs.content import Content, load_unsaved
from turnwright.packs.faults import ContentError
from turnwright.packs.pack_folder import between_saves, files_of
from turnwright.packs.text_files import read_bytes

# By each file's path in the pack. None if a file cannot be read.
Digests = dict[Path, bytes] | None


class LastLoad:
    """Shared by a reader and its writers, so that none loads what another just has.

    It goes by the bytes, since a stamp can miss an edit on a disk that keeps coarse times.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._kept: tuple[Digests, Content] | None = None

    def load(self) -> Content:
        """As `load_content`, with the shipped content for a folder that is not there."""
        pack = self._folder if self._folder.exists() else None
        return between_saves(pack, lambda: self.recall() or self._load(pack))

    def recall(self) -> Content | None:
        kept = self._kept
        return kept[1] if kept is not None and kept[0] == self.digests() else None

    def keep(self, content: Content, read: Digests, written: Mapping[Path, bytes]) -> None:
        """`content` came from the files that had the digests `read`, with `written` over them."""
        if read is not None and read == self.digests():
            news = {file: sha256(raw).digest() for file, raw in written.items()}
            self._kept = read | news, content

    def digests(self) -> Digests:
        try:
            return {
                file.relative_to(self._folder): sha256(read_bytes(file)).digest()
                for file in files_of(self._folder)
            }
        except ContentError:
            return None

    def _load(self, pack: Path | None) -> Content:
        read = {} if pack is None else self.digests()
        content = load_unsaved(pack, {})
        self.keep(content, read, {})
        return content
