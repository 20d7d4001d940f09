"""The fight before a first run."""

from tests.small_content import claw, twins
from turnwright.autochess.lesson import alone, find_lesson
from turnwright.autochess.shapes.forecasts import trial_odds


def wins_before_and_after(catalog):
    lesson = find_lesson(catalog)
    return [
        trial_odds(catalog, alone(pupil), alone(lesson.rival), 100, 99).left
        for pupil in (lesson.pupil, lesson.solved())
    ]


def test_one_move_turns_the_shipped_lesson_on_other_seeds(content):
    before, after = wins_before_and_after(content.autochess)
    assert before <= 5
    assert after >= 95


def test_a_pack_gets_a_lesson_from_its_own_pieces(content):
    weak_first = [{"id": "fireball", "terms": {"damage": 1, "range": 7}}, claw(9), "approach"]
    changes = {"twin_a": {"max_hp": 8, "actives": weak_first}, "twin_b": {"max_hp": 9}}
    catalog = twins(content, tuple(changes), **changes).autochess
    lesson = find_lesson(catalog)
    assert (lesson.pupil.piece, lesson.solved().actives[0]) == ("twin_a", "claw")
    assert wins_before_and_after(catalog) == [0, 100]


def test_there_is_none_where_order_never_matters(content):
    catalog = twins(content, ("twin_a",), twin_a={"actives": [claw(3)]}).autochess
    assert find_lesson(catalog) is None
