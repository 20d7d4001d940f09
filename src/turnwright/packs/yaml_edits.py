"""Changes one entry in a YAML file's text, and leaves the rest as its author wrote it."""

import re
from contextlib import suppress
from io import StringIO
from textwrap import dedent, indent
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap, CommentedSeq
from ruamel.yaml.error import YAMLError
from ruamel.yaml.scalarstring import LiteralScalarString

from turnwright.packs.faults import ContentError
from turnwright.packs.overrides import same
from turnwright.packs.yaml_tree import TreeBuilder

_LONGEST_INLINE = 80
_COMMENT = re.compile(r"(?<!\S)#.*")


def entries_in(text: str) -> dict[str, tuple[Any, int]]:
    """Each entry with its line, counted from 0."""
    documents = TreeBuilder("").build(YAML(typ="safe", pure=True).parse(text))
    return {
        key: (value, document.origin.parts[key].place.line - 1)
        for document in documents
        if isinstance(document.data, dict)
        for key, value in document.data.items()
    }


def with_entry(text: str, key: str, entry: dict[str, Any] | None) -> str | None:
    """None if it cannot be done without changing other entries, as when they share an anchor."""
    held = entries_in(text)
    before = {name: value for name, (value, _) in held.items()}
    if same(before.get(key), entry):
        return text
    wanted = {**before, key: entry}
    if entry is None:
        del wanted[key]
    # The gentlest way comes first. Each is read back, as ruamel.yaml can misplace a comment.
    for whole_file, afresh in ((False, False), (True, False), (False, True)):
        with suppress(YAMLError, ContentError, ValueError):
            if whole_file:
                edited = _rewritten(text, key, entry)
            elif key in held:
                edited = _spliced(text, held[key][1], key, entry, afresh)
            else:
                edited = (text.rstrip("\n") + "\n\n").lstrip("\n") + _rewritten("", key, entry)
            if same({name: value for name, (value, _) in entries_in(edited).items()}, wanted):
                return edited
    return None


def _spliced(text: str, start: int, key: str, entry: dict[str, Any] | None, afresh: bool) -> str:
    lines = text.split("\n")
    margin = lines[start][: len(lines[start]) - len(lines[start].lstrip())]
    end = start + 1
    for number, line in enumerate(lines[start + 1 :], start + 1):
        if line.startswith(margin + " ") and line.strip():
            end = number + 1
        elif line.strip() and not line.lstrip().startswith("#"):
            break
    if entry is None:
        return "\n".join(lines[:start] + lines[end:])
    block = dedent("\n".join(lines[start:end]) + "\n")
    if afresh:
        block = "".join(f"{comment}\n" for comment in _COMMENT.findall(block))
    block = _rewritten(block, key, entry)
    return "\n".join([*lines[:start], indent(block, margin).removesuffix("\n"), *lines[end:]])


def _rewritten(text: str, key: str, entry: dict[str, Any] | None) -> str:
    yaml = YAML()
    yaml.preserve_quotes, yaml.width = True, 10_000
    yaml.indent(mapping=2, sequence=4, offset=2)
    documents = [each for each in yaml.load_all(text) if isinstance(each, dict)] or [CommentedMap()]
    holder = next((each for each in documents if key in each), documents[-1])
    if entry is None:
        holder.pop(key, None)
    else:
        holder[key] = _updated(holder[key], entry) if key in holder else _styled(entry, False)
    out = StringIO()
    yaml.dump_all(documents, out)
    edited = out.getvalue()
    # ruamel.yaml ties a comment line to the value above it, and drops the two together.
    comments = [line.strip() for line in text.split("\n") if line.lstrip().startswith("#")]
    return "".join(f"{line}\n" for line in comments if line not in edited) + edited


def _updated(old: Any, new: Any) -> Any:
    """Changes `old` in place where it can, since that is where the comments hang."""
    if same(old, new):
        return old
    if isinstance(old, dict) and isinstance(new, dict):
        for key in [key for key in old if key not in new]:
            del old[key]
        for key, value in new.items():
            if key not in old:
                old[key] = _styled(value)
            elif not same(old[key], value):
                old[key] = _updated(old[key], value)
        return old
    if isinstance(old, list) and isinstance(new, list) and new:
        for index, value in enumerate(new):
            if index == len(old) or (len(old) < len(new) and not same(old[index], value)):
                old.insert(index, _styled(value))
                continue
            while len(old) > len(new) and not same(old[index], value):
                del old[index]
            old[index] = _updated(old[index], value)
        while len(old) > len(new):
            del old[len(old) - 1]
        return old
    return _styled(new)


def _styled(value: Any, may_inline: bool = True) -> Any:
    """In the manner of the shipped files: short things on one line, and drawings as drawn."""
    node: Any
    if isinstance(value, dict):
        node = CommentedMap({key: _styled(part) for key, part in value.items()})
    elif isinstance(value, list):
        node = CommentedSeq([_styled(part) for part in value])
    elif isinstance(value, str) and "\n" in value and value.replace("\n", "").isprintable():
        return LiteralScalarString(value)
    else:
        return value
    if may_inline and len(shown := repr(value)) <= _LONGEST_INLINE and "\\n" not in shown:
        node.fa.set_flow_style()
    return node
