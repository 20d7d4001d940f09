"""`turnwright content`"""

import textwrap
from pathlib import Path
from typing import Annotated, Any

import typer

from turnwright.cli.help import described, worded
from turnwright.cli.options import CHECK_FAILED, Json, Lang, Pack
from turnwright.cli.terminal import terminal
from turnwright.core.text import Text

app = typer.Typer(help=worded("List and check content.", "列出和检查内容。"))

_CHINESE_HEADINGS = {
    "verbs": "动词",
    "terms": "词条",
    "behaviors": "行为",
    "pieces": "棋子",
    "relics": "遗物",
    "items": "物品",
}

Folder = Annotated[
    Path | None,
    typer.Argument(
        metavar="[DIR]",
        help=worded("The pack; without one, the shipped content.", "内容包；不填则检查自带内容。"),
    ),
]


@app.command("list")
@described("列出动词、词条、行为、棋子、遗物和物品。")
def list_content(as_json: Json = False, pack: Pack = None, _lang: Lang = None) -> None:
    """List the verbs, terms, behaviors, pieces, relics and items."""
    from turnwright.packs import autochess, forest
    from turnwright.packs.content import load_content

    content = load_content(pack)
    sections: dict[str, Any] = {
        **autochess.listing(content.autochess),
        **forest.listing(content.forest),
    }
    if as_json:
        terminal.json(sections)
        return
    for section, entries in sections.items():
        chinese = _CHINESE_HEADINGS.get(section, section)
        terminal.say(Text(f"{section} ({len(entries)})", f"{chinese}（{len(entries)}）"))
        ids = ", ".join(entry if isinstance(entry, str) else entry["id"] for entry in entries)
        for line in textwrap.wrap(ids, 78, initial_indent="  ", subsequent_indent="  "):
            terminal.say(Text(line, line))


@app.command()
@described("报告内容包里的所有问题。")
def check(folder: Folder = None, pack: Pack = None, _lang: Lang = None) -> None:
    """Report every fault in a pack."""
    from turnwright.packs.content import load_content
    from turnwright.packs.faults import ContentError

    if folder is not None and pack is not None and folder != pack:
        raise typer.BadParameter("name the pack once, as DIR or here", param_hint="--pack")
    pack = folder or pack
    try:
        load_content(pack)
    except ContentError as error:
        if pack is not None and not pack.is_dir():
            raise  # Nothing was checked: this is bad usage, not a failed check.
        count = len(error.faults)
        terminal.warn(error.text)
        terminal.warn(Text(f"Faults found: {count}", f"共发现 {count} 处问题"))
        raise typer.Exit(CHECK_FAILED) from None
    terminal.say(Text("No faults found", "没有发现问题"))
