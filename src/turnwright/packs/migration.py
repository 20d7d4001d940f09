"""Upgrades a pack's files in place, changing only the words that must change."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from turnwright.core.text import Text
from turnwright.packs.faults import Place, plain_form
from turnwright.packs.folders import pack_files
from turnwright.packs.pack_folder import between_saves, locked, replace_files
from turnwright.packs.text_files import read_as_saved
from turnwright.packs.yaml_edits import YamlText
from turnwright.packs.yaml_source import Source, Splice
from turnwright.packs.yaml_spans import Node, Spans
from turnwright.packs.yaml_tree import MERGE_KEY

_OLD, _NEW = "nearest", "random"


@dataclass(frozen=True)
class Rewrite:
    place: Place
    keys: str
    new: str

    def text(self) -> Text:
        line = f"{self.place}: {self.keys}: {_OLD} -> {self.new}"
        return Text(line, line)


def migrate(pack: Path) -> list[Rewrite]:
    """Rewrites the target rule `nearest`. If a file cannot be read or written, none is changed."""
    # A pack that needs nothing may be read-only.
    if not between_saves(pack, lambda: _plans(pack)):
        return []
    with locked(pack):
        plans = _plans(pack)
        replace_files(pack, {path.relative_to(pack): raw for path, (raw, _) in plans.items()})
    return [rewrite for _, rewrites in plans.values() for rewrite in rewrites]


def _plans(pack: Path) -> dict[Path, tuple[bytes, list[Rewrite]]]:
    sections, _ = pack_files(pack, "autochess", ["behaviors"])
    return {path: plan for path in sections.get("behaviors", []) if (plan := _plan(path))[1]}


def _plan(path: Path) -> tuple[bytes, list[Rewrite]]:
    text, encoding = read_as_saved(path)
    source = Source(text)
    edits: dict[Splice, Rewrite] = {}
    for keys, node, new in _old_rules(YamlText(path, source).spans()):
        splice = _splice(source.plain, node, new)
        place = Place(str(path), source.plain.count("\n", 0, splice.start) + 1)
        # An alias leads to its anchor again, which is rewritten once.
        if all(other.start != splice.start for other in edits):
            edits[splice] = Rewrite(place, keys, new)
    return source.spliced(edits).saved.encode(encoding), [edits[each] for each in sorted(edits)]


def _old_rules(spans: Spans) -> Iterator[tuple[str, Node, str]]:
    for root, _ in spans.roots:
        for recipe, body in _entries(root).items():
            target = _entries(body).get("target")
            pick = _entries(target).get("pick")
            # On its own, the word after `target` is a side.
            for keys, node, new in (
                ("target", target, f"{{pick: {_NEW}}}"),
                ("target.pick", pick, _NEW),
            ):
                if node and plain_form(getattr(node.event, "value", "")) == _OLD:
                    yield f"behaviors.{recipe}.{keys}", node, new


def _entries(node: Node | None) -> dict[str, Node]:
    if node is None or not node.is_mapping:
        return {}
    own = {plain_form(item.key): item.value.target or item.value for item in node.items}
    merged = own.pop(MERGE_KEY, None)
    for base in [item.value for item in merged.items] if merged and merged.is_list else [merged]:
        own = _entries(base and (base.target or base)) | own
    return own


def _splice(text: str, node: Node, new: str) -> Splice:
    word = node.event.value.strip()
    if new == _NEW and (found := text.rfind(word, node.content, node.end)) >= 0:
        return Splice(found, found + len(word), new)  # Its quotes stay.
    return Splice(node.start if node.event.tag and not node.shared else node.content, node.end, new)
