"""Everything that the commands print goes through here."""

import errno
import io
import json
import locale
import os
import re
import stat
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TextIO

from turnwright.core.text import Language, Text

# A name in a file could otherwise move the cursor or retitle the window.
_CONTROL_CHARACTER = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f]")


class Terminal:
    def __init__(self) -> None:
        self.language: Language = "en"
        self._reserved: TextIO | None = None

    def open(self) -> None:
        """Takes the locale's language, and makes any text printable in any encoding."""
        for stream in (sys.stdout, sys.stderr):
            if isinstance(stream, io.TextIOWrapper):
                stream.reconfigure(errors="backslashreplace")
        self.language = locale_language()

    def reserve_output(self) -> None:
        """From now on, what other code or a child process prints goes to standard error."""
        out = sys.__stdout__
        if out is not None and out == sys.stdout and sys.stderr is not None:
            out.flush()
            self._reserved = os.fdopen(
                os.dup(out.fileno()), "w", encoding=out.encoding, errors=out.errors, closefd=False
            )
            os.dup2(sys.stderr.fileno(), out.fileno())

    def say(self, text: Text) -> None:
        _write(self._reserved or sys.stdout, text.say(self.language))

    def warn(self, text: Text) -> None:
        _write(sys.stderr, text.say(self.language))

    def json(self, value: object) -> None:
        # ASCII escapes keep the value intact in any encoding.
        _write(self._reserved or sys.stdout, json.dumps(value, indent=2))

    def lost_its_reader(self) -> bool:
        """For output that did not come through here, such as the help. The rest is dropped."""
        try:
            sys.stdout.flush()
        except OSError as error:
            if _reader_left(error, sys.stdout):
                _discard(sys.stdout)
                return True
        return False

    @contextmanager
    def gauge(self, label: Text) -> Iterator[Callable[[int, int], None]]:
        """Gives the function to tell the steps done and their total. Only a person sees a bar."""
        if not sys.stderr.isatty():
            yield lambda done, total: None
            return
        from rich.console import Console
        from rich.progress import Progress

        with Progress(console=Console(stderr=True), transient=True) as bar:
            task = bar.add_task(label.say(self.language), total=None)
            yield lambda done, total: bar.update(task, completed=done, total=total)


terminal = Terminal()


def _write(stream: TextIO, words: str) -> None:
    safe = _CONTROL_CHARACTER.sub(lambda found: f"\\x{ord(found[0]):02x}", words)
    try:
        print(safe, file=stream, flush=True)
    except OSError as error:
        # The exit status must still be true.
        if not _reader_left(error, stream):
            raise
        _discard(stream)


def _reader_left(error: OSError, stream: TextIO) -> bool:
    """As with `| head`. Windows calls that an invalid argument."""
    if sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None:
        return stat.S_ISFIFO(os.fstat(stream.fileno()).st_mode)
    return isinstance(error, BrokenPipeError)


def _discard(stream: TextIO) -> None:
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def locale_language() -> Language:
    return "zh" if _locale_is_chinese() and _can_show("中文") else "en"


def _locale_is_chinese() -> bool:
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    try:
        name = next(filter(None, settings), None) or locale.getlocale()[0] or ""
    except ValueError:
        return False
    return name.lower().startswith(("zh", "chinese"))


def _can_show(words: str) -> bool:
    return b"?" not in words.encode(getattr(sys.stdout, "encoding", None) or "ascii", "replace")
