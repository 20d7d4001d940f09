"""What an auto chess scenario can expect, of a battle and in the shop."""

from typing import Annotated, Any, Literal

from pydantic import Field

from turnwright.autochess.battle.board import HEIGHT, WIDTH
from turnwright.core.text import Text
from turnwright.packs.autochess.basics import MAX_PARTS
from turnwright.packs.model import Id, Model, Whole
from turnwright.scenarios.compare import mismatch

Cell = tuple[Annotated[Whole, Field(ge=0, lt=WIDTH)], Annotated[Whole, Field(ge=0, lt=HEIGHT)]]
Percent = Annotated[Whole, Field(ge=1, le=99)]
Records = dict[str, dict[str, Any]]  # by a piece's name, then by key


class Facts(Model):
    """A mapping has a value for each piece that it names. Any other key is about the whole."""

    max_hp: dict[str, Whole] = Field(default={})
    speed: dict[str, Whole] = Field(default={})
    action_points: dict[str, Whole] = Field(default={})
    combo: dict[str, Whole] = Field(default={})
    at: dict[str, Cell | None] = Field(default={})
    active_list: dict[str, list[Id]] = Field(default={})
    passive_list: dict[str, list[Id]] = Field(default={})
    terms: dict[str, dict[Id, dict[Id, Whole]]] = Field(default={})

    def by_name(self) -> dict[str, dict[str, Any]]:
        return {key: value for key, value in self if isinstance(value, dict)}

    def failures(self, whole: dict[str, Any], records: Records) -> list[Text]:
        failures = []
        for key, by_name in self.by_name().items():
            for name, expected in by_name.items():
                if name not in records:
                    absent = Text("{what}: there is no such piece", "{what}：没有这枚棋子")
                    failures.append(absent.fill(what=f"{key}.{name}"))
                else:
                    failures += _differences(f"{key}.{name}", expected, records[name][key])
        for key, actual in whole.items():
            if getattr(self, key) is not None:
                failures += mismatch(key, getattr(self, key), actual)
        return failures


class BattleFacts(Facts):
    damage: dict[str, list[Whole]] = Field(default={})
    heals: dict[str, list[Whole]] = Field(default={})
    shields: dict[str, list[Whole]] = Field(default={})
    actives: dict[str, list[list[Id]]] = Field(default={})
    passive_phases: dict[str, list[Whole]] = Field(default={})
    hp: dict[str, Whole] = Field(default={})
    shield: dict[str, Whole] = Field(default={})
    turns: dict[str, list[list[Whole]]] = Field(default={})
    summoned: list[str] | None = None
    winner: Literal["left", "right", "draw", "undecided"] | None = None


class ShopFacts(Facts):
    stars: dict[str, Whole] = Field(default={})
    day: Whole | None = None
    gold: Whole | None = None
    lives: Whole | None = None
    team: list[str] | None = None
    bench: list[str] | None = None
    hand: list[Id] | None = None
    relics: list[Id] | None = None
    offers: list[str] | None = None
    prices: list[Whole] | None = None
    card_offers: list[Id] | None = None
    card_prices: list[Whole] | None = None
    reroll_price: Whole | None = None
    battle: BattleFacts | None = None


class BattleShare(BattleFacts):
    percent: Percent


class ShopShare(ShopFacts):
    percent: Percent


class BattleExpectation(BattleFacts):
    sometimes: list[BattleShare] = Field(default=[], max_length=MAX_PARTS)


class ShopExpectation(ShopFacts):
    sometimes: list[ShopShare] = Field(default=[], max_length=MAX_PARTS)


def _differences(what: str, expected: Any, actual: Any) -> list[Text]:
    """Of a mapping, only the keys that are written are compared."""
    if not isinstance(expected, dict) or not isinstance(actual, dict):
        return mismatch(what, expected, actual)
    return [
        failure
        for key, value in expected.items()
        for failure in _differences(f"{what}.{key}", value, actual.get(key))
    ]
