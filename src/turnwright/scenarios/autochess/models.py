"""The keys of an auto chess scenario: one battle, or days in the shop."""

from typing import TYPE_CHECKING, Annotated, Any, Self

from pydantic import BeforeValidator, Field, model_validator

from turnwright.autochess.battle.board import CELLS
from turnwright.autochess.battle.limits import MAX_ROUNDS
from turnwright.autochess.run.books import MAX_LIVES
from turnwright.autochess.run.commands import TABLE
from turnwright.core.text import Text
from turnwright.packs.autochess.basics import MAX_PARTS, Value, as_list
from turnwright.packs.autochess.models import Actions, Entries, HitPoints
from turnwright.packs.autochess.models.pieces import MAX_TIER
from turnwright.packs.model import Id, Invalid, Model, Whole
from turnwright.scenarios.autochess.expectations import BattleExpectation, Cell, ShopExpectation
from turnwright.scenarios.heading import ScenarioBase
from turnwright.scenarios.steps import MAX_STEPS, AnyStep, step_model, words_of

MAX_IDS = 64
MAX_SEEDS = 2000
SEEDS_FOR_SHARES = 200

Ids = Annotated[list[Id], Field(max_length=MAX_IDS)]


class Kind(Model):
    """A piece of the content, one with other values, or one more like an earlier one."""

    name: str | None = None
    piece: Id | None = None
    like: str | None = None
    tier: Annotated[Whole, Field(ge=0, le=MAX_TIER)] | None = None
    traits: Annotated[list[Id], BeforeValidator(as_list), Field(max_length=MAX_PARTS)] | None = None
    max_hp: HitPoints | None = None
    speed: Value | None = None
    action_points: Actions | None = None
    combo: Actions | None = None
    actives: Entries | None = None
    passives: Entries | None = None


class Owned(Kind):
    name: str
    stars: Annotated[Whole, Field(ge=1)] | None = None


class Standing(Owned):
    at: Cell
    hp: HitPoints | None = None


class Side(Model):
    pieces: list[Standing] = Field(max_length=CELLS)
    relics: Ids = Field(default=[])


class ShopModel(Model):
    day: Annotated[Value, Field(ge=1)] = 1
    gold: Value = 10
    lives: Annotated[Whole, Field(ge=1, le=MAX_LIVES)] | None = None
    income: bool = False
    team_size: Annotated[Whole, Field(ge=1, le=CELLS // 2)] = CELLS // 2
    bench: list[Owned] = Field(default=[], max_length=MAX_IDS)
    hand: Ids = Field(default=[])
    offers: list[Kind] = Field(default=[], max_length=MAX_IDS)
    card_offers: Ids = Field(default=[])
    stock: list[Kind] = Field(default=[], max_length=MAX_IDS)
    relic_choices: Ids = Field(default=[])


if TYPE_CHECKING:
    Step = AnyStep
else:
    # A recruit goes by its name, and an offer or a card by its place or what it is.
    _WORDS = words_of(TABLE, recruit=str, offer=Whole | str, card=Whole | str)
    Step = step_model(_WORDS, ShopExpectation)


class AutochessScenario(ScenarioBase):
    seeds: Annotated[Whole, Field(ge=1, le=MAX_SEEDS)] | None = None
    rounds: Annotated[Whole, Field(ge=0)] = MAX_ROUNDS
    left: Side = Side(pieces=[])
    right: Side = Side(pieces=[])
    expect: BattleExpectation = BattleExpectation()
    shop: ShopModel = ShopModel()
    steps: Annotated[list[Step], Field(max_length=MAX_STEPS)] | None = None

    def names(self) -> list[str]:
        return [piece.name for piece in self.left.pieces + self.right.pieces]

    def expectations(self) -> list[tuple[tuple[str | int, ...], Any]]:
        """Each `expect` with its path."""
        if self.steps is None:
            return [(("expect",), self.expect)]
        return [(("steps", n, "expect"), s.expect) for n, s in enumerate(self.steps) if s.expect]

    def count_seeds(self) -> int:
        has_shares = any(expect.sometimes for _, expect in self.expectations())
        return self.seeds or (SEEDS_FOR_SHARES if has_shares else 1)

    @model_validator(mode="after")
    def _check_keys(self) -> Self:
        given = self.model_fields_set
        if self.steps is not None:
            for key in sorted(given & {"rounds", "expect"}):
                cause = Text(
                    f"a scenario with `steps` takes no `{key}`", f"有 `steps` 的场景不接受 `{key}`"
                )
                fix = Text("Write each `expect` as a step", "请把每个 `expect` 写成一步")
                raise Invalid(cause, fix if key == "expect" else None, at=(key,))
            return self
        for key in ["steps"] if "shop" in given else sorted({"left", "right"} - given):
            raise Invalid(Text(f"`{key}` is missing", f"缺少 `{key}`"))
        return self
