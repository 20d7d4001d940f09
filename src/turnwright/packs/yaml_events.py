"""Parses YAML for reading and editing alike, with or without ruamel.yaml's C parser."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import Any, TypeVar

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError
from ruamel.yaml.scanner import Scanner

T = TypeVar("T")

_INDENT = re.compile(r"^[ \t]++(?!#)", re.MULTILINE)


def parsed(text: str, build: Callable[[Iterator[Any]], T]) -> T:
    """What `build` makes of the events. It may be called twice."""
    quick = YAML(typ="safe")
    if quick.Parser is not YAML(typ="safe", pure=True).Parser:
        # The C parser is ten times as quick but refuses some YAML 1.2, so it has no last word.
        with suppress(YAMLError):
            return build(quick.parse(text))
    return build(pure_events(text))


def pure_events(text: str) -> Iterator[Any]:
    yaml = YAML(typ="safe", pure=True)
    yaml.Scanner = _LenientScanner
    events: Iterator[Any] = yaml.parse(text)
    return events


class _LenientScanner(Scanner):
    """Takes a tab for a space wherever it does not indent, as YAML and the C parser do."""

    @cached_property
    def _indenting_tabs(self) -> dict[int, int]:
        """The column of each, by its offset."""
        return {
            found.start() + column: column
            for found in _INDENT.finditer(self.reader.buffer)
            for column, blank in enumerate(found[0])
            if blank == "\t"
        }

    @contextmanager
    def _as_spaces(self, blanks: str = "\t", indent: float = float("inf")) -> Iterator[None]:
        """The scanner decides by `peek` and copies by `prefix`, so values keep their tabs."""
        reader = self.reader
        peek = reader.peek

        def lenient_peek(ahead: int = 0) -> Any:
            letter = peek(ahead)
            if letter not in blanks:
                return letter
            column = self._indenting_tabs.get(reader.pointer + ahead, indent)
            return " " if column >= indent else letter

        reader.peek = lenient_peek
        try:
            yield
        finally:
            reader.peek = peek

    def scan_to_next_token(self) -> Any:
        with self._as_spaces():
            return super().scan_to_next_token()

    def scan_plain_spaces(self, indent: Any, start_mark: Any) -> Any:
        with self._as_spaces(indent=indent):
            return super().scan_plain_spaces(indent, start_mark)

    def scan_block_scalar_indicators(self, start_mark: Any) -> Any:
        with self._as_spaces("\t#"):
            return super().scan_block_scalar_indicators(start_mark)

    def scan_block_scalar_ignored_line(self, start_mark: Any) -> Any:
        with self._as_spaces():
            return super().scan_block_scalar_ignored_line(start_mark)

    def scan_tag(self) -> Any:
        with self._as_spaces():
            return super().scan_tag()

    def scan_directive(self) -> Any:
        with self._as_spaces():
            return super().scan_directive()
