"""What a piece has earned outside the battle at hand, in words."""

from dataclasses import replace

from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.growth import Boost, Growth
from turnwright.autochess.text.grammar import COMMA, aside, join, say, spaced
from turnwright.autochess.text.names import (
    FOR_THE_NEXT_BATTLE,
    FOR_THE_RUN,
    change,
    field_name,
    of_entry,
    quoted,
    recipe_name,
)
from turnwright.core.text import Text


def growth_text(catalog: Catalog, growth: Growth) -> Text:
    """Short enough for a label, such as `max HP +2, damage +1`: no sources, and no entries."""
    totals: dict[Boost, int] = {}
    for boost in growth.boosts:
        alike = replace(boost, source="", add=0, for_run=True, maintained=False, giver=None)
        totals[alike] = totals.get(alike, 0) + boost.add
    changes = [_change(catalog, replace(boost, add=add)) for boost, add in totals.items()]
    gifts = [say("+{name}", "+{name}", name=recipe_name(catalog, g.entry)) for g in growth.gifts]
    return spaced(join(dict.fromkeys([*changes, *gifts]), COMMA))


def gains_text(catalog: Catalog, growth: Growth) -> Text:
    """All that one source has just given, with how long it lasts."""
    result = Text("“{result}”", "“{result}”")
    gains = [(result.fill(result=_boost(catalog, b)), b.for_run) for b in growth.boosts]
    gains += [(quoted(recipe_name(catalog, gift.entry)), gift.for_run) for gift in growth.gifts]
    lifetimes = dict.fromkeys(for_run for _, for_run in gains)
    said = [
        aside(join([gain for gain, lasts in gains if lasts == for_run], COMMA), [_lasts(for_run)])
        for for_run in lifetimes
    ]
    return join(said, COMMA)


def _change(catalog: Catalog, boost: Boost) -> Text:
    field = field_name(catalog, boost.field, boost.entry is None)
    return change(field, boost.add, boost.times, boost.percent)


def _boost(catalog: Catalog, boost: Boost) -> Text:
    said = _change(catalog, boost)
    return said if boost.entry is None else of_entry(catalog, boost.entry, said)


def _lasts(for_run: bool) -> Text:
    return FOR_THE_RUN if for_run else FOR_THE_NEXT_BATTLE
