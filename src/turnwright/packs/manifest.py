"""A pack's `pack.yaml`, which says what the pack is and what it lies over."""

import re
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, StringConstraints

from turnwright.core.text import Text
from turnwright.packs.document import Checker, Document, Origin
from turnwright.packs.editions import FIRST, TODAY
from turnwright.packs.faults import ContentError, Fault, Place
from turnwright.packs.games import Game
from turnwright.packs.keys import Choice, key
from turnwright.packs.model import Model, Whole
from turnwright.packs.text_files import read_text
from turnwright.packs.tidy import tidy
from turnwright.packs.yaml_files import read_yaml_leniently

FORMAT = 1
MAX_NEEDS = 100
MANIFEST = Path("pack.yaml")
NEW_MANIFEST = f"format: {FORMAT}\n"

Edition = Annotated[Whole, Field(ge=FIRST, le=TODAY)]
Label = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=64)]


def _listed(value: object) -> object:
    """One name may stand for a list of it, and nothing for an empty one."""
    return [] if value is None else [value] if isinstance(value, str) else value


class Manifest(Model):
    about = Text(
        "It lies at the top of the pack, and may be left out.", "放在内容包的最外层，可以省略。"
    )

    # Not `FORMAT`: a pack that says nothing stays in format 1 for ever.
    format: Annotated[Whole, Field(ge=1)] = key(
        1,
        label=Text("Format", "格式版本"),
        help=Text(
            "The version of the pack's layout. One that is newer than this Turnwright is refused.",
            "内容包的格式版本。比当前 Turnwright 更新的版本会被拒绝。",
        ),
    )
    edition: Edition | None = key(
        None,
        label=Text("Edition", "自带内容的版次"),
        help=Text(
            "The shipped content that the pack lies over: 1 is the first release's, and 2 is "
            "today's. Without it, today's, unless the pack fits only the first.",
            "内容包叠加在哪一版自带内容上：1 是首次发布时的，2 是现在的。"
            "不填则用现在的，除非内容包只适合第一版。",
        ),
    )
    name: Label | None = key(
        None,
        label=Text("Name", "名字"),
        help=Text(
            "What other packs call it in `needs`. Without it, the name of its folder or zip.",
            "别的内容包在 `needs` 里用来指它的名字。不填则用文件夹或压缩包的名字。",
        ),
    )
    version: Label | None = key(
        None,
        label=Text("Version", "版本"),
        help=Text("The pack's own version, such as 1.2.", "内容包自己的版本，例如 1.2。"),
    )
    needs: Annotated[list[Label], Field(max_length=MAX_NEEDS), BeforeValidator(_listed)] = key(
        [],
        label=Text("Needs", "依赖"),
        help=Text(
            "The names of the packs that must lie beneath it.", "必须叠在它下面的内容包的名字。"
        ),
    )
    games: Annotated[list[Game], Field(min_length=1), BeforeValidator(_listed)] | None = key(
        None,
        label=Text("Games", "游戏"),
        help=Text(
            "The games that it has, of `autochess` and `forest`. Without it, those of the pack "
            "beneath, or else both.",
            "它包含的游戏：`autochess`、`forest`。不填则沿用下层内容包的，都不填则两个都有。",
        ),
        choices={
            "autochess": Choice(Text("Auto chess", "自走棋")),
            "forest": Choice(Text("DarkForest", "黑暗森林")),
        },
    )
    base: Literal["shipped", "none"] = key(
        "shipped",
        label=Text("Base", "基础"),
        help=Text(
            "What it lies over: the `shipped` content, or `none` but the terms, an economy and a "
            "bare ruleset, which no release changes.",
            "叠加在什么之上：`shipped` 是自带内容；`none` 只留下词条、经济和一套最简规则集，"
            "它们不随版本改变。",
        ),
        choices={
            "shipped": Choice(Text("The shipped content", "自带内容")),
            "none": Choice(Text("Nothing", "从零开始")),
        },
    )


def read_manifest(pack: Path, files: list[Path]) -> tuple[Manifest, Document]:
    """Its sound keys, so that one fault brings no others, and all that is written, with faults."""
    sound: dict[str, object] = {}
    origin, faults = Origin(Place(str(files[0] if files else pack))), []
    for file in files:
        try:
            documents = [
                _as_spelt(tidy(each, Manifest), file) for each in read_yaml_leniently(file)
            ]
        except ContentError as error:
            faults += error.faults
            continue
        for document in documents:
            _refuse_newer_format(document)
            checker = Checker(document)
            checker.parse(Manifest, document.data)
            faults += [*document.faults, *checker.faults]
            if isinstance(document.data, dict):
                faulty = {fault.path[0] for fault in checker.faults if fault.path}
                sound = {k: v for k, v in document.data.items() if k not in faulty} | sound
                origin.parts = document.origin.parts | origin.parts
    written = Document(sound, origin, tuple(faults))
    return Checker(written).parse(Manifest, sound) or Manifest(), written


def _as_spelt(manifest: Document, file: Path) -> Document:
    """To YAML, version 1.10 is the number 1.1."""
    if isinstance(manifest.data, dict) and isinstance(manifest.data.get("version"), float):
        line = read_text(file).split("\n")[manifest.place(("version",)).line - 1]
        if spelt := re.search(r"version\W*?:\s*([0-9]+\.[0-9]+)", line, re.IGNORECASE):
            manifest.data["version"] = spelt[1]
    return manifest


def _refuse_newer_format(manifest: Document) -> None:
    """Stops all checking: what looks like a fault may be right in the newer format."""
    stated = manifest.data.get("format") if isinstance(manifest.data, dict) else None
    version = Checker(manifest).parse(Whole, stated)
    if version is not None and version > FORMAT:
        cause = Text(
            f"the pack has format {version}, and this Turnwright reads format {FORMAT}",
            f"内容包的格式版本是 {version}，当前的 Turnwright 只能读取版本 {FORMAT}",
        )
        fix = Text("Upgrade Turnwright", "请升级 Turnwright")
        raise ContentError([Fault(manifest.place(("format",)), ("format",), cause, fix)])
