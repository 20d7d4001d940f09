"""Binds the names in one recipe to its term slots, and builds its questions and amounts."""

from collections.abc import Collection
from dataclasses import dataclass

from turnwright.autochess.battle.amount import Amount, Extra
from turnwright.autochess.battle.conditions import STATES, Compare, Condition, Crowd, Holds, Not
from turnwright.autochess.battle.measures import MEASURES, Held, Measure, Pieces
from turnwright.autochess.battle.recipe import NO_SLOT
from turnwright.autochess.battle.sides import GROUPS
from turnwright.core.text import Text
from turnwright.packs.autochess.models import RecipeModel
from turnwright.packs.autochess.models.amounts import AmountModel
from turnwright.packs.autochess.models.questions import ConditionModel, CrowdModel, MeasureModel
from turnwright.packs.autochess.references import FAMILY, exists, has_term
from turnwright.packs.document import Checker
from turnwright.packs.faults import KeyPath


@dataclass(frozen=True)
class Names:
    """What the content declares. An entry with faults of its own is still a name."""

    terms: Collection[str]
    families: Collection[str]
    pieces: Collection[str]
    behaviors: dict[str, RecipeModel | None]


class Binder:
    def __init__(self, checker: Checker, names: Names, recipe_id: str, model: RecipeModel) -> None:
        self.checker = checker
        self.names = names
        self.recipe_id = recipe_id
        self.model = model
        self.path: KeyPath = ("behaviors", recipe_id)
        self.unread_terms = set(model.terms)

    def fault(self, path: KeyPath, cause: Text, fix: Text | None = None) -> None:
        self.checker.fault(path, cause, fix)

    def slot(self, term: str | None, path: KeyPath) -> int:
        terms = self.model.terms
        if term is None or not has_term(self.checker, path, self.recipe_id, term, terms):
            return NO_SLOT
        self.unread_terms.discard(term)
        return list(terms).index(term)

    def slot_if_present(self, term: str) -> int:
        return self.slot(term, self.path) if term in self.model.terms else NO_SLOT

    def family(self, family: str | None, path: KeyPath) -> str:
        if family is not None:
            exists(self.checker, path, FAMILY, family, self.names.families)
        return family or ""

    def conditions(self, models: list[ConditionModel], path: KeyPath) -> tuple[Condition, ...]:
        return tuple(self._condition(model, (*path, n)) for n, model in enumerate(models))

    def crowd(self, model: CrowdModel, path: KeyPath) -> Crowd:
        within = self.slot(model.within, (*path, "within"))
        return Crowd(GROUPS[model.side], within, self.conditions(model.where, (*path, "where")))

    def amount(self, model: AmountModel, path: KeyPath) -> Amount:
        extra = None
        if model.plus is not None or model.per is not None:
            extra = Extra(
                self.slot(model.plus, (*path, "plus")),
                None if model.per is None else self._measure(model.per, (*path, "per")),
                self.slot(model.every, (*path, "every")),
                self.conditions(model.plus_if, (*path, "plus_if")),
                model.of == "self",
            )
        return Amount(self.slot(model.amount, (*path, "amount")), extra)

    def _condition(self, model: ConditionModel, path: KeyPath) -> Condition:
        if model.not_ is not None:
            return Not(self._condition(model.not_, (*path, "not")))
        if model.count is not None:
            bound = model.require_one("at_least", "at_most")
            slot = self.slot(getattr(model, bound), (*path, bound))
            return Compare(self._measure(model.count, (*path, "count")), bound == "at_least", slot)
        if model.is_ is not None:
            return STATES[model.is_]
        return Holds(self.family(model.holds, (*path, "holds")))

    def _measure(self, model: MeasureModel, path: KeyPath) -> Measure:
        if model.pieces is not None:
            return Pieces(self.crowd(model.pieces, (*path, "pieces")))
        if model.name is not None:
            return MEASURES[model.name]
        return Held(self.family(model.held, (*path, "held")))
