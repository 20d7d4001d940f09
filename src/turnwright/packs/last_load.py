"""Keeps a stack's content for as long as its files hold the same bytes."""

from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from turnwright.packs.content import Content, load_unsaved
from turnwright.packs.faults import ContentError
from turnwright.packs.pack_folder import between_saves, files_of, mark_of, pictures_of
from turnwright.packs.pack_paths import Packs, paths_of
from turnwright.packs.text_files import is_zip, read_bytes

# By each file's path. None if a file cannot be read.
Digests = dict[Path, bytes] | None


class LastLoad:
    """Shared by a reader and its writers, so that none loads what another just has.

    It goes by the bytes, since a stamp can miss an edit on a disk that keeps coarse times.
    """

    def __init__(self, packs: Packs) -> None:
        self._packs = paths_of(packs)
        self._kept: tuple[Digests, Content] | None = None

    def load(self) -> Content:
        """As `load_content`, but a top pack that is not there is empty."""
        return between_saves(self._packs, lambda: self.recall() or self._load())

    def recall(self) -> Content | None:
        kept = self._kept
        return kept[1] if kept is not None and kept[0] == self.digests() else None

    def keep(self, content: Content, read: Digests, written: Mapping[Path, bytes]) -> None:
        """`content` came from files with the digests `read`, and `written` in the top pack."""
        if read is not None and read == self.digests():
            news = {self._packs[-1] / f: sha256(raw).digest() for f, raw in written.items()}
            self._kept = read | news, content

    def digests(self) -> Digests:
        try:
            texts = {
                file: sha256(read_bytes(file)).digest()
                for pack in self._packs
                for file in files_of(pack)
            }
            # Pictures are too large to read at every save.
            return texts | {
                file: repr(mark_of(pack if is_zip(pack) else file)).encode()
                for pack in self._packs
                for file in pictures_of(pack)
            }
        except ContentError:
            return None

    def _load(self) -> Content:
        read = self.digests()
        content = load_unsaved(self._packs, {})
        self.keep(content, read, {})
        return content
