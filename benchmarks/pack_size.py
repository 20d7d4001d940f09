"""Times the loading of packs once and ten times the size of the shipped content, and saving.

Each pack holds copies of every shipped entry under new ids. Exits with 1 if the large pack takes
over 12 times as long as the shipped content alone to load, if a save of one number to it takes over
1.5 loads, by the writer or through the workbench, or if a save of 98 takes over twice what
one does.
"""

import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from fastapi.testclient import TestClient
from ruamel.yaml import YAML

from turnwright.packs.content import load_content
from turnwright.packs.layers import _parsed_once
from turnwright.packs.remembering import forget_all
from turnwright.packs.sections import ECONOMY
from turnwright.packs.writing import Change, PackWriter
from turnwright.server import create_app

REPEATS = 5
MOST_RATIO = 12
MOST_LOADS_FOR_A_SAVE = 1.5
MANY_CHANGES = 98


def write_pack(folder: Path, copies: int) -> None:
    yaml = YAML(typ="safe")
    yaml.representer.sort_base_mapping_type_on_output = False
    yaml.representer.ignore_aliases = lambda _: True
    for game, sections in load_content().data.items():
        (folder / game).mkdir(parents=True)
        for section, entries in sections.items():
            if section != ECONOMY:
                copied = {f"{key}_c{n}": entries[key] for n in range(copies) for key in entries}
                yaml.dump(copied, folder / game / f"{section}.yaml")


def seconds_to_load(pack: Path | None) -> float:
    """As in a new process, which has parsed and built nothing yet."""
    _parsed_once.cache_clear()
    forget_all()
    began = time.process_time()
    load_content(pack)
    return time.process_time() - began


def seconds_to_save(pack: Path, pieces: list[tuple[str, Any]], max_hp: int) -> float:
    changes = [
        Change("autochess", "pieces", key, {**piece, "max_hp": max_hp}) for key, piece in pieces
    ]
    began = time.process_time()
    PackWriter(pack).apply(changes)
    return time.process_time() - began


def seconds_in_the_workbench(site: TestClient, max_hp: int) -> float:
    """The whole request, whose answer comes once the new content is live."""
    site.get("/internal/workbench").raise_for_status()
    live = site.app.state.live  # type: ignore[attr-defined]
    key, piece = next(iter(live.current().data["autochess"]["pieces"].items()))
    change = {"game": "autochess", "section": "pieces", "id": key, "base": piece}
    draft = {"changes": [{**change, "entry": {**piece, "max_hp": max_hp}}]}
    began = time.process_time()
    site.post("/internal/workbench/save", json=draft).raise_for_status()
    assert live.current().autochess.pieces[key].max_hp == max_hp
    return time.process_time() - began


def main() -> int:
    with TemporaryDirectory() as scratch:
        small, large = Path(scratch, "small"), Path(scratch, "large")
        write_pack(small, 1)
        write_pack(large, 10)
        pieces = list(load_content(large).data["autochess"]["pieces"].items())
        app = create_app(load_content(), Path(scratch, "data"), pack=large)
        site = TestClient(app, base_url="http://127.0.0.1")
        rounds = [
            [seconds_to_load(pack) for pack in (None, small, large)]
            + [seconds_to_save(large, pieces[-n:], 200 + n + turn) for n in (1, MANY_CHANGES)]
            + [seconds_in_the_workbench(site, 100 + turn)]
            for turn in range(REPEATS)
        ]
    shipped, once, tenfold, one, many, served = map(min, zip(*rounds, strict=True))
    print(f"no pack    {shipped:.3f} s")
    print(f"pack x 1   {once:.3f} s")
    print(f"pack x 10  {tenfold:.3f} s")
    print(f"x 10 takes {tenfold / once:.1f} times x 1, and {tenfold / shipped:.1f} times no pack")
    print(f"saving 1 number to x 10    {one:.3f} s, {one / tenfold:.2f} loads")
    print(f"saving {MANY_CHANGES} numbers to x 10  {many:.3f} s, {many / one:.2f} times one")
    print(f"saving 1 in the workbench  {served:.3f} s, {served / tenfold:.2f} loads")
    slow_saves = max(one, served) > MOST_LOADS_FOR_A_SAVE * tenfold or many > 2 * one
    return int(tenfold > MOST_RATIO * shipped or slow_saves)


if __name__ == "__main__":
    sys.exit(main())
