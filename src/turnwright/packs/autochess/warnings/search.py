"""Tries each recipe in each of its uses, and warns where the mistake was written."""

from collections import defaultdict

from turnwright.autochess.battle.catalog import Catalog, PieceDef
from turnwright.autochess.battle.recipe import Recipe
from turnwright.packs.autochess.warnings.facts import Asker, Facts
from turnwright.packs.autochess.warnings.flaw import Flaw
from turnwright.packs.autochess.warnings.holders import (
    Holder,
    check_order,
    check_piece,
    holder_facts,
    lent_to,
    verbs_near,
)
from turnwright.packs.autochess.warnings.kits import kit_flaws
from turnwright.packs.autochess.warnings.recipes import common, flaws_of
from turnwright.packs.autochess.warnings.supply import check_consumables, check_traits
from turnwright.packs.autochess.warnings.survey import PLACING, Numbers, Survey
from turnwright.packs.document import Checker, Document
from turnwright.packs.faults import Fault, KeyPath
from turnwright.packs.remembering import Answers, Memory, Witness

# By the recipe's identity, which keeping the recipe keeps unique.
_tried: Memory[tuple[list[Flaw], Answers[Survey], Recipe]] = Memory()


def find_warnings(catalog: Catalog, document: Document) -> tuple[Fault, ...]:
    """Each one's path starts with the section and the id of the entry that it is about."""
    survey, checker = Survey(catalog), Checker(document)
    check_traits(checker, survey)
    check_consumables(checker, survey)
    search = _Search(survey, checker)
    for key, piece in catalog.pieces.items():
        search.try_holder(("pieces", key), piece)
    for key, relic in catalog.relics.items():
        search.try_holder(("relics", key), relic)
    for key, trait in catalog.traits.items():
        for index, level in enumerate(trait.levels):
            search.try_holder(("traits", key, "levels", index), level)
    search.try_placements()
    for recipe in catalog.recipes.values():
        search.report(recipe)
    faults = dict.fromkeys(checker.faults)
    return tuple(sorted(faults, key=lambda fault: (fault.place.file, fault.place.line)))


class _Search:
    def __init__(self, survey: Survey, checker: Checker) -> None:
        self.checker = checker
        self._survey = survey
        self._found: dict[object, list[Flaw]] = {}
        self._entries: dict[str, dict[KeyPath, list[Flaw]]] = defaultdict(dict)
        self._placed: dict[str, list[list[Flaw]]] = defaultdict(list)

    def try_holder(self, path: KeyPath, holder: Holder) -> None:
        survey = self._survey
        held = holder.actives + holder.passives + lent_to(survey, holder)
        kit = survey.with_placed(entry.recipe for entry in held)
        verbs = verbs_near(survey, holder, held)
        facts = holder_facts(survey, holder)
        buried = check_order(self.checker, path, holder.actives, verbs)
        live = []
        for name, entries in (("actives", holder.actives), ("passives", holder.passives)):
            for index, entry in enumerate(entries):
                numbers = survey.numbers(entry.recipe, entry.values, verbs)
                flaws = self._flaws(entry.recipe, numbers, facts)
                if not flaws and isinstance(holder, PieceDef):
                    flaws = kit_flaws(survey, entry.recipe, kit)
                self._entries[entry.recipe.id][*path, name, index] = flaws
                stopped = any(flaw.stops and not flaw.trigger for flaw in flaws)
                if not stopped and not (name == "actives" and index in buried):
                    live.append(entry)
        if isinstance(holder, PieceDef):
            check_piece(self.checker, survey, holder, tuple(live))

    def try_placements(self) -> None:
        for verb in self._survey.verbs:
            if isinstance(verb, PLACING):
                recipe = self._survey.catalog.recipes[verb.blueprint.recipe_id]
                pairs = zip(recipe.terms, recipe.values, strict=True)
                written = tuple(None if t in verb.blueprint.terms else v for t, v in pairs)
                numbers = self._survey.numbers(recipe, written)
                self._placed[recipe.id].append(self._flaws(recipe, numbers, {}))

    def report(self, recipe: Recipe) -> None:
        """A flaw that every use has is the recipe's. Any other is that of the entry with it."""
        entries = self._entries[recipe.id]
        as_written = self._flaws(recipe, self._survey.numbers(recipe, recipe.values), {})
        own = common([as_written, *entries.values(), *self._placed[recipe.id]])
        for flaw in own:
            self.checker.fault(
                ("behaviors", recipe.id, *flaw.at), flaw.told_of(recipe.id), flaw.fix
            )
        if any(flaw.stops and not flaw.trigger for flaw in own):
            return
        for path, flaws in entries.items():
            for flaw in flaws:
                if not common([[flaw], own]):
                    self.checker.fault(path, flaw.told_of(recipe.id), flaw.fix)

    def _flaws(self, recipe: Recipe, numbers: Numbers, held_by: Facts) -> list[Flaw]:
        key = (recipe.id, numbers, *held_by.items())
        if key not in self._found:
            self._found[key] = _recalled_flaws(self._survey, recipe, numbers, held_by)
        return self._found[key]


def _recalled_flaws(survey: Survey, recipe: Recipe, numbers: Numbers, held_by: Facts) -> list[Flaw]:
    key = (id(recipe), numbers, *held_by.items())
    if (known := _tried.get(key)) and known[1].hold_in(survey):
        return known[0]
    witness = Witness(survey)
    flaws = flaws_of(Asker(witness, numbers), recipe, held_by)
    _tried.keep(key, (flaws, witness.answers, recipe))
    return flaws
