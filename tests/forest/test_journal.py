from tests.forest.support import arena
from turnwright.forest.rules.combat import Choice
from turnwright.forest.rules.commands import Choose, Hide, Move, StartMovement
from turnwright.forest.rules.events import Moved, TrapSprung
from turnwright.forest.text.journal import journal_line


def go(match, seat, command):
    match.apply(seat, StartMovement())
    match.apply(seat, command)


def others_steps(match, seat):
    view = match.view(seat)
    steps = [e for e in view.known.events if isinstance(e, Moved) and e.who != seat]
    return [journal_line(step, view).en for step in steps]


def test_a_passer_by_comes_and_leaves_wherever_the_witness_goes_later():
    match = arena((3, 2), (1, 0), (0, 0))
    for to in ((1, 0), (2, 0)):
        go(match, 0, Hide())
        go(match, 1, Move(to))
    told = ["C1 comes in from the west.", "C1 leaves, heading east."]
    assert others_steps(match, 0) == told
    go(match, 0, Move((2, 0)))
    assert others_steps(match, 0) == told


def test_one_who_flees_runs_off():
    match = arena((2, 1), (1, 0), (0, 0), rolls=[99] * 9)
    go(match, 0, Move((0, 0)))
    match.apply(0, Choose(Choice.RETREAT))
    match.apply(1, Choose(Choice.ATTACK))
    assert others_steps(match, 1) == ["C0 comes in from the east.", "C0 runs off, heading east."]


def test_a_deadly_trap_tells_no_count_of_wounds():
    sprung = TrapSprung(0, "jaw_trap", (0, 0), wounds=1, holds=0, life_left=0)
    view = arena((2, 1), (1, 0), (0, 0)).view(0)
    assert journal_line(sprung, view).en == "You spring a trap: Jaw trap!"
