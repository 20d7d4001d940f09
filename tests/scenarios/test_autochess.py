"""An auto chess scenario says what is wrong with it, and fails when it should."""

import pytest

from turnwright.packs.faults import ContentError
from turnwright.scenarios.runner import run_files

CAT = "left: {pieces: [{name: Cat, at: [2, 1], actives: [claw]}]}"
DUEL = f"""{CAT}
right: {{pieces: [{{name: A, at: [3, 1]}}, {{name: B, at: [1, 1]}}]}}
rounds: 1"""


@pytest.fixture
def failures(content, write):
    def play(text):
        [outcome] = run_files([write("s.yaml", f"game: autochess\ntitle: T\n{text}")], content)
        return " ".join(failure.en for failure in outcome.failures)

    return play


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (CAT, "`right` is missing"),
        ("shop: {gold: 1}", "`steps` is missing"),
        ("steps: []\nexpect: {}", "takes no `expect`"),
        (f"{CAT}\nsteps: [{{do: sell, recruit: Kat}}]", "no piece `Kat`"),
        (f"{CAT}\nsteps: [expect: {{terms: {{Cat: {{claw: {{heal: 1}}}}}}}}]", "no term `heal`"),
        ("left: {pieces: [{name: A, at: [3, 1]}]}\nsteps: []", "its own half"),
        ("left: {pieces: [{name: A, at: [0, 1], hp: 1}]}\nsteps: []", "full hp"),
        ("shop: {bench: [{name: A, stars: 9}]}\nsteps: []", "at most 3 stars"),
        ("shop: {bench: [{name: A, like: B}]}\nsteps: []", "no piece `B`"),
        ("shop: {offers: [{max_hp: 1}]}\nsteps: []", "needs a `name`"),
        ("shop: {card_offers: [claw, claw, claw]}\nsteps: []", "room for only 2"),
        ("shop: {hand: [none]}\nsteps: []", "no behavior `none`"),
        (f"{DUEL}\nseeds: 5\nexpect: {{sometimes: [{{percent: 50}}]}}", "cannot tell 50%"),
    ],
)
def test_a_fault(failures, text, fault):
    with pytest.raises(ContentError, match=fault):
        failures(text)


@pytest.mark.parametrize(
    ("text", "failure"),
    [
        ("steps: [expect: {gold: 3}]", "step 1 (line 3): gold: expected 3, got 10"),
        ("steps: [{do: reroll, refused: true}]", "should have been refused"),
        ("steps: [{do: buy, offer: none}]", "not on offer"),
        ("steps: [expect: {battle: {}}]", "none has been fought"),
        (f"{CAT}\nsteps: [{{do: sell, recruit: Cat}}, expect: {{at: {{Cat: null}}}}]", "no such"),
        (f"{DUEL}\nexpect: {{terms: {{Cat: {{claw: {{range: 9}}}}}}}}", "terms.Cat.claw.range"),
        (f"{DUEL}\nexpect: {{sometimes: [{{percent: 25, hp: {{A: 100}}}}]}}", "expected 25%"),
        (f"{DUEL}\nseeds: 30\nexpect: {{hp: {{A: 100}}}}", "hp.A: expected 100"),
    ],
)
def test_a_failure(failures, text, failure):
    assert failure in failures(text)
