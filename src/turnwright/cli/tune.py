"""`turnwright tune`: brings a pack's numbers inside its targets."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from turnwright.cli.help import described, worded
from turnwright.cli.options import Game, Json, Lang, Pack, Ruleset, Seed, Workers
from turnwright.cli.reporting import Reporting, tell
from turnwright.cli.terminal import terminal
from turnwright.core.errors import TurnwrightError
from turnwright.core.text import Text

_IN_FILE = Text("{file}: {change}", "{file}：{change}")
_WRITTEN = Text("The changes are saved in {pack}", "修改已保存到 {pack}")
_NOT_WRITTEN = Text(
    "Nothing was written. To save these changes, run it again with --write.",
    "尚未写入任何内容。要保存这些修改，请加上 --write 再运行一次。",
)


class NoPack(TurnwrightError):
    template = Text(
        "Name the pack to tune, as in: turnwright tune autochess --pack my-pack",
        "请指定要调整的内容包，例如：turnwright tune autochess --pack my-pack",
    )


Write = Annotated[
    bool,
    typer.Option(
        "--write", help=worded("Save the changes in the top pack.", "把修改写入最上层的内容包。")
    ),
]
MostGames = Annotated[
    int | None,
    typer.Option(
        min=1,
        max=10_000_000,
        help=worded("The most games to play for one figure.", "每个数字至多进行多少局。"),
    ),
]


@described("找出最少、最小的数值修改，让内容包达到平衡目标。")
def tune(
    game: Game,
    pack: Pack = None,
    write: Write = False,
    ruleset: Ruleset = None,
    games: MostGames = None,
    seed: Seed = 0,
    workers: Workers = None,
    as_json: Json = False,
    _lang: Lang = None,
) -> None:
    """Find the fewest and smallest changes that bring a pack inside its targets."""
    from turnwright.lab.studies import Tune
    from turnwright.packs.content import load_content
    from turnwright.packs.games import known_game
    from turnwright.packs.history import RecordingWriter
    from turnwright.packs.pack_folder import refuse_zip

    if not pack:
        raise NoPack
    top = pack[-1]
    if write:
        refuse_zip(top)  # Now, and not after a minute's play.
    study = Tune(game=known_game(game), ruleset=ruleset)
    reporting = Reporting(None, games, seed, workers, as_json, pack)
    report = reporting.measure(study, load_content(pack)).report
    changes = report.data["changes"]
    files = {c["key"]: _file_of(top, study.game, c["section"], c["id"]) for c in changes}
    if not as_json:
        # Before the save, so that one which is refused does not lose what was found.
        sections = [
            replace(s, title=_IN_FILE.fill(file=files[s.id], change=s.title))
            if s.id in files
            else s
            for s in report.sections
        ]
        tell(replace(report, sections=sections))
    if write and report.revisions:
        writer = RecordingWriter(pack, "save")
        writer.keeps_keys = True
        writer.save(report.revisions)
    if as_json:
        placed = [{"file": files[change["key"]]} | change for change in changes]
        terminal.json(report.data | {"changes": placed, "written": write and bool(changes)})
    elif changes:
        terminal.say(_WRITTEN.fill(pack=top) if write else _NOT_WRITTEN)


def _file_of(pack: Path, game: str, section: str, entry_id: str) -> str:
    from turnwright.packs.entry_files import SectionTexts

    return SectionTexts(pack, game, section).file_of(entry_id).relative_to(pack).as_posix()
