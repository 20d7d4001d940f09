"""The words of recipes and the rules of growth, on a pack that shows each."""

from dataclasses import replace
from pathlib import Path

import pytest

from turnwright.autochess.battle.areas import AREAS, area_cells
from turnwright.autochess.battle.board import CELLS, LEFT, RIGHT, cells_in, position_of
from turnwright.autochess.battle.events import Died
from turnwright.autochess.lineup import Lineup
from turnwright.autochess.run import commands, events
from turnwright.autochess.run.books import Books
from turnwright.autochess.run.lineup import build_team
from turnwright.autochess.run.occasions import MAX_WORK_A_DAY
from turnwright.autochess.run.odds import count_outcomes
from turnwright.autochess.run.recruit import hire
from turnwright.autochess.run.run import Run
from turnwright.autochess.run.stock import Stock
from turnwright.packs.content import load_content
from turnwright.packs.yaml_files import read_yaml
from turnwright.scenarios.runner import prepare

PACK = Path(__file__).with_name("words")
DOCUMENTS = [d for path in sorted(PACK.glob("scenarios/*.yaml")) for d in read_yaml(path)]


@pytest.fixture(scope="module")
def words():
    return load_content(PACK)


@pytest.mark.parametrize("document", DOCUMENTS, ids=lambda document: document.data["title"])
def test_scenario(words, document):
    assert [failure.en for failure in prepare(document, words).run().failures] == []


def run_of(words, piece, seed=1):
    """One piece against two that roll for each attack, so that any stray draw shows."""
    catalog = words.autochess
    foe = replace(hire(catalog, 0, "odd_one").member(), actives=("gamble",))
    foes = Lineup((foe, replace(foe, at=(1, 1))), ())
    run = Run(Stock(catalog), seed, catalog.economy.difficulties["normal"], lambda *_: foes, True)
    run.camp.last_uid = 1
    run.camp.keep(hire(catalog, 1, piece).moved((2, 1)))
    run.begin_day(False)
    return run


def state(run):
    camp = run.camp
    kept = (camp.gold, camp.lives, camp.recruits, camp.offers, camp.hand, camp.uses, camp.work)
    return repr(kept), camp.rng.fork().below(2**30), run.events


def test_odds_previews_and_replays_earn_and_draw_nothing(words):
    run = run_of(words, "earner")
    run.apply(commands.Fight())
    before, catalog = state(run), run.catalog
    teams = build_team(catalog, run.expected_team(), LEFT), build_team(catalog, run.opponent, RIGHT)
    assert count_outcomes(catalog, *teams, 3, 0)[0]["left"] == 3
    watched, plain = (run.battle(run.bouts[0]) for _ in range(2))
    assert [(n.sum.total, n.chance) for n in watched.preview(0).numbers] == [(2, 30)] * 2
    while not watched.winner:
        watched.preview(0)
        watched.step()
    plain.run()
    assert watched.events == plain.events
    assert state(run) == before


@pytest.mark.parametrize("seed", range(12))
def test_a_fight_earns_just_what_its_replay_shows(words, seed):
    run = run_of(words, "earner", seed)
    rival = hire(run.catalog, 0, "earner").moved((0, 2)).member()
    run.opponent = Lineup((run.opponent.members[0], rival), ())
    told = run.apply(commands.Fight())
    replay = run.battle(run.bouts[0])
    result = {"left": "won", "right": "lost", "draw": "drawn"}[replay.run()]
    deaths = sum(len(event.pieces) for event in replay.events if isinstance(event, Died))
    paid = sum(event.gold for event in told if isinstance(event, events.Paid))
    assert (run.bouts[0].result, paid) == (result, deaths)


def test_a_battle_goes_the_same_whether_or_not_it_earns(words):
    run = run_of(words, "earner")
    run.apply(commands.Fight())
    earning, plain = (run.battle(run.bouts[0]) for _ in range(2))
    earning.keep_earnings(Books(run.camp))
    assert (earning.run(), earning.work, earning.events) == (plain.run(), plain.work, plain.events)


def test_a_fork_of_a_run_goes_on_alike_and_shares_nothing(words):
    run = run_of(words, "earner")
    run.apply(commands.Buy(0))
    fork, before = run.fork(), state(run)
    day = [commands.Buy(1), commands.Reroll(), commands.Fight(), commands.Fight()]
    for command in day:
        fork.apply(command)
    assert state(run) == before
    for command in day:
        run.apply(command)
    assert state(run) == state(fork)


def test_a_fork_of_a_battle_has_the_growth(words):
    run = run_of(words, "earner")
    run.apply(commands.Fight())
    battle = run.battle(run.bouts[0])
    battle.skip(5)
    fork = battle.fork()
    assert any(result.for_run for result in fork.pieces()[0].results)
    assert (fork.run(), fork.events, fork.pieces()) == (
        battle.run(),
        battle.events,
        battle.pieces(),
    )


def test_the_budget_of_a_day_ends_a_runaway_until_the_next(words):
    run = run_of(words, "spiral_shell")
    stopped = [events.RecipesStopped("spiral")]

    def stops(command):
        return [event for event in run.apply(command) if isinstance(event, events.RecipesStopped)]

    assert stops(commands.Reroll()) == stopped
    assert MAX_WORK_A_DAY < run.camp.work < 2 * MAX_WORK_A_DAY
    assert not [e for e in run.apply(commands.Reroll()) if isinstance(e, events.Effect)]
    run.apply(commands.Fight())
    assert stops(commands.Reroll()) == stopped


@pytest.mark.parametrize("side", [LEFT, RIGHT])
def test_each_area_from_every_cell(side):
    for centre in range(CELLS):
        x, y = position_of(centre)
        found = {name: cells_in(area_cells(area, centre, side)) for name, area in AREAS.items()}
        for cell in range(CELLS):
            forward = (position_of(cell)[0] - x) * (1 if side == LEFT else -1)
            aside = abs(position_of(cell)[1] - y)
            assert {name: cell in cells for name, cells in found.items()} == {
                "ahead": aside == 0 and forward > 0,
                "behind": aside == 0 and forward < 0,
                "beside": aside == 1 and forward == 0,
                "row": aside == 0,
                "column": forward == 0,
            }
