"""Changes entries in a YAML file's text, and leaves the rest as its author wrote it."""

from collections.abc import Iterator, Mapping
from itertools import tee
from pathlib import Path
from typing import Any

from turnwright.core.text import Text
from turnwright.packs.document import Document
from turnwright.packs.faults import ContentError
from turnwright.packs.overrides import same
from turnwright.packs.text_files import file_error
from turnwright.packs.yaml_files import NOT_YAML, build_from, sound
from turnwright.packs.yaml_source import Source
from turnwright.packs.yaml_spans import Node, Spans
from turnwright.packs.yaml_splices import Splicer
from turnwright.packs.yaml_tree import TreeBuilder

_SHARED = Text(
    "the change would also reach the values that use the anchor &{anchor}",
    "这项修改还会影响到引用锚点 &{anchor} 的其他值",
)
_UNSPELLABLE = Text(
    "the new value of `{id}` would not read back from this file as it was given",
    "`{id}` 的新值写入这个文件后，无法按原样读回",
)
_BY_HAND = Text("Make this change in the file", "请直接在文件里修改")

Entries = Mapping[str, Any]


class YamlText:
    """A file's text with what it holds. Raises `ContentError` if it cannot all be read."""

    def __init__(self, path: Path, source: Source) -> None:
        self.path, self.source = path, source
        documents, self._events = build_from(path, source, self._build)
        self.documents = sound(documents)
        self._mappings = [each.data for each in self.documents if isinstance(each.data, dict)]
        self.entries = {key: value for each in self._mappings for key, value in each.items()}

    def spans(self) -> Spans:
        return Spans(self.source.plain, iter(self._events))

    def with_entries(self, changes: Entries) -> "YamlText":
        """None takes an entry out. The new text is read back, and must hold just what is wanted."""
        if all(same(self.entries.get(key), entry) for key, entry in changes.items()):
            return self
        wanted = {**self.entries, **changes}
        wanted = {key: v for key, v in wanted.items() if v is not None or key not in changes}
        edited = self
        # A second pass mends a `|` text that gained or lost a line break from its new neighbour.
        for _ in range(2):
            splicer = edited._splicer(wanted)
            try:
                edited = YamlText(self.path, edited.source.spliced(splicer.splices))
            except ContentError as error:
                if splicer.shared or error.faults[0].cause == NOT_YAML:
                    break
                raise
            if same(edited.entries, wanted):
                return edited
            if splicer.shared:
                break
        if splicer.shared:
            raise self._shared(splicer.shared[0])
        wrong = [key for key in changes if not same(edited.entries.get(key), changes[key])]
        raise file_error(self.path, _UNSPELLABLE.fill(id=[*wrong, *changes][0]), _BY_HAND)

    def _build(self, stream: Iterator[Any]) -> tuple[list[Document], list[Any]]:
        stream, again = tee(stream)
        return TreeBuilder(str(self.path)).build(stream), list(again)

    def _splicer(self, wanted: Entries) -> Splicer:
        spans = self.spans()
        splicer = Splicer(spans)
        added = {key: entry for key, entry in wanted.items() if key not in self.entries}
        roots = [(root, end) for root, end in spans.roots if root.is_mapping]
        for (root, end), old in zip(roots, self._mappings, strict=True):
            new = {key: wanted[key] for key in old if key in wanted}
            splicer.document(root, end, old, new | added if root is roots[-1][0] else new)
        if not roots:
            # An empty document has room for entries, but not one that says `null`.
            last, end = spans.roots[-1] if spans.roots else (None, len(spans.text))
            lead = "\n---" if last and last.start < last.end else ""
            splicer.append(end, [*added.items()], 0, lead)
        splicer.end_last_line()
        return splicer

    def _shared(self, node: Node) -> ContentError:
        cause = _SHARED.fill(anchor=node.event.anchor)
        return file_error(self.path, cause, _BY_HAND, node.event.start_mark.line + 1)
