"""Where each value and comment stands in a YAML text."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from ruamel.yaml import events

from turnwright.packs.yaml_tree import key_of

_GAP = r"(?:\s|#.*)*+"
_PROPERTIES = rf"(?:{_GAP}[&!][^\s,\[\]{{}}]*)*+{_GAP}"
_CONTENT = re.compile(_PROPERTIES)
_COLON = re.compile(rf"{_GAP}:")
_QUESTION = re.compile(r"\?[ \t]*\Z")
_GAP_ONLY = re.compile(_GAP)
_COMMENT = re.compile("#.*")


@dataclass(slots=True)
class Node:
    """`start` is that of its anchor or tag, if it has one, and `content` is past those."""

    event: Any
    start: int
    content: int
    end: int
    items: list["Item"] = field(default_factory=list)
    target: "Node | None" = None  # Of an alias.
    shared: bool = False  # An alias leads here.

    @property
    def is_mapping(self) -> bool:
        return isinstance(self.event, events.MappingStartEvent)

    @property
    def is_list(self) -> bool:
        return isinstance(self.event, events.SequenceStartEvent)

    @property
    def is_flow(self) -> bool:
        return bool(getattr(self.event, "flow_style", False))

    @property
    def is_bare(self) -> bool:
        """The mapping in `[a: 1]` has no braces, and so no room for a second pair."""
        return self.is_flow and bool(self.items) and self.items[-1].value.end == self.end

    @property
    def style(self) -> str:
        return getattr(self.event, "style", None) or ""


@dataclass(slots=True)
class Item:
    """A mapping's pair or a list's entry. `head` is past its colon or dash, if it has one."""

    key: str
    start: int
    head: int | None
    value: Node


class Spans:
    """`roots` has a node for each document, with the offset where the document ends."""

    def __init__(self, text: str, stream: Iterator[Any]) -> None:
        self.text, self._stream = text, stream
        self._anchors: dict[str, Node] = {}
        self._scalars: list[tuple[int, int]] = []
        self.roots: list[tuple[Node, int]] = []
        for event in stream:
            if isinstance(event, events.DocumentStartEvent):
                root = self._node(next(stream), event.end_mark.index)
                self.roots.append((root, next(stream).start_mark.index))

    def comments(self, start: int, end: int) -> list[str]:
        found = []
        first, last = (bisect_left(self._scalars, (offset,)) for offset in (start, end))
        for begins, ends in [*self._scalars[first:last], (end, end)]:
            found += _COMMENT.findall(self.text, start, begins)
            start = ends
        return found

    def column(self, offset: int) -> int:
        return offset - self.text.rfind("\n", 0, offset) - 1

    def line_end(self, offset: int) -> int:
        found = self.text.find("\n", offset)
        return found if found >= 0 else len(self.text)

    def last_line_end(self, item: Item) -> int:
        """Takes in the comments below that are indented under the item."""
        column = self.column(item.start)
        end = at = self.line_end(item.value.end)
        while at < len(self.text):
            line = self.text[at + 1 : (at := self.line_end(at + 1))]
            if line.lstrip()[:1] not in ("", "#"):
                break
            if len(line) - len(line.lstrip()) > column:
                end = at
            elif line.strip():
                break
        return end

    def starts_line(self, item: Item) -> bool:
        return not self.text[item.start - self.column(item.start) : item.start].strip()

    def is_blank(self, line_start: int) -> bool:
        return not self.text[line_start : self.line_end(line_start)].strip()

    def _node(self, event: Any, after: int) -> Node:
        start, end = event.start_mark.index, event.end_mark.index
        node = Node(event, start, start, end)
        if isinstance(event, events.AliasEvent):
            node.target = self._anchors[event.anchor]
            node.target.shared = True
            return node
        if event.anchor or event.tag:
            node.content = self._past(_CONTENT, start)
        if node.is_mapping or node.is_list:
            self._collection(node)
        elif start == end:
            # The two parsers put an empty value in different places.
            node.start = node.content = node.end = after
        else:
            self._scalar(node)
        if event.anchor:
            self._anchors[event.anchor] = node
        return node

    def _scalar(self, node: Node) -> None:
        body = node.content = min(node.content, node.end)
        if node.style in ("|", ">"):
            body = self.line_end(body)
            node.end = self.line_end(node.start + len(self.text[node.start : node.end].rstrip()))
        self._scalars.append((body, node.end))

    def _collection(self, node: Node) -> None:
        end = node.content
        while not isinstance(event := next(self._stream), events.CollectionEndEvent):
            if node.is_mapping:
                item = self._pair(event, end)
            elif node.is_flow:
                value = self._node(event, event.start_mark.index)
                item = Item("", value.start, None, value)
            else:
                dash = self._past(_GAP_ONLY, end)
                item = Item("", dash, dash + 1, self._node(event, dash + 1))
            node.items.append(item)
            end = item.value.end
        closed = event.end_mark.index > event.start_mark.index
        node.end = event.end_mark.index if closed and node.is_flow else end

    def _pair(self, event: Any, after: int) -> Item:
        key = self._node(event, event.start_mark.index)
        asked = _QUESTION.search(self.text, min(after, key.start), key.start)
        colon = _COLON.match(self.text, key.end)
        head = colon.end() if colon else None
        value = self._node(next(self._stream), head or key.end)
        return Item(key_of(event), asked.start() if asked else key.start, head, value)

    def _past(self, pattern: re.Pattern[str], offset: int) -> int:
        found = pattern.match(self.text, offset)
        return found.end() if found else offset
