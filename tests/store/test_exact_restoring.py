"""A game that is put down and taken up at any point goes on as if it never had been."""

import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.forest.support import changed
from turnwright.autochess.bots.runs import start_run
from turnwright.autochess.run.commands import Fight
from turnwright.core.rng import MAX_SEED, Rng
from turnwright.forest.rules.legal import legal_commands
from turnwright.packs.content import load_content
from turnwright.play.autochess.run_views import run_view
from turnwright.records.forest_sight import sight_of
from turnwright.store.autochess import RunSitting
from turnwright.store.forest import Sitting

CONTENT = load_content()
SEEDS = st.integers(0, MAX_SEED)


class Shelf:
    """Keeps checkpoints as a save does: through JSON, with the journal joined."""

    def __init__(self, content):
        self.content, self.journal = content, {}

    def put_down_and_take_up(self, sitting):
        state, appended = json.loads(json.dumps(sitting.checkpoint()))
        for name, entries in appended.items():
            self.journal.setdefault(name, []).extend(entries)
        return sitting.resume(self.content, state, json.loads(json.dumps(self.journal)))


@settings(max_examples=5, deadline=None, derandomize=True)
@given(
    st.sampled_from(list(CONTENT.forest.rulesets)), SEEDS, st.integers(1, 2), st.integers(10, 40)
)
def test_a_restored_match_goes_on_identically(ruleset, seed, players, every):
    kept, restored = (Sitting.start(CONTENT.forest.rulesets[ruleset], seed, players) for _ in "ab")
    shelf, rng = Shelf(CONTENT.forest), Rng(seed)
    while not kept.match.over:
        if rng.below(every) == 0 or (kept.match.session.encounter and rng.below(3) == 0):
            restored = shelf.put_down_and_take_up(restored)
        seat = rng.choice(kept.match.waiting_for())
        assert sight_of(restored.match.view(seat)) == sight_of(kept.match.view(seat))
        command = rng.choice(legal_commands(kept.match.view(seat))) if rng.below(3) else None
        for sitting in (kept, restored):
            sitting.play(seat, command) if command else sitting.stand_in(seat)
    restored = shelf.put_down_and_take_up(restored)
    assert restored.match.events == kept.match.events
    for fact in ("names", "alive", "round", "outcome", "winner", "ending", "wanderers"):
        assert getattr(restored.match.notices, fact) == getattr(kept.match.notices, fact)
    assert restored.commands == kept.commands
    assert restored.checkpoint()[0] == kept.checkpoint()[0]
    for ours, theirs in zip(
        restored.match.world.knowledge, kept.match.world.knowledge, strict=True
    ):
        assert ours.events == theirs.events


@pytest.mark.parametrize("ruleset", CONTENT.forest.rulesets)
def test_a_restored_match_has_the_same_record(ruleset):
    """A short one, since drawing a match costs many times more than playing it."""
    short = changed(CONTENT.forest.rulesets[ruleset], match={"round_limit": 5})
    shelf = Shelf(replace(CONTENT.forest, rulesets={ruleset: short}))
    kept, restored = (Sitting.start(short, 1, 1) for _ in "ab")
    while not kept.match.over:
        for sitting in (kept, restored):
            sitting.stand_in(0)
        restored = shelf.put_down_and_take_up(restored)
    assert restored.record() == kept.record()


@settings(max_examples=3, deadline=None, derandomize=True)
@given(SEEDS, st.integers(1, 10))
def test_a_restored_run_goes_on_identically(seed, every):
    kept, restored = (RunSitting(start_run(CONTENT.autochess, seed, "easy")) for _ in "ab")
    shelf, rng = Shelf(CONTENT.autochess), Rng(seed)
    while kept.run.outcome is None:
        legal = kept.run.legal()
        command = Fight() if Fight() in legal and rng.below(10) == 0 else rng.choice(legal)
        kept.play(command)
        restored.play(command)
        if rng.below(every) == 0 or kept.run.outcome:
            restored = shelf.put_down_and_take_up(restored)
            assert run_view(restored.run, 0, restored.latest) == run_view(kept.run, 0, kept.latest)
    assert restored.run.bouts == kept.run.bouts
    assert restored.run.events == kept.run.events
    assert restored.commands == kept.commands
