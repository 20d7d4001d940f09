"""`turnwright scenario`"""

from pathlib import Path
from typing import Annotated

import typer

from turnwright.cli.help import described, worded
from turnwright.cli.options import CHECK_FAILED, Json, Lang, Pack
from turnwright.cli.terminal import terminal
from turnwright.core.text import Text

_PASSED = Text("pass  {title}", "通过  {title}")
_FAILED = Text("FAIL  {title}", "失败  {title}")
_FAILURE = Text("      {failure}", "      {failure}")
_TOTALS = Text("{passed} passed, {failed} failed", "{passed} 个通过，{failed} 个失败")

Files = Annotated[
    list[Path],
    typer.Argument(
        metavar="FILE...", help=worded("Scenario files, in YAML.", "YAML 格式的场景文件。")
    ),
]


@described("运行场景文件：给定局面，检查应有的结果。")
def scenario(files: Files, as_json: Json = False, pack: Pack = None, _lang: Lang = None) -> None:
    """Run scenario files: positions, with what should come of them."""
    from turnwright.packs.content import load_content
    from turnwright.scenarios.runner import run_files

    outcomes = run_files(files, load_content(pack))
    failed = sum(not outcome.passed for outcome in outcomes)
    if as_json:
        terminal.json(
            [
                {
                    "title": outcome.title,
                    "passed": outcome.passed,
                    "failures": [failure.say(terminal.language) for failure in outcome.failures],
                }
                for outcome in outcomes
            ]
        )
    else:
        for outcome in outcomes:
            terminal.say((_PASSED if outcome.passed else _FAILED).fill(title=outcome.title))
            for failure in outcome.failures:
                terminal.say(_FAILURE.fill(failure=failure))
        terminal.say(_TOTALS.fill(passed=len(outcomes) - failed, failed=failed))
    if failed:
        raise typer.Exit(CHECK_FAILED)
