"""The content that new games get, which follows the packs' files."""

import time
from collections.abc import Callable
from threading import RLock

from turnwright.packs.content import Content
from turnwright.packs.faults import ContentError, Fault
from turnwright.packs.history import RecordingWriter
from turnwright.packs.history_file import Source
from turnwright.packs.pack_paths import Packs
from turnwright.packs.remembering import Memory
from turnwright.packs.writing import PackWriter

SECONDS_BETWEEN_LOOKS = 0.25


class LiveContent:
    """Games in progress hold their own content, so no turn ever comes here.

    `content` serves until `packs` are sound. The last is the one that is written to.
    """

    def __init__(
        self, content: Content, packs: Packs, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.writer = PackWriter(packs)
        self.faults: list[Fault] = []
        self.on_faults: Callable[[ContentError], None] = lambda _: None
        # By name, the pictures that the workbench's drafts have shown.
        self.drafted: Memory[bytes] = Memory(size=64)
        self._content = content
        self._stamp = None if self.writer.folder.exists() else self.writer.stamp()
        self._clock = clock
        self._next_look = clock()
        self._lock = RLock()

    def recording(self, source: Source) -> RecordingWriter:
        """A writer whose saves need no load of their own to go live."""
        return RecordingWriter(self.writer.packs, source, self.writer.last_load)

    def current(self) -> Content:
        """The last good content. It may read files, so it is not for the event loop."""
        # While one request reloads, the others go on, and so leave the threads free for turns.
        if self._clock() >= self._next_look and self._lock.acquire(blocking=False):
            try:
                self.refresh()
            finally:
                self._lock.release()
        return self._content

    def refresh(self) -> str:
        """Looks at the files now, and gives the stamp of what it saw."""
        with self._lock:
            stamp = self.writer.stamp()
            if stamp != self._stamp:
                try:
                    self._content = self.writer.last_load.load()
                    self.faults = []
                except ContentError as error:
                    self.faults = error.faults
                    self.on_faults(error)
                self._stamp = stamp
            self._next_look = self._clock() + SECONDS_BETWEEN_LOOKS
            return stamp
