"""What is said of a battle before it happens."""

from dataclasses import dataclass, field
from typing import Annotated

from turnwright.autochess.battle.board import LEFT, RIGHT
from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.battle.preview import Preview
from turnwright.autochess.lineup import Lineup
from turnwright.autochess.run.lineup import build_team
from turnwright.autochess.run.odds import count_outcomes
from turnwright.autochess.text.narrator import stopped_text
from turnwright.autochess.text.reasons import roll_text
from turnwright.autochess.text.sums import sum_text
from turnwright.core.known_values import KnownValues
from turnwright.core.text import Text


@dataclass(frozen=True)
class Odds:
    """How many of `battles` trial battles each side won."""

    battles: int
    left: int
    right: int
    draw: int
    stopped: Text | None = field(default=None, repr=False)
    """If some draws were battles that used up their budget of work, it names the recipe."""


@dataclass(frozen=True)
class WorkedNumber:
    verb: Annotated[str, KnownValues("damage", "heal", "shield")]
    """`damage`, `heal` or `shield`."""
    aimed_at: int | None
    """The candidate for which it holds, or none if all are taken at once."""
    recipient: int
    total: int
    sum: Text
    """How the total comes about."""
    chance: int = 100
    """How likely this number is, in percent."""


@dataclass(frozen=True)
class PlannedEffect:
    """A passive that fires before the active, or an entry of any piece that answers it."""

    piece: int
    """Its holder."""
    recipe: str
    name: Text
    icon: str
    before_active: bool
    aimed_at: int | None
    """The active's candidate for which it holds, or none if it holds for all."""
    chance: int
    by_lot: bool
    """Its own targets are drawn at random, and its numbers are those of one such draw."""
    numbers: list[WorkedNumber]


@dataclass(frozen=True)
class PlannedRoll:
    """A roll that an action would make. A preview makes none."""

    recipe: str
    percent: int
    """The step's chance, or each way's."""
    ways: int
    """More than 1 if it is a choice among steps."""
    text: Text


def trial_odds(catalog: Catalog, left: Lineup, right: Lineup, battles: int, seed: int) -> Odds:
    teams = build_team(catalog, left, LEFT), build_team(catalog, right, RIGHT)
    counts, stop = count_outcomes(catalog, *teams, battles, seed)
    why = None if stop is None else stopped_text(catalog, stop)
    return Odds(battles, counts["left"], counts["right"], counts["draw"], why)


def worked_numbers(catalog: Catalog, preview: Preview) -> list[WorkedNumber]:
    return [
        WorkedNumber(
            n.verb, n.aimed_at, n.recipient, n.sum.total, sum_text(catalog, n.sum), n.chance
        )
        for n in preview.numbers
    ]


def planned_effects(catalog: Catalog, preview: Preview) -> list[PlannedEffect]:
    planned = []
    for effect in preview.side_effects:
        look, aimed_at, chance = catalog.recipes[effect.recipe].look, effect.aimed_at, effect.chance
        numbers = [
            WorkedNumber(
                n.verb, aimed_at, n.recipient, n.sum.total, sum_text(catalog, n.sum), chance
            )
            for n in effect.outcomes
        ]
        named = (effect.piece, effect.recipe, look.name, look.icon)
        planned.append(
            PlannedEffect(*named, effect.before_active, aimed_at, chance, effect.by_lot, numbers)
        )
    return planned


def planned_rolls(catalog: Catalog, preview: Preview) -> list[PlannedRoll]:
    return [PlannedRoll(r.recipe, r.percent, r.ways, roll_text(catalog, r)) for r in preview.rolls]
