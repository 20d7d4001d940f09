"""What the content as a whole can do to one recipe."""

from collections.abc import Iterable
from functools import cached_property

from turnwright.autochess.battle import scopes
from turnwright.autochess.battle.catalog import SUMMON_TIER, Catalog, PieceDef
from turnwright.autochess.battle.piece_choice import PieceChoice
from turnwright.autochess.battle.recipe import NO_SLOT, Recipe
from turnwright.autochess.battle.verbs import shop, values
from turnwright.autochess.battle.verbs.base import Verb
from turnwright.autochess.battle.verbs.buffs import Buff
from turnwright.autochess.battle.verbs.editing import Insert, Replace
from turnwright.autochess.battle.verbs.groups import flattened
from turnwright.autochess.battle.verbs.setting_off import Trigger
from turnwright.autochess.battle.verbs.summoning import Summon

PLACING = (Buff, Insert, Replace)
# A verb that is not here may do anything, so nothing is said that it could make false.
_UNDERSTOOD = frozenset(
    {"damage", "heal", "shield", "move", "leap", "push", "pull", "swap", "summon"}
    | {"buff", "control", "wait", "cleanse", "trigger", "insert", "replace", "copy", "reorder"}
    | {"grant", "steal", "delay", "modify", "adjust"}
    | {"gold", "lives", "price", "offer", "gain", "all_of", "one_of"}
)

# A recipe's terms by slot. None stands for one that may change in battle.
Numbers = tuple[int | None, ...]


def verbs_of(recipes: Iterable[Recipe]) -> list[Verb]:
    return [step.verb for recipe in recipes for step in flattened(recipe.steps)]


def any_unknown(verbs: Iterable[Verb]) -> bool:
    return any(verb.name not in _UNDERSTOOD for verb in verbs)


def can_change(modify: values.Modify, recipe: Recipe) -> bool:
    """Whether some list could have the recipe where this step would change one of its terms."""
    if modify.rule.field not in recipe.terms or modify.scope == scopes.PIECE:
        return False
    if modify.scope == scopes.THIS_BEHAVIOR:
        return modify in verbs_of([recipe])
    if modify.scope == scopes.FAMILY:
        return recipe.family == modify.family
    if modify.scope == scopes.STRICTLY_FIRST:
        return recipe.in_active_list
    return recipe.is_attack and (recipe.in_active_list or modify.scope == scopes.ALL_ATTACKS)


def _changed_by(verbs: list[Verb], recipe: Recipe) -> set[str]:
    return {v.rule.field for v in verbs if isinstance(v, values.Modify) and can_change(v, recipe)}


def number(numbers: Numbers, slot: int, default: int | None = None) -> int | None:
    return default if slot == NO_SLOT else numbers[slot]


def _may_be(choice: PieceChoice | None, piece: PieceDef) -> bool:
    return choice is not None and (choice.copy != "" or choice.may_name(piece))


class Survey:
    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.recipes = list(catalog.recipes.values())
        self.verbs = verbs_of(self.recipes)
        self.has_unknown = any_unknown(self.verbs)
        self.summons = [verb for verb in self.verbs if isinstance(verb, Summon)]
        self.wares = [verb.ware for verb in self.verbs if isinstance(verb, shop.Gain | shop.Offer)]
        self._triggers = [verb for verb in self.verbs if isinstance(verb, Trigger)]
        self._changed_from_afar: dict[str, set[str]] = {}

    @cached_property
    def _aimed(self) -> list[Verb]:
        """A result for one family or one recipe is meant for it, whoever holds its source."""
        narrow = (scopes.FAMILY, scopes.THIS_BEHAVIOR)
        return [v for v in self.verbs if isinstance(v, values.Modify) and v.scope in narrow]

    def may_be_summoned(self, piece: PieceDef) -> bool:
        return any(_may_be(verb.choice, piece) for verb in self.summons)

    def may_join_a_team(self, piece: PieceDef) -> bool:
        return piece.tier != SUMMON_TIER or any(_may_be(ware.piece, piece) for ware in self.wares)

    def is_triggered(self, recipe: Recipe) -> bool:
        """Whether a `trigger` step can make it settle outside its own moments."""
        return any(verb.sets_off(recipe) for verb in self._triggers)

    def with_placed(self, recipes: Iterable[Recipe]) -> list[Recipe]:
        """These, and all that they put into anyone's lists."""
        found = {recipe.id: recipe for recipe in recipes}
        pending = list(found.values())
        while pending:
            for verb in verbs_of([pending.pop()]):
                if isinstance(verb, PLACING) and (key := verb.blueprint.recipe_id) not in found:
                    found[key] = self.catalog.recipes[key]
                    pending.append(found[key])
        return list(found.values())

    def numbers(self, recipe: Recipe, written: Numbers, beside: Iterable[Verb] = ()) -> Numbers:
        """`beside` has the verbs of the same holder, and those that summon it."""
        near = [*verbs_of([recipe]), *beside]
        if any_unknown(near):
            return (None,) * len(written)
        if recipe.id not in self._changed_from_afar:
            self._changed_from_afar[recipe.id] = _changed_by(self._aimed, recipe)
        changing = self._changed_from_afar[recipe.id] | _changed_by(near, recipe)
        changing |= {term for verb in near if isinstance(verb, Summon) for term in verb.numbers}
        pairs = zip(recipe.terms, written, strict=True)
        return tuple(None if term in changing else value for term, value in pairs)
