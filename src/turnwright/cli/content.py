"""`turnwright content`"""

import textwrap
from pathlib import Path
from typing import Annotated, Any

import typer

from turnwright.cli import sheets, starting
from turnwright.cli.help import described, worded
from turnwright.cli.options import CHECK_FAILED, Json, Lang, Pack
from turnwright.cli.terminal import terminal
from turnwright.core.text import Text

app = typer.Typer(
    help=worded("Start, list, check and upgrade content.", "新建、列出、检查和升级内容。")
)

_CHINESE_HEADINGS = {
    "verbs": "动词",
    "shop_verbs": "商店动词",
    "terms": "词条",
    "traits": "羁绊",
    "behaviors": "行为",
    "pieces": "棋子",
    "summons": "召唤物",
    "relics": "遗物",
    "items": "物品",
}

Folders = Annotated[
    list[Path] | None,
    typer.Argument(
        metavar="[DIR]...",
        help=worded(
            "The packs, over any --pack and the last on top; without one, the shipped content.",
            "内容包，叠在 --pack 之上，后面的在上；不填则检查自带内容。",
        ),
    ),
]
OldFolder = Annotated[Path, typer.Argument(metavar="DIR", help=worded("The pack.", "内容包。"))]


@app.command("list")
@described("列出动词、词条、羁绊、行为、棋子、遗物和物品。")
def list_content(as_json: Json = False, pack: Pack = None, _lang: Lang = None) -> None:
    """List the verbs, terms, traits, behaviors, pieces, relics and items."""
    from turnwright.packs import autochess, forest
    from turnwright.packs.content import load_content

    content = load_content(pack)
    sections: dict[str, Any] = {section: [] for section in _CHINESE_HEADINGS}
    if "autochess" in content.games:
        sections |= autochess.listing(content.autochess)
    else:
        sections |= autochess.bare_listing(content.data["autochess"])
    if "forest" in content.games:
        sections |= forest.listing(content.forest)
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
@described("报告内容包里的所有问题，列出内容包之间的覆盖，并对永远不会生效的内容给出警告。")
def check(folders: Folders = None, pack: Pack = None, _lang: Lang = None) -> None:
    """Report every fault, what one pack overrides in another, and what can never take effect."""
    from turnwright.packs.content import load_content
    from turnwright.packs.faults import ContentError

    packs = [each for each in pack or () if each not in (folders or ())] + (folders or [])
    try:
        content = load_content(packs)
    except ContentError as error:
        if not all(map(_is_there, packs)):
            raise  # Nothing was checked: this is bad usage, not a failed check.
        count = len(error.faults)
        terminal.warn(error.text)
        terminal.warn(Text(f"Faults found: {count}", f"共发现 {count} 处问题"))
        raise typer.Exit(CHECK_FAILED) from None
    for note in content.overrides:
        terminal.say(note.text())
    warnings = content.warnings
    for warning in warnings:
        terminal.warn(Text("Warning: {it}", "警告：{it}").fill(it=warning.text()))
    if warnings:
        count = len(warnings)
        terminal.say(
            Text(f"No faults found. Warnings: {count}", f"没有发现错误，但有 {count} 条警告")
        )
    else:
        terminal.say(Text("No faults found", "没有发现问题"))


app.command("new")(starting.new)
app.command("schema")(starting.schema)


@app.command()
@described("就地升级旧的内容包，保留注释，并列出每处改动。")
def migrate(folder: OldFolder, _lang: Lang = None) -> None:
    """Upgrade an old pack in place, keeping comments, and list each change."""
    from turnwright.packs import migration

    rewrites = migration.migrate(folder)
    for rewrite in rewrites:
        terminal.say(rewrite.text())
    terminal.say(Text(f"Changes made: {len(rewrites)}", f"共改动 {len(rewrites)} 处"))


app.command("export")(sheets.export_numbers)
app.command("import")(sheets.import_numbers)


def _is_there(pack: Path) -> bool:
    from turnwright.packs.text_files import is_zip

    try:
        return pack.is_file() if is_zip(pack) else pack.is_dir()
    except OSError:  # such as a name that is too long
        return False
