"""`turnwright replay`"""

from pathlib import Path
from typing import Annotated

import typer

from turnwright.cli.help import described, worded
from turnwright.cli.options import CHECK_FAILED, Json, Lang
from turnwright.cli.terminal import terminal
from turnwright.core.text import Text

_VERIFIED = Text("Verified: the rules give the same game.", "校验通过：按规则重演的结果一致。")
_DIFFERENT = Text("Not verified. {difference}", "校验未通过。{difference}")

File = Annotated[Path, typer.Argument(metavar="FILE", help=worded("A replay file.", "回放文件。"))]
Verify = Annotated[
    bool,
    typer.Option(
        "--verify",
        help=worded("Play it again by the rules, and compare.", "按规则重演一遍，并与文件比对。"),
    ),
]
Eyes = Annotated[
    int | None,
    typer.Option(
        "--eyes",
        metavar="SEAT",
        help=worded("Only what this DarkForest seat witnessed.", "只看黑暗森林里这个座位的见闻。"),
    ),
]


@described("打印一份回放，也可以按规则校验它。")
def replay(
    file: File, verify: Verify = False, eyes: Eyes = None, as_json: Json = False, _lang: Lang = None
) -> None:
    """Print a replay, and verify it against the rules if asked."""
    from turnwright.records.replay.file import load_replay
    from turnwright.records.replay.log import replay_log
    from turnwright.records.replay.verify import first_difference

    game = load_replay(file)
    lines = replay_log(game, eyes)
    difference = first_difference(game) if verify else None
    if as_json:
        terminal.json(
            {
                "kind": game.kind,
                "lines": [line.say(terminal.language) for line in lines],
                "verified": difference is None if verify else None,
                "difference": difference and difference.say(terminal.language),
            }
        )
    else:
        if verify:
            lines.append(_DIFFERENT.fill(difference=difference) if difference else _VERIFIED)
        for line in lines:
            terminal.say(line)
    if difference:
        raise typer.Exit(CHECK_FAILED)
