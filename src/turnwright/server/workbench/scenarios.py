"""Saves a sandbox position in the pack as a scenario."""

import re
from dataclasses import dataclass
from itertools import count
from os.path import lexists
from pathlib import Path
from typing import Annotated

from fastapi import APIRouter
from pydantic import StringConstraints

from turnwright.packs.manifest import FORMAT
from turnwright.packs.pack_folder import locked
from turnwright.packs.writing import PackWriter
from turnwright.play.autochess.requests import BattleSetup
from turnwright.play.inputs import Strict
from turnwright.server.app_state import Live, LongWork
from turnwright.server.workbench.command_lines import command_line
from turnwright.server.workbench.scenario_text import scenario_text

_LONGEST_FILE_STEM = 40
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


class ScenarioRequest(Strict):
    title: Annotated[
        str,
        StringConstraints(strip_whitespace=True, min_length=1, max_length=120, pattern=r"^\PC*$"),
    ]
    setup: BattleSetup


@dataclass(frozen=True)
class SavedScenario:
    file: str
    command: str


router = APIRouter(prefix="/workbench/scenarios")


@router.post("")
def save_scenario(live: Live, elsewhere: LongWork, request: ScenarioRequest) -> SavedScenario:
    """Writes a new file in the pack's `scenarios` folder. No file is overwritten."""
    data = live.current().data_of("autochess")
    text = elsewhere(scenario_text, data, request.title, request.setup)
    with locked(live.writer.folder):
        file = str(_write_new(live.writer, request.title, text))
    flags = [word for pack in live.writer.packs for word in ("--pack", str(pack))]
    words = ["turnwright", "scenario", file, *flags]
    return SavedScenario(file, command_line(words))


def _write_new(writer: PackWriter, title: str, text: str) -> Path:
    stem = "-".join(re.findall(r"\w+", title.lower()))[:_LONGEST_FILE_STEM] or "scenario"
    if _WINDOWS_DEVICE.fullmatch(stem):
        stem += "-scenario"
    files = (Path("scenarios", f"{stem}-{n}.yaml" if n > 1 else f"{stem}.yaml") for n in count(1))
    file = next(file for file in files if not lexists(writer.folder / file))
    if not any(writer.folder.glob("*.y*ml")):
        writer.write_file("pack.yaml", f"format: {FORMAT}\n")
    writer.write_file(file, text)
    return writer.folder / file
