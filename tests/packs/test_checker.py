import pickle
from typing import Annotated, Literal

import pytest
from pydantic import Field, model_validator

from turnwright.core.text import Text
from turnwright.packs.document import Checker, Document
from turnwright.packs.faults import ContentError
from turnwright.packs.model import Id, Invalid, Model, Name, Whole
from turnwright.packs.yaml_files import read_yaml


class Hit(Model):
    do: Literal["hit"]
    hit: Annotated[Whole, Field(ge=1)] = 1
    power: Whole = 0


class Wait(Model):
    do: Literal["wait"]


class Entry(Model):
    id: Id


class Card(Model):
    kind: Literal["active", "passive"]
    at: tuple[Whole, Whole] = (0, 0)
    steps: tuple[Annotated[Hit | Wait, Field(discriminator="do")], ...] = ()
    uses: tuple[Id | Entry, ...] = ()

    @model_validator(mode="after")
    def _on_the_board(self):
        if self.at[1] > 9:
            raise Invalid(Text("off the board", "在棋盘之外"), at=("at", 1))
        return self


@pytest.fixture
def faults_in(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def check(text):
        (tmp_path / "c.yaml").write_text(text, encoding="utf-8")
        (document,) = read_yaml((tmp_path / "c.yaml").relative_to(tmp_path))
        checker = Checker(document)
        assert checker.parse(Card, document.data) is None
        with pytest.raises(ContentError) as caught:
            checker.raise_if_faulty()
        return caught.value

    return check


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("step: []", "step: unknown key `step`. Did you mean `steps`?"),
        ("zzz: 1", "zzz: unknown key `zzz`. Use one of: kind, at, steps, uses."),
        ("at: [1]", "at.1: entry 2 is missing."),
        ("at: [1, 2.5]", "at.1: expected a whole number, found `2.5`."),
        ("at: [1, 10]", "at.1: off the board."),
        ("steps: 3", "steps: expected a list, found `3`."),
        ("steps: [{do: hti}]", "steps.0.do: `hti` is not allowed here. Did you mean `hit`?"),
        ("steps: [{hit: 1}]", "steps.0: `do` is missing. Add it."),
        ("steps: [{do: hit, hit: 0}]", "steps.0.hit: `0` must be at least 1."),
        (
            "steps: [{do: hit, hit: 2, power: x}]",
            "steps.0.power: expected a whole number, found `x`.",
        ),
        ("uses: [Claw]", "uses.0: `Claw` is not an id. Write `claw`."),
        ("uses: [a，b]", "uses.0: `a，b` is not an id. Replace the full-width `，` with `, `."),
        ("uses: [{id: a, idd: b}]", "uses.0.idd: unknown key `idd`. Did you mean `id`?"),
        ("uses: [[]]", "uses.0: expected text or a mapping (key: value), found a list."),
    ],
)
def test_one_mistake_gives_one_fault_at_its_line(faults_in, line, message):
    assert str(faults_in(f"kind: active\n{line}\n")) == f"c.yaml:2: {message}"


def test_a_misspelt_key_is_not_also_missing(faults_in):
    error = faults_in("Kind: active")
    assert error.text.zh == "c.yaml:1: Kind: 未知的键 `Kind`。是不是想写 `kind`？"


def test_every_fault_is_reported_and_survives_pickling(faults_in):
    error = faults_in("kind: x\nsteps:\n  - do: hit\n    power: true\n  - do: nap\n")
    assert [fault.place.line for fault in error.faults] == [1, 4, 5]
    assert pickle.loads(pickle.dumps(error)).faults == error.faults


@pytest.mark.parametrize("written", [3, 3.0, "3", " 3 ", "3.0", "３"])
def test_a_whole_number_may_be_written_many_ways(written):
    assert Checker(Document(None)).parse(Whole, written) == 3


@pytest.mark.parametrize("written", [True, 2.5, "2.5", "", None, [3], "9" * 5000, float("inf")])
def test_other_values_are_not_whole_numbers(written):
    checker = Checker(Document(None))
    assert checker.parse(Whole, written) is None
    assert len(checker.faults) == 1


def test_a_plain_name_serves_both_languages():
    assert Name.model_validate("No").text() == Text("No", "No")
    assert Name.model_validate({"en": "Cat", "zh": "猫"}).text() == Text("Cat", "猫")
