from functools import cache
from pathlib import Path

from hypothesis import strategies as st

from turnwright.autochess.battle.battle import Battle
from turnwright.autochess.battle.catalog import Entry, PieceDef
from turnwright.autochess.battle.events import Damaged
from turnwright.autochess.battle.recipe import Look
from turnwright.autochess.battle.team import Team, Unit
from turnwright.autochess.bots.runs import play_out, start_run
from turnwright.core.text import Text
from turnwright.packs.content import load_autochess

CELLS = [(x, y) for x in range(6) for y in range(3)]
seeds = st.integers(0, 2**64 - 1)


@cache
def catalog():
    """The shipped content, and the recipes that strain the engine."""
    return load_autochess(Path(__file__).parent / "oddities")


def unit(at, *recipes, hp=100, speed=1, actions=1):
    """Each recipe goes into the list that it belongs in."""
    entries = [Entry(catalog().recipes[r], catalog().recipes[r].values) for r in recipes]
    actives = tuple(entry for entry in entries if entry.recipe.in_active_list)
    passives = tuple(entry for entry in entries if not entry.recipe.in_active_list)
    look = Look(Text("Dummy", "木桩"), "♟️")
    return Unit(PieceDef("dummy", look, 1, hp, speed, actions, 0, actives, passives), at)


def battle(left, right, seed=0, events=True):
    return Battle.between(catalog(), Team(left), Team(right), seed, events)


def fought(left, right, seed=0, rounds=30):
    fight = battle(left, right, seed)
    fight.run(rounds)
    return fight


def told(fight, kind):
    return [event for event in fight.events if isinstance(event, kind)]


def damage_by(fight, piece):
    return [hit.sum.total for hit in told(fight, Damaged) if hit.source == piece]


@st.composite
def wild_teams(draw):
    """Two teams of any recipes on any cells."""
    cells = draw(st.permutations(CELLS))
    odd = [r for r in catalog().recipes if r.startswith("t_")]
    recipes = st.sampled_from(list(catalog().recipes)) | st.sampled_from(odd)

    def team(places):
        return [
            unit(
                at,
                *draw(st.lists(recipes, max_size=4)),
                "claw",
                "approach",
                hp=draw(st.integers(1, 12)),
                speed=draw(st.integers(0, 3)),
                actions=draw(st.integers(0, 2)),
            )
            for at in places[: draw(st.integers(1, 4))]
        ]

    return team(cells[:9]), team(cells[9:])


def play_run(catalog, seed, bot, difficulty):
    run = start_run(catalog, seed, difficulty, False)
    play_out(run, bot)
    return run
