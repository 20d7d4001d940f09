"""What the first release read and wrote. Never edit a sample to make a test pass."""

import csv
import shutil
from pathlib import Path

import pytest

from tests.autochess.support import play_run
from tests.packs.test_old_places import meaning
from turnwright.autochess.bots.selfplay import play_game
from turnwright.autochess.lineup import Lineup
from turnwright.autochess.run.lineup import battle_between
from turnwright.autochess.run.recruit import hire
from turnwright.forest.bots.driver import play_bots, seat_npcs
from turnwright.forest.rules.match import start_match
from turnwright.packs.content import load_content
from turnwright.packs.faults import ContentError
from turnwright.packs.sheets.importing import import_sheet
from turnwright.packs.sheets.numbers import numbers_of
from turnwright.packs.sheets.table import ADDRESS
from turnwright.packs.writing import Change, PackWriter
from turnwright.packs.yaml_files import read_yaml
from turnwright.scenarios.runner import run_files

SAMPLES = Path(__file__).with_name("samples")
PACK = SAMPLES / "format-1"


@pytest.fixture(scope="module")
def old():
    return load_content(PACK)


def test_every_entry_of_the_pack_is_read_as_written(old):
    files = [file for game in old.data for file in (PACK / game).rglob("*.yaml")]
    assert len(files) == 13
    for file in files:
        game, section = file.relative_to(PACK).with_suffix("").parts[:2]
        for key, entry in read_yaml(file)[0].data.items():
            if key.startswith("old_"):
                assert old.data[game][section][key] == entry


def test_its_changes_and_removals_hold(old):
    dagger = old.forest.items["dagger"]
    assert (dagger.weapon.hit, dagger.stats.agility) == (31, 0)
    assert old.autochess.pieces["turtle"].max_hp == 41
    assert "map_a" not in old.forest.rulesets
    assert "hard" not in old.autochess.economy.difficulties
    cave = old.forest.rulesets["old_cave"]
    assert (cave.match.humans, cave.match.round_limit, cave.match.width) == (2, 30, 4)
    assert cave.items["old_bow"].weapon.hit == 50


def test_its_scenarios_pass(old):
    outcomes = run_files([PACK / "scenarios/ox.yaml"], old)
    assert [outcome.failures for outcome in outcomes] == [[], []]


@pytest.mark.parametrize("ruleset", ["old_maze", "old_cave"])
def test_its_rulesets_play_to_an_end(old, ruleset):
    match = start_match(old.forest.rulesets[ruleset], 1, 0, True)
    play_bots(match, seat_npcs(match, 1))
    assert match.notices.outcome is not None
    assert match.notices.round <= 30


def test_its_pieces_fight_and_its_economy_runs(old):
    catalog = old.autochess
    places = {"old_ox": (2, 1), "old_sage": (1, 1)}
    members = tuple(hire(catalog, 0, piece).moved(at).member() for piece, at in places.items())
    team = Lineup(members, ("old_horn",))
    assert battle_between(catalog, team, team, 1).run() in ("left", "right", "draw")
    run = play_run(catalog, 1, "steady", "old_gentle")
    assert run.outcome is not None
    assert 2 <= len(run.bouts) <= 4


def test_a_pack_with_no_manifest_is_in_format_1(old, tmp_path):
    shutil.copytree(PACK, tmp_path / "pack", ignore=shutil.ignore_patterns("pack.yaml"))
    assert load_content(tmp_path / "pack").data == old.data


def test_a_newer_pack_is_never_written_to(tmp_path):
    (tmp_path / "pack.yaml").write_text("format: 2\n")
    with pytest.raises(ContentError, match="Upgrade"):
        PackWriter(tmp_path).apply([Change("autochess", "terms", "luck", {"name": "luck"})])
    assert [file.name for file in tmp_path.iterdir()] == ["pack.yaml"]


def test_every_id_that_a_pack_could_name_still_ships(content):
    for line in (SAMPLES / "format-1-ids.txt").read_text().splitlines():
        game, section, *ids = line.split()
        assert set(ids) <= content.data[game][section].keys()


@pytest.mark.parametrize("name", ["format-1.csv", "format-1.xlsx"])
def test_a_sheet_sets_every_number_that_it_lists(tmp_path, name):
    import_sheet(SAMPLES / name, PackWriter(tmp_path), name)
    content = load_content(tmp_path)
    with (SAMPLES / "format-1.csv").open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file))
    listed = {meaning(*map(row.get, (*ADDRESS, "part_en"))): float(row["value"]) for row in rows}
    assert len(listed) == 1302
    found = {meaning(*n.address, n.part.en): n.value for n in numbers_of(content)}
    assert listed.items() <= found.items()
    assert content.forest.items["dagger"].weapon.hit == 33
    assert content.forest.standard.match.extra_passage_chance == 0.45
    assert content.autochess.pieces["turtle"].max_hp == 43
    assert play_game(content.autochess, 1).actions > 0
