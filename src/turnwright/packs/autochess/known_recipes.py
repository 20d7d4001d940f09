"""Builds a recipe again only if it has changed, or something that it looked up has."""

from collections.abc import Iterator, Mapping
from dataclasses import fields
from typing import Any, Final

from turnwright.autochess.battle.recipe import Recipe
from turnwright.packs.autochess.binder import Binder, Names
from turnwright.packs.autochess.models import RecipeModel
from turnwright.packs.autochess.recipes import build_recipe
from turnwright.packs.document import Checker
from turnwright.packs.remembering import Answers, Memory, Witness

# By the model's identity, which keeping the model keeps unique.
_sound: Final[Memory[tuple[Recipe, Answers[Names], RecipeModel]]] = Memory()


def recipe_of(checker: Checker, names: Names, recipe_id: str, model: RecipeModel) -> Recipe:
    key = recipe_id, id(model)
    if (known := _sound.get(key)) and known[1].hold_in(names):
        return known[0]
    witness, faults = Witness(names), len(checker.faults)
    watched = Names(*(_Watched(witness, section.name) for section in fields(Names)))
    recipe = build_recipe(Binder(checker, watched, recipe_id, model))
    if len(checker.faults) == faults:
        _sound.keep(key, (recipe, witness.answers, model))
    return recipe


class _Watched(Mapping[str, Any]):
    """One section of the names, read through a witness."""

    def __init__(self, witness: Witness[Names], section: str) -> None:
        self._ask = witness.ask
        self._section = section

    def __contains__(self, key: object) -> bool:
        section = self._section
        return self._ask(lambda names: key in getattr(names, section))

    def __getitem__(self, key: str) -> Any:
        if key not in self:
            raise KeyError(key)
        section = self._section
        # With its identity, since equal models may have their terms in different orders.
        return self._ask(lambda names: (id(model := getattr(names, section)[key]), model))[1]

    def __iter__(self) -> Iterator[str]:
        section = self._section
        return iter(self._ask(lambda names: list(getattr(names, section))))

    def __len__(self) -> int:
        return sum(1 for _ in self)
