"""Builds plain data with line numbers from a YAML parser's events.

Working from events lets a limit stop a file early, and leaves a tag no way to run code.
"""

import re
from collections.abc import Iterator
from copy import deepcopy
from typing import Any

from ruamel.yaml import events

from turnwright.core.text import Text
from turnwright.packs.document import Document, Origin
from turnwright.packs.faults import ContentError, Fault, KeyPath, Place
from turnwright.packs.model import MAX_DIGITS
from turnwright.packs.wording import A_MAPPING, expected, punctuation_fix

MAX_DEPTH = 40
MAX_VALUES = 200_000

_WORDS: dict[str, bool | None] = {
    **dict.fromkeys(["", "~", "null", "Null", "NULL"]),
    **dict.fromkeys(["true", "True", "TRUE"], True),
    **dict.fromkeys(["false", "False", "FALSE"], False),
}
_INTEGER = re.compile(r"[-+]?[0-9]+")
_DECIMAL = re.compile(r"[-+]?(\.[0-9]+|[0-9]+(\.[0-9]*)?)([eE][-+]?[0-9]+)?")
_SURROGATE = re.compile("[\ud800-\udfff]")
_STRING_TAG = "tag:yaml.org,2002:str"
MERGE_KEY = "<<"

_TOO_DEEP = Text(f"nested more than {MAX_DEPTH} deep", f"嵌套超过 {MAX_DEPTH} 层")
_TOO_MANY = Text(
    f"the file has over {MAX_VALUES:,} values, counting each use of an alias",
    f"文件中的值超过 {MAX_VALUES:,} 个（别名每用一次都计入）",
)
_TOO_LARGE = Text(f"the number has over {MAX_DIGITS} digits", f"数字超过 {MAX_DIGITS} 位")
_QUOTE_IT = Text("If this is text, put it in quotes", "如果这是文字，请加上引号")


class TreeBuilder:
    """Without `numbers`, digits stay the text that they are."""

    def __init__(self, file: str, numbers: bool = True) -> None:
        self._numbers = numbers
        self._file = file
        self._values = 0
        self._faults: list[Fault] = []
        self._anchors: dict[str, tuple[Any, Origin]] = {}

    def build(self, stream: Iterator[Any]) -> list[Document]:
        self._stream = stream
        documents = []
        for event in stream:
            if isinstance(event, events.DocumentStartEvent):
                self._faults, self._anchors = [], {}
                data, origin = self._value(next(stream), ())
                if data is not None or self._faults:
                    documents.append(Document(data, origin, tuple(self._faults)))
        return documents

    def _value(self, event: Any, path: KeyPath) -> tuple[Any, Origin]:
        origin = Origin(self._place(event))
        if isinstance(event, events.AliasEvent):
            return self._alias(event.anchor, origin, path), origin
        self._count(origin.place, len(path))
        if event.tag not in (None, _STRING_TAG):
            cause = Text("YAML tags (!) are not supported", "不支持 YAML 标签（!）")
            self._faults.append(Fault(origin.place, path, cause, _QUOTE_IT))
        data: Any
        if isinstance(event, events.MappingStartEvent):
            data = self._mapping(origin, path)
        elif isinstance(event, events.SequenceStartEvent):
            data = self._sequence(origin, path)
        else:
            data = self._scalar(event, path)
        if event.anchor is not None:
            self._anchors[event.anchor] = (data, origin)
        return data, origin

    def _sequence(self, origin: Origin, path: KeyPath) -> list[Any]:
        items: list[Any] = []
        while not isinstance(event := next(self._stream), events.SequenceEndEvent):
            item, origin.parts[len(items)] = self._value(event, (*path, len(items)))
            items.append(item)
        return items

    def _mapping(self, origin: Origin, path: KeyPath) -> dict[str, Any]:
        entries: dict[str, Any] = {}
        while not isinstance(event := next(self._stream), events.MappingEndEvent):
            place = self._place(event)
            if not isinstance(event, events.ScalarEvent):
                cause = Text("a key must be a word or a number", "键只能是文字或数字")
                raise ContentError([Fault(place, path, cause, _QUOTE_IT)])
            key = key_of(event)
            value, part = self._value(next(self._stream), (*path, key))
            if key in entries:
                self._faults.append(repeated(place, (*path, key), origin.parts[key].place))
            elif value is None and not event.style and (fix := punctuation_fix(key)):
                cause = Text("this key has no value", "这个键没有值")
                self._faults.append(Fault(place, (*path, key), cause, fix))
            else:
                entries[key], origin.parts[key] = value, Origin(place, part.parts)
        if MERGE_KEY in entries:
            self._inherit(entries, origin, path)
        return entries

    def _inherit(self, entries: dict[str, Any], origin: Origin, path: KeyPath) -> None:
        merged, source = entries.pop(MERGE_KEY), origin.parts.pop(MERGE_KEY)
        bases = merged if isinstance(merged, list) else [merged]
        for index, base in enumerate(bases):
            if not isinstance(base, dict):
                self._faults.append(Fault(source.place, path, expected([A_MAPPING], base)))
                continue
            parts = source.parts[index].parts if bases is merged else source.parts
            for key in base:
                if key not in entries:
                    entries[key] = base[key]
                    origin.parts[key] = Origin(parts[key].place, parts[key].parts, inherited=True)

    def _scalar(self, event: Any, path: KeyPath) -> object:
        text = _text(event)
        if event.style or event.tag == _STRING_TAG or reads_as_text(text):
            return text
        if text in _WORDS:
            return _WORDS[text]
        if not self._numbers:
            return text
        if abs(float(text)) >= 10**MAX_DIGITS or len(text) > 2 * MAX_DIGITS:
            raise ContentError([Fault(self._place(event), path, _TOO_LARGE, _QUOTE_IT)])
        return int(text) if _INTEGER.fullmatch(text) else float(text)

    def _alias(self, anchor: str, origin: Origin, path: KeyPath) -> Any:
        if anchor not in self._anchors:
            cause = Text(f"no anchor &{anchor} comes before this", f"前面没有锚点 &{anchor}")
            raise ContentError([Fault(origin.place, path, cause, _QUOTE_IT)])
        data, source = self._anchors[anchor]
        self._count_parts(source, origin.place, len(path))
        origin.parts = source.parts
        return deepcopy(data)

    def _count_parts(self, source: Origin, place: Place, depth: int) -> None:
        self._count(place, depth)
        for part in source.parts.values():
            self._count_parts(part, place, depth + 1)

    def _count(self, place: Place, depth: int) -> None:
        self._values += 1
        if depth > MAX_DEPTH or self._values > MAX_VALUES:
            raise ContentError([Fault(place, (), _TOO_DEEP if depth > MAX_DEPTH else _TOO_MANY)])

    def _place(self, event: Any) -> Place:
        return Place(self._file, event.start_mark.line + 1)


def repeated(place: Place, path: KeyPath, first: Place) -> Fault:
    cause = Text(f"written twice, first at {first}", f"重复出现，第一次在 {first}")
    return Fault(place, path, cause, Text("Keep one, or rename one", "请只留一处，或改个名字"))


def key_of(event: Any) -> str:
    return _text(event).strip()


def reads_as_text(unquoted: str) -> bool:
    return unquoted not in _WORDS and not _DECIMAL.fullmatch(unquoted)


def _text(event: Any) -> str:
    text: str = event.value
    if event.style != '"' or not _SURROGATE.search(text):
        return text
    # JSON writers spell an emoji as two escapes; half of such a pair stands for nothing.
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
