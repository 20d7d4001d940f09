"""Writes what the bots find when they practise with each shipped card."""

from dataclasses import replace
from pathlib import Path

from turnwright.packs.autochess.appraising import appraisals_source
from turnwright.packs.content import load_content

MODULE = Path(__file__).parents[1] / "src/turnwright/packs/autochess/shipped_appraisals.py"


def module() -> str:
    content = load_content()
    catalog = replace(content.autochess)  # A copy has no appraisals yet.
    heading = '"""Written by `python tools/shipped_appraisals.py`. Do not edit."""\n\n'
    return heading + appraisals_source(catalog, content.data["autochess"])


if __name__ == "__main__":
    MODULE.write_text(module(), encoding="utf-8", newline="\n")
