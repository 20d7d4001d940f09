"""Builds a recipe's conditions and counts."""

from typing import TYPE_CHECKING

from turnwright.autochess.battle import conditions, measures, named_measures, scopes
from turnwright.core.text import Text
from turnwright.packs.autochess.models.questions import ConditionModel, MeasureModel, TermOfModel
from turnwright.packs.autochess.references import PIECE, TERM, TRAIT, exists
from turnwright.packs.faults import KeyPath

if TYPE_CHECKING:
    from turnwright.packs.autochess.binder import Binder


def build_condition(binder: "Binder", model: ConditionModel, path: KeyPath) -> conditions.Condition:
    checker, names = binder.checker, binder.names
    if model.not_ is not None:
        return conditions.Not(build_condition(binder, model.not_, (*path, "not")))
    if model.count is not None:
        key = model.require_one("at_least", "at_most")
        bound = binder.amount(getattr(model, key), (*path, key))
        measure = build_measure(binder, model.count, (*path, "count"))
        return conditions.Compare(measure, key == "at_least", bound)
    if model.trait is not None:
        exists(checker, (*path, "trait"), TRAIT, model.trait, names.traits)
        return conditions.HasTrait(model.trait)
    if model.piece is not None:
        exists(checker, (*path, "piece"), PIECE, model.piece, names.pieces)
        return conditions.IsPiece(model.piece)
    if model.is_ is None:
        return conditions.Holds(binder.family(model.holds, (*path, "holds")))
    state = conditions.STATES[model.is_]
    if isinstance(state, conditions.LastBattle):
        binder.between_battles(model.is_, path)
    elif isinstance(state, conditions.IsSubject):
        binder.role(model.is_, path)
    return state


def build_measure(binder: "Binder", model: MeasureModel, path: KeyPath) -> measures.Measure:
    if model.pieces is not None:
        return measures.Pieces(binder.crowd(model.pieces, (*path, "pieces")))
    if model.term is not None:
        return _term_of(binder, model.term, (*path, "term"))
    if model.different is not None:
        exists(binder.checker, (*path, "different"), TRAIT, model.different, binder.names.traits)
        return measures.Different(model.different)
    if model.name is None:
        return measures.Held(binder.family(model.held, (*path, "held")))
    measure = named_measures.MEASURES[model.name]
    if isinstance(measure, named_measures.OfTheRun):
        binder.between_battles(model.name, path)
    return measure


def _term_of(binder: "Binder", model: TermOfModel, path: KeyPath) -> measures.Measure:
    exists(binder.checker, (*path, "field"), TERM, model.field, binder.names.terms)
    if model.scope is None:
        return measures.TermOf(model.field, scopes.FIRST_ATTACK, "")
    if model.scope.name == "piece":
        binder.fault(
            (*path, "scope"),
            Text("a piece has no terms of its own", "棋子本身没有词条"),
            Text(
                "Read an attribute by its name, as in `per: max_hp`",
                "属性请直接按名称读取，例如 `per: max_hp`",
            ),
        )
    family = binder.family(model.scope.family, (*path, "scope", "family"))
    return measures.TermOf(model.field, scopes.SCOPES[model.scope.name or "family"], family)
