"""Binds the names in one recipe to its term slots, and builds its questions and amounts."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass

from turnwright.autochess.battle.amount import Amount, Extra
from turnwright.autochess.battle.areas import ANYWHERE, CROWD_AREAS
from turnwright.autochess.battle.conditions import Condition, Crowd
from turnwright.autochess.battle.recipe import NO_SLOT
from turnwright.autochess.battle.sides import GROUPS
from turnwright.autochess.battle.triggers import (
    ACTION,
    BETWEEN_BATTLES,
    SETTLED,
    TAUGHT,
    WITHOUT_SUBJECT,
    mask_of,
)
from turnwright.core.text import Text
from turnwright.packs.autochess.models import RecipeModel
from turnwright.packs.autochess.models.amounts import AmountModel
from turnwright.packs.autochess.models.questions import ConditionModel, CrowdModel
from turnwright.packs.autochess.questions import build_condition, build_measure
from turnwright.packs.autochess.references import FAMILY, exists, has_term
from turnwright.packs.document import Checker
from turnwright.packs.faults import KeyPath

AN_EVENT = Text("a reaction or a window trigger in `when`", "`when` 为反应或窗口时机的配方")
BETWEEN = Text(
    "a recipe that settles only between battles, such as with `when: day_start`",
    "只在战斗之间结算的配方，例如 `when: day_start`",
)


@dataclass(frozen=True)
class Names:
    """What the content declares. An entry with faults of its own is still a name."""

    terms: Collection[str]
    families: Collection[str]
    pieces: Collection[str]
    traits: Collection[str]
    behaviors: Mapping[str, RecipeModel | None]


class Binder:
    def __init__(self, checker: Checker, names: Names, recipe_id: str, model: RecipeModel) -> None:
        self.checker = checker
        self.names = names
        self.recipe_id = recipe_id
        self.model = model
        self.path: KeyPath = ("behaviors", recipe_id)
        self.unread_terms = set(model.terms)
        self.is_aimed = model.target is not None  # for the step that is being built
        self.triggers = 0
        if model.steps and not (model.in_active_list() or model.is_consumable()):
            self.triggers = mask_of(model.when) or ACTION
        moments = _moments(model, self.triggers)
        self.in_shop = moments & BETWEEN_BATTLES != 0
        self.in_battle = not self.in_shop or moments & ~BETWEEN_BATTLES != 0

    @contextmanager
    def aimed(self, by_group: bool) -> Iterator[None]:
        """A group's `to` or `each` is the target rule of the steps inside it."""
        outside, self.is_aimed = self.is_aimed, self.is_aimed or by_group
        yield
        self.is_aimed = outside

    def needs(self, path: KeyPath, word: str, needed: Text) -> None:
        cause = Text("`{key}` needs {needed}", "`{key}` 只能用于：{needed}")
        self.fault(path, cause.fill(key=word, needed=needed))

    def refuse_keys(self, keys: list[str], needed: Text) -> None:
        for key in keys:
            if getattr(self.model, key) != type(self.model).model_fields[key].default:
                self.needs((*self.path, key), key, needed)

    def has_subject(self) -> bool:
        return self.model.is_consumable() or self.triggers & ~WITHOUT_SUBJECT != 0

    def role(self, role: str | None, path: KeyPath) -> str:
        if role in ("subject", "other") and not self.has_subject():
            self.needs(path, role or "", AN_EVENT)
        return role or ""

    def between_battles(self, word: str, path: KeyPath) -> None:
        if self.in_battle:
            self.needs(path, word, BETWEEN)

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
        return tuple(build_condition(self, model, (*path, n)) for n, model in enumerate(models))

    def crowd(self, model: CrowdModel, path: KeyPath) -> Crowd:
        within = self.slot(model.within, (*path, "within"))
        where = self.conditions(model.where, (*path, "where"))
        return Crowd(GROUPS[model.side], within, where, CROWD_AREAS.get(model.area or "", ANYWHERE))

    def amount(self, model: AmountModel, path: KeyPath) -> Amount:
        extra = None
        if model.plus is not None or model.per is not None:
            extra = Extra(
                self.slot(model.plus, (*path, "plus")),
                None if model.per is None else build_measure(self, model.per, (*path, "per")),
                self.slot(model.every, (*path, "every")),
                self.conditions(model.plus_if, (*path, "plus_if")),
                self.role(model.of, (*path, "of")),
                self.slot(model.percent, (*path, "percent")),
            )
        return Amount(self.slot(model.amount, (*path, "amount")), extra)

    def amount_if_given(self, model: AmountModel | None, path: KeyPath) -> Amount | None:
        return None if model is None else self.amount(model, path)


def _moments(model: RecipeModel, triggers: int) -> int:
    """The triggers at which it may settle. One that follows a passive has that one's."""
    if model.is_consumable():
        return TAUGHT
    watch = model.watch
    if watch is None or not triggers & SETTLED:
        return triggers
    followed = TAUGHT if watch.tag == "consumable" else mask_of(watch.when)
    return triggers & ~SETTLED | followed if followed else triggers
