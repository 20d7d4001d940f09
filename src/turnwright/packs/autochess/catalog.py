"""Builds the whole catalog, reporting every fault at once."""

from typing import TypeVar

from turnwright.autochess.battle.catalog import Catalog, Entry, Level, PieceDef, Relic, Trait
from turnwright.autochess.battle.recipe import Recipe
from turnwright.core.text import Text
from turnwright.packs.autochess.appraisals import with_known_appraisals
from turnwright.packs.autochess.binder import Names
from turnwright.packs.autochess.economy import build_economy
from turnwright.packs.autochess.entries import build_entries
from turnwright.packs.autochess.known_recipes import recipe_of
from turnwright.packs.autochess.models import (
    Named,
    PieceModel,
    RecipeModel,
    RelicModel,
    TermModel,
    TraitModel,
)
from turnwright.packs.autochess.references import TRAIT, exists
from turnwright.packs.document import Checker, Document, sound_entries
from turnwright.packs.faults import KeyPath
from turnwright.packs.model import Id, Model
from turnwright.packs.sections import section_models

M = TypeVar("M", bound=Model)


def build_catalog(document: Document) -> Catalog:
    checker = Checker(document)
    for section in document.data:
        exists(
            checker, (section,), Text("section", "内容分类"), section, section_models("autochess")
        )
    terms = _parse(checker, "terms", TermModel)
    families = _parse(checker, "families", Named)
    behaviors = _parse(checker, "behaviors", RecipeModel)
    pieces = _parse(checker, "pieces", PieceModel)
    relics = _parse(checker, "relics", RelicModel)
    traits = _parse(checker, "traits", TraitModel)
    for behavior in sound_entries(behaviors).values():
        if behavior.family is not None:
            families.setdefault(behavior.family, Named())

    names = Names(terms, families, pieces, traits, behaviors)
    recipes = {
        key: recipe_of(checker, names, key, model)
        for key, model in sound_entries(behaviors).items()
    }
    lists = _Lists(checker, recipes, names)
    built_pieces = {key: lists.piece(key, model) for key, model in sound_entries(pieces).items()}
    built_relics = {key: lists.relic(key, model) for key, model in sound_entries(relics).items()}
    built_traits = {key: lists.trait(key, model) for key, model in sound_entries(traits).items()}
    economy = build_economy(checker, names, relics)
    checker.raise_if_faulty()
    assert economy is not None
    catalog = Catalog(
        terms={key: model.name.text() for key, model in sound_entries(terms).items()},
        families={key: model.look(key) for key, model in sound_entries(families).items()},
        recipes=recipes,
        pieces=built_pieces,
        relics=built_relics,
        economy=economy,
        traits=built_traits,
    )
    return with_known_appraisals(catalog, document.data)


def _parse(checker: Checker, section: str, kind: type[M]) -> dict[str, M | None]:
    parsed = {}
    for key, data in checker.document.data.get(section, {}).items():
        checker.parse(Id, key, (section, key))
        parsed[key] = checker.parse_entry(kind, data, (section, key))
    return parsed


class _Lists:
    """Builds what holds lists of entries."""

    def __init__(self, checker: Checker, recipes: dict[str, Recipe], names: Names) -> None:
        self._checker = checker
        self._recipes = recipes
        self._names = names

    def piece(self, key: str, model: PieceModel) -> PieceDef:
        for index, trait in enumerate(model.traits):
            exists(
                self._checker, ("pieces", key, "traits", index), TRAIT, trait, self._names.traits
            )
        return PieceDef(
            id=key,
            look=model.look(key),
            tier=model.tier,
            max_hp=model.max_hp,
            speed=model.speed,
            action_points=model.action_points,
            combo=model.combo,
            actives=self._entries(("pieces", key, "actives"), model),
            passives=self._entries(("pieces", key, "passives"), model),
            traits=tuple(dict.fromkeys(model.traits)),
        )

    def trait(self, key: str, model: TraitModel) -> Trait:
        levels = []
        for index, level in enumerate(model.levels):
            actives = self._entries(("traits", key, "levels", index, "actives"), level)
            passives = self._entries(("traits", key, "levels", index, "passives"), level)
            whole_team = level.among == "team"
            levels.append(Level(level.count, whole_team, level.holders, actives, passives))
        return Trait(key, model.look(key), tuple(levels))

    def relic(self, key: str, model: RelicModel) -> Relic:
        actives = self._entries(("relics", key, "actives"), model)
        passives = self._entries(("relics", key, "passives"), model)
        return Relic(key, model.look(key), model.holders, actives, passives)

    def _entries(self, path: KeyPath, model: Model) -> tuple[Entry, ...]:
        written = getattr(model, str(path[-1]))
        return build_entries(self._checker, path, written, self._recipes, self._names.behaviors)
