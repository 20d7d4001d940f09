"""Reads YAML files, and says in plain words why one cannot be read."""

import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar

from ruamel.yaml.error import MarkedYAMLError, YAMLError

from turnwright.core.text import Text
from turnwright.packs.document import Document
from turnwright.packs.faults import ContentError
from turnwright.packs.text_files import file_error, read_as_saved
from turnwright.packs.wording import QUOTE_COLOUR, punctuation_fix
from turnwright.packs.yaml_events import parsed
from turnwright.packs.yaml_source import Source
from turnwright.packs.yaml_tree import TreeBuilder

T = TypeVar("T")

_CONTROL_CHARACTER = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
_ODD_INDENT = re.compile(r"^ *\u3000", re.MULTILINE)
_WIDE_COLON_AFTER_KEY = re.compile(r"(^[\s-]*|[{,]\s*)\w+\s*：")
_COLON_WITHOUT_SPACE = re.compile(r"^[\s-]*\w+:[^ ]")
_BARE_COLOUR = re.compile(r"\{[^}#]*:\s+#[0-9a-fA-F]{3}")
NOT_YAML = Text("this is not valid YAML", "这里不是合法的 YAML")
# By a phrase in the parser's own message.
_SYNTAX_FIXES = {
    "flow": Text(
        "Check that each [ and { is closed, with commas between the entries",
        "请检查 [ 和 { 是否都已闭合，各项之间是否有逗号",
    ),
    "quoted scalar": Text(
        "Close the quotes, and check each backslash in them", "请闭合引号，并检查其中的反斜杠"
    ),
    "simple key": Text("Put `: ` after the key", "请在键的后面加上 `: `"),
    "character '`'": Text(
        "Delete the ``` lines, or put the value in quotes",
        "请删掉 ``` 所在的行，或给这个值加上引号",
    ),
    "cannot start any token": Text("Put the value in quotes", "请给这个值加上引号"),
}
_USUAL_FIX = Text(
    "Check the indentation, and put quotes around text that contains `: `",
    "请检查缩进；含有 `: ` 的文字要加引号",
)


def read_yaml(path: Path) -> list[Document]:
    """The documents of a YAML 1.2 file, leaving out empty ones. Raises `ContentError`."""
    return sound(read_yaml_leniently(path))


def read_yaml_leniently(
    path: Path, numbers: bool = True, text: str | None = None
) -> list[Document]:
    """As `read_yaml`, but a fault that spoils only one key is left in `Document.faults`.

    `text` takes the place of the file's.
    """
    source = Source(read_as_saved(path)[0] if text is None else text)
    return build_from(path, source, lambda events: TreeBuilder(str(path), numbers).build(events))


def sound(documents: list[Document]) -> list[Document]:
    if faults := [fault for document in documents for fault in document.faults]:
        raise ContentError(faults)
    return documents


def build_from(path: Path, source: Source, build: Callable[[Iterator[Any]], T]) -> T:
    """What `build` makes of the parser's events. Raises `ContentError`."""
    _refuse_invisible_characters(path, source.plain)
    try:
        return parsed(source.plain, build)
    except MarkedYAMLError as error:
        raise _syntax_error(path, source.lines, error) from None
    except (YAMLError, AssertionError, ValueError, OverflowError):
        # ruamel.yaml lets these out for an unknown %YAML version and for impossible escapes.
        raise file_error(path, NOT_YAML) from None


def _refuse_invisible_characters(path: Path, text: str) -> None:
    if found := _CONTROL_CHARACTER.search(text) or _ODD_INDENT.search(text):
        code = f"U+{ord(found[0][-1]):04X}"
        raise file_error(
            path,
            Text(f"this line has the invisible character {code}", f"这一行有不可见字符 {code}"),
            Text("Delete it, and indent with plain spaces", "请删掉它，并用半角空格缩进"),
            text.count("\n", 0, found.start()) + 1,
        )


def _syntax_error(path: Path, lines: list[str], error: MarkedYAMLError) -> ContentError:
    message = f"{error.context} {error.problem}"
    noticed = min(error.problem_mark.line, len(lines) - 1)
    tabbed = "mapping values" in message and lines[noticed].lstrip(" ").startswith("\t")
    if tabbed or "'\\t'" in message:
        cause = Text("YAML does not allow a tab here", "YAML 不允许在这里使用制表符（Tab）")
        return file_error(path, cause, Text("Use spaces", "请改用空格"), noticed + 1)

    # The parser often notices a mistake only on the line after it.
    opened = error.context_mark and "block" not in message
    begun = min(error.context_mark.line, noticed) if opened else noticed
    written = [n for n in range(begun) if lines[n].strip() and lines[n].lstrip()[0] != "#"]
    for number in (begun, noticed, *written[-1:]):
        if _WIDE_COLON_AFTER_KEY.search(lines[number]):
            return file_error(path, NOT_YAML, punctuation_fix("："), number + 1)
        if _BARE_COLOUR.search(lines[number]):
            return file_error(path, NOT_YAML, QUOTE_COLOUR, number + 1)
        if _COLON_WITHOUT_SPACE.search(lines[number]):
            fix = Text("Put a space after the colon", "请在冒号后面加一个空格")
            return file_error(path, NOT_YAML, fix, number + 1)
    fix = next((fix for phrase, fix in _SYNTAX_FIXES.items() if phrase in message), _USUAL_FIX)
    wide = punctuation_fix(lines[begun]) if "flow" in message and lines[begun].count("，") else None
    return file_error(path, NOT_YAML, wide or fix, begun + 1)
