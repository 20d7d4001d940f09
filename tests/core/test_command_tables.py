"""Each game's table agrees with its classes, and all that is made from it takes its commands."""

import dataclasses

import pytest
from pydantic import TypeAdapter, ValidationError

from turnwright.autochess.run import commands as run
from turnwright.core.command_table import Form
from turnwright.forest.rules import commands as forest
from turnwright.forest.rules.session import Session
from turnwright.packs.model import Model
from turnwright.play.autochess.run_requests import AnyRunCommand
from turnwright.play.forest.requests import AnyCommand
from turnwright.scenarios.steps import step_model, words_of

GAMES = pytest.mark.parametrize("game", [forest, run])
SAMPLES = {Form.WHOLE: 0, Form.POSITION: [0, 2], Form.FLAG: False, Form.ID: "dagger"}


def samples(game):
    for row in game.TABLE.rows:
        given = {a.name: next(iter(a.options), SAMPLES.get(a.form)) for a in row.shape.arguments}
        yield {"do": row.word, **given}


@GAMES
def test_each_class_is_in_the_table_with_its_fields_and_is_exported(game):
    kinds = [k for k in vars(game).values() if isinstance(k, type) and issubclass(k, game.Command)]
    assert {*game.TABLE.by_kind, game.Command} == set(kinds)
    assert set(game.__all__) == {kind.__name__ for kind in kinds}
    for row in game.TABLE.rows:
        assert row.shape.keys == [field.name for field in dataclasses.fields(row.kind)]


@GAMES
def test_a_command_is_read_only_with_just_its_arguments(game):
    for data in samples(game):
        assert game.TABLE.write(game.TABLE.read(data)) == data
        assert game.TABLE.read({**data, "more": 1}) is None
        for key in data:
            for wrong in (None, 0.5, [1], [True, 1], {}):
                assert game.TABLE.read({**data, key: wrong}) is None
            assert game.TABLE.read({k: v for k, v in data.items() if k != key}) is None


def test_only_the_forest_reads_whole_floats():
    assert forest.TABLE.read({"do": "attack", "target": 1.0}) == forest.Attack(1)
    assert run.TABLE.read({"do": "buy", "offer": 1.0}) is None


@pytest.mark.parametrize(("game", "union"), [(forest, AnyCommand), (run, AnyRunCommand)])
def test_a_request_takes_each_command(game, union):
    adapter = TypeAdapter(union)
    for data in samples(game):
        assert adapter.validate_python(data).model_dump(mode="json") == data


@GAMES
def test_a_scenario_step_takes_each_command(game):
    step = step_model(words_of(game.TABLE), Model)
    for data in samples(game):
        read = step.model_validate(data)
        assert game.TABLE.read({"do": read.do, **read.arguments()}) == game.TABLE.read(data)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ({"do": "place", "recruit": 1}, "`place` needs `at`"),
        ({"do": "reroll", "offer": 0}, "`reroll` takes no `offer`"),
    ],
)
def test_a_step_names_the_argument_at_fault(data, cause):
    with pytest.raises(ValidationError, match=cause):
        step_model(words_of(run.TABLE), Model).model_validate(data)


def test_a_session_has_the_method_that_a_scenario_calls_for_each_word():
    assert set(forest.TABLE.by_word) <= set(dir(Session))
