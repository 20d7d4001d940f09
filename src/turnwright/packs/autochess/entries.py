"""Builds a piece's ordered list from ids and overridden terms."""

from collections.abc import Collection

from turnwright.autochess.battle.catalog import Entry
from turnwright.autochess.battle.recipe import Recipe
from turnwright.core.text import Text
from turnwright.packs.autochess.models import EntryModel
from turnwright.packs.autochess.references import BEHAVIOR, exists, has_term
from turnwright.packs.document import Checker
from turnwright.packs.faults import KeyPath


def build_entries(
    checker: Checker,
    path: KeyPath,
    models: list[EntryModel],
    recipes: dict[str, Recipe],
    declared: Collection[str],
) -> tuple[Entry, ...]:
    """`path` ends in `actives` or `passives`. `declared` has the ids of broken recipes too."""
    entries = []
    for index, model in enumerate(models):
        at = (*path, index)
        if not exists(checker, at, BEHAVIOR, model.id, declared) or model.id not in recipes:
            continue
        recipe = recipes[model.id]
        home = "actives" if recipe.in_active_list else "passives"
        if recipe.is_consumable:
            checker.fault(
                at,
                Text(
                    f"`{model.id}` is a consumable, and stays in no list",
                    f"`{model.id}` 是消耗品，不能放进列表",
                ),
                Text("Give it a `tier`, and the shop sells it", "给它写上 `tier`，商店就会出售它"),
            )
        elif home != path[-1]:
            checker.fault(
                at,
                Text(f"`{model.id}` is in the wrong list", f"`{model.id}` 放错了列表"),
                Text(f"Move it to `{home}`", f"请把它移到 `{home}`"),
            )
        for term in model.terms:
            has_term(checker, (*at, "terms", term), model.id, term, recipe.terms)
        defaults = zip(recipe.terms, recipe.values, strict=True)
        entries.append(Entry(recipe, tuple(model.terms.get(t, value) for t, value in defaults)))
    return tuple(entries)
