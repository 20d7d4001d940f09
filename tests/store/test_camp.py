"""All of a camp is forked and saved, and a save of format 1 means what it did."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.store.growing import growing, grown_sitting
from tests.store.test_exact_restoring import Shelf
from turnwright.autochess.run.camp import Camp
from turnwright.autochess.run.commands import ChooseRelic, Fight
from turnwright.core.rng import Rng
from turnwright.store import FORMAT_VERSION
from turnwright.store.run_layout import resume_run, run_checkpoint
from turnwright.store.save_file import SaveFile

OLD_SAVE = Path(__file__).parent / "samples/format-1/run-sample.sqlite"
# The content decides these, in a player's camp.
FIXED = {"stock", "economy", "team_sizes"}


def state(camp):
    """A compiled camp has no `__dict__`."""
    names = {name for name in dir(camp) if name[0] != "_" and not callable(getattr(camp, name))}
    return {**{name: getattr(camp, name) for name in names - FIXED}, "rng": camp.rng.state()}


@pytest.fixture
def busy():
    sitting = grown_sitting()
    camp = sitting.run.camp
    camp.relics.append(camp.relic_choices.pop())
    camp.lives += 10  # A loss may have undone the life that was gained.
    return sitting


def test_the_busy_camp_differs_from_a_new_one_in_every_field(busy):
    """A new field must be made to differ here, and then the two tests below watch over it."""
    camp = busy.run.camp
    new = state(Camp(camp.stock, Rng(0)))
    assert [name for name, held in state(camp).items() if held == new[name]] == []
    assert camp.recruits[1].growth.gifts
    assert camp.offers[0].growth.boosts


def test_a_fork_has_every_field_and_shares_none_that_can_change(busy):
    ours, twins = state(busy.run.camp), state(busy.run.camp.fork())
    assert twins == ours
    assert [
        n for n, held in ours.items() if isinstance(held, list | dict) and held is twins[n]
    ] == []


def test_a_save_has_every_field_and_every_teams_growth(busy):
    run, restored = busy.run, Shelf(growing().autochess).put_down_and_take_up(busy).run
    assert state(restored.camp) == state(run.camp)
    assert (restored.bouts, restored.opponent) == (run.bouts, run.opponent)
    assert restored.bouts[-1].team.members[0].growth
    for command in (ChooseRelic(0), Fight(), Fight()):
        assert restored.apply(command) == run.apply(command)


def test_a_save_of_format_1_has_its_lives_and_is_marked_anew_once_it_is_played(tmp_path):
    file = SaveFile(Path(shutil.copy(OLD_SAVE, tmp_path)))
    saved, sitting = file.resume(resume_run)
    run = sitting.run
    assert run.lives == file.heading()["summary"]["lives"] < run.catalog.economy.lives
    assert run.camp.last_result == run.bouts[-1].result
    assert (run.catalog.traits, version_of(file)) == ({}, 1)
    sitting.play(run.legal()[0])
    file.commit(saved.revision, run_checkpoint(sitting, "token"))
    assert version_of(file) == FORMAT_VERSION
    assert state(file.resume(resume_run)[1].run.camp) == state(run.camp)


def version_of(file):
    with closing(sqlite3.connect(file.path)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0]
