"""Upgrades a pack's files in place, changing only the words that must change."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError
from ruamel.yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

from turnwright.core.text import Text
from turnwright.packs.faults import Place, plain_form
from turnwright.packs.folders import pack_files
from turnwright.packs.pack_folder import replace_files
from turnwright.packs.text_files import file_error, read_as_saved
from turnwright.packs.yaml_files import NOT_YAML, read_yaml

_OLD, _NEW = "nearest", "random"
_LINE_END = re.compile(r"\r\n?|\n")
_ODD_BLANKS = re.compile(r"\xa0|(?<![^\S\r\n])[^\S\r\n]+(?=[\r\n]|\Z)")
_ANCHOR = re.compile(r"(&\S+\s+)?")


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
    sections, _ = pack_files(pack, "autochess", ["behaviors"])
    plans = {path: _plan(path) for path in sections.get("behaviors", [])}
    replace_files(
        pack, {path.relative_to(pack): raw for path, (raw, found) in plans.items() if found}
    )
    return [rewrite for _, rewrites in plans.values() for rewrite in rewrites]


def _plan(path: Path) -> tuple[bytes, list[Rewrite]]:
    read_yaml(path)  # For its limits and its messages.
    text, encoding = read_as_saved(path)
    offsets = [index for index, letter in enumerate(text) if letter != "\ufeff"] + [len(text)]
    plain = _ODD_BLANKS.sub(lambda blanks: " " * len(blanks[0]), text.replace("\ufeff", ""))
    edits: dict[tuple[int, int], Rewrite] = {}
    try:
        for keys, node, new in _old_rules(plain):
            start, end = _span(plain, node, keep_quotes=new == _NEW)
            place = Place(str(path), len(_LINE_END.findall(plain, 0, start)) + 1)
            # An alias leads to its anchor again, which is rewritten once.
            edits.setdefault((offsets[start], offsets[end - 1] + 1), Rewrite(place, keys, new))
    except YAMLError:
        raise file_error(path, NOT_YAML) from None
    for (start, end), rewrite in sorted(edits.items(), reverse=True):
        text = text[:start] + rewrite.new + text[end:]
    return text.encode(encoding), [edits[span] for span in sorted(edits)]


def _old_rules(text: str) -> Iterator[tuple[str, ScalarNode, str]]:
    for root in YAML(typ="safe", pure=True).compose_all(text):
        for recipe, body in _entries(root).items():
            target = _entries(body).get("target")
            pick = _entries(target).get("pick")
            # On its own, the word after `target` is a side.
            for keys, node, new in (
                ("target", target, f"{{pick: {_NEW}}}"),
                ("target.pick", pick, _NEW),
            ):
                if isinstance(node, ScalarNode) and plain_form(node.value) == _OLD:
                    yield f"behaviors.{recipe}.{keys}", node, new


def _entries(node: Node | None) -> dict[str, Node]:
    if not isinstance(node, MappingNode):
        return {}
    own = {plain_form(key.value): value for key, value in node.value}
    merged = own.pop("<<", None)
    for base in merged.value if isinstance(merged, SequenceNode) else [merged]:
        own = _entries(base) | own
    return own


def _span(text: str, node: ScalarNode, keep_quotes: bool) -> tuple[int, int]:
    start, end = node.start_mark.index, node.end_mark.index
    word = node.value.strip()
    if keep_quotes and (found := text.rfind(word, start, end)) >= 0:
        return found, found + len(word)
    anchor = _ANCHOR.match(text, start)
    assert anchor is not None
    return anchor.end(), start + len(text[start:end].rstrip())
