"""A pack's `pack.yaml`, which says what the pack was written for."""

from contextlib import suppress
from pathlib import Path
from typing import Annotated

from pydantic import Field

from turnwright.core.text import Text
from turnwright.packs.document import Checker, Document
from turnwright.packs.editions import FIRST, TODAY
from turnwright.packs.faults import ContentError, Fault
from turnwright.packs.keys import key
from turnwright.packs.model import Model, Whole
from turnwright.packs.tidy import tidy
from turnwright.packs.yaml_files import read_yaml

FORMAT = 1
MANIFEST = Path("pack.yaml")
NEW_MANIFEST = f"format: {FORMAT}\n"

Edition = Annotated[Whole, Field(ge=FIRST, le=TODAY)]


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


def stated_edition(path: Path) -> int | None:
    """None also if the file is faulty, which `manifest_faults` tells."""
    with suppress(ContentError):
        for written in read_yaml(path):
            document = tidy(written, Manifest)
            manifest = Checker(document).parse(Manifest, document.data)
            if manifest is not None and manifest.edition is not None:
                return manifest.edition
    return None


def manifest_faults(path: Path) -> list[Fault]:
    try:
        documents = read_yaml(path)
    except ContentError as error:
        return error.faults
    faults = []
    for written in documents:
        document = tidy(written, Manifest)
        checker = Checker(document)
        checker.parse(Manifest, document.data)
        faults += [*document.faults, *checker.faults]
        _refuse_newer_format(document)
    return faults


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
