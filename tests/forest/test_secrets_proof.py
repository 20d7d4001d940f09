"""Two states that a seat cannot tell apart give it the same view, events, commands and refusals."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.forest.secrets_scramble import scramble
from tests.forest.secrets_senses import ANNOUNCED
from tests.forest.secrets_support import RULESETS, begin, every_command, moment_of, observe, parts
from tests.forest.support import seen_by
from turnwright.forest.rules import commands
from turnwright.forest.rules.state.session import session_to_data

SEEDS = st.integers(0, 2**32)
every_ruleset = pytest.mark.parametrize("ruleset", RULESETS)


@every_ruleset
@settings(max_examples=15, deadline=None, derandomize=True)
@given(seed=SEEDS, crowded=st.booleans(), steps=st.integers(0, 300), in_a_fight=st.booleans())
def test_what_a_seat_cannot_know_changes_nothing_for_it(ruleset, seed, crowded, steps, in_a_fight):
    real = moment_of((ruleset, crowded, seed), steps, in_a_fight)
    world = real.world
    for seat in {*real.waiting_for(), seed % len(world.characters)}:
        twin = real.fork()
        scramble(twin, seat, seed)
        assert session_to_data(twin.session) != session_to_data(real.session)
        assert observe(twin, seat) == observe(real, seat)


@every_ruleset
def test_a_first_view_holds_only_the_seats_own_beginning(ruleset):
    match = begin(ruleset, False, 987654321)
    for me in match.world.characters:
        data, told = seen_by(match, me.id)
        assert "987654321" not in repr((data, told))
        assert [tuple(room["at"]) for room in data["rooms"]] == [match.world.grid.position(me.room)]
        assert all(isinstance(event, ANNOUNCED) or event.who == me.id for event in told)


def test_the_proof_tries_every_kind_of_command():
    tried = {type(command) for command in every_command(begin("standard", False, 0))}
    assert tried == set(commands.Command.__subclasses__())


def test_the_proof_has_weighed_every_part_of_the_state():
    """A new part is either a secret, which `scramble` must redraw, or known. Then list it here."""
    match = begin("standard", False, 0)
    world = match.world

    def fields(thing):
        return {name for name, _ in parts(thing) if not name.startswith("_")}

    assert fields(match) == {"session", "world", "actions", "notices", "over", "events"}
    assert fields(match.session) == {"world", "rng", "resolver", "phase", "turn", "encounter"}
    assert fields(world) == {
        *("ruleset", "grid", "round", "bulletin", "recording", "room_triggers"),  # known to all
        *("earshot", "gathering"),  # from the ruleset
        *("map", "characters", "knowledge", "loot", "story_rooms", "pools", "drawn", "traps"),
        *("marks", "standing", "inward", "deaths", "log"),
        *("firings", "fuses", "sounds", "dins", "lights", "exhausted"),
    }
    assert fields(world.bulletin) == {"places", "doomed", "closed", "drops", "opened", "vigils"}
    assert fields(world.map) == {"grid", "rooms", "kinds", "doors", "bars", "changes"}
    assert fields(world.characters[0]) == {
        *("id", "name", "kind", "alive", "din"),  # known to all
        *("life", "wounds", "room", "came_from", "hidden", "noise", "held", "reached", "vigils"),
        *("kills", "visits", "outlook"),
        *("bag", "magazines", "equipment", "weapon", "stats", "glow"),
        *("statuses", "status_ids", "spent", "used", "traits", "triggers"),
    }
    assert fields(world.knowledge[0]) == {
        *("grid", "exits", "kinds", "doors", "visited", "unvisited", "searched", "bare"),
        *("traps", "clues", "lit", "needle", "needle_seeks", "turns", "events"),
        *("bars", "tidings"),
    }
