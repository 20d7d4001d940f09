import pytest

from tests.autochess.support import unit
from turnwright.autochess.run.reach import unreachable


@pytest.mark.parametrize(
    ("actives", "buried"),
    [
        (["fireball", "claw", "approach"], {1: 0}),
        (["claw", "fireball", "approach"], {}),
        (["claw", "rend", "venom"], {1: 0, 2: 0}),
        (["frost", "claw"], {}),
        (["approach", "claw", "approach"], {2: 0}),
        (["fireball", "bonesetting"], {}),
        (["t_sweep", "approach", "bonesetting"], {1: 0, 2: 0}),
    ],
)
def test_an_entry_is_unreachable_only_if_one_above_is_always_usable_with_it(actives, buried):
    assert unreachable(unit((0, 0), *actives).piece.actives) == buried
