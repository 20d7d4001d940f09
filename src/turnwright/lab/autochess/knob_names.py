"""Reads the words of a sweep's command as the number that they name, and checks its values."""

from collections.abc import Collection, Sequence

from turnwright.autochess.battle.catalog import Catalog, PieceDef, Relic
from turnwright.autochess.battle.limits import MAX_VALUE
from turnwright.core.text import Text
from turnwright.lab.autochess.holdings import is_shop_only, listed_by
from turnwright.lab.autochess.knob import ATTRIBUTES, BadSweep, Knob
from turnwright.packs.autochess.references import TERM
from turnwright.packs.content import Content, rebuild
from turnwright.packs.faults import ContentError, choose_from, shorten

_SUBJECT = Text("behavior, piece or relic", "行为、棋子或遗物")
_HOLDER = Text("piece or relic", "棋子或遗物")
_UNKNOWN = Text("There is no {what} `{word}` here. {fix}", "这里没有名为 `{word}` 的{what}。{fix}")
_NOT_CARRIED = Text(
    "`{holder}` does not have `{recipe}` in its lists.", "`{holder}` 的列表里没有 `{recipe}`。"
)
_SHOP_ONLY = Text(
    "`{recipe}` acts only between battles, so the battles of a sweep cannot measure it.",
    "`{recipe}` 只在战斗之间生效，扫描所打的战斗测不出它的作用。",
)
_WHOSE = Text(
    "`{term}` is a piece's attribute. Name the piece in place of `{subject}`.",
    "`{term}` 是棋子的属性，请把 `{subject}` 换成棋子的 id。",
)
_BAD_VALUES = Text(
    "A term's value is a whole number from 0 to {top}.", "词条的取值必须是 0 到 {top} 的整数。"
).fill(top=MAX_VALUE)
_REFUSED = Text("`{term}` cannot be {value}: {advice}", "`{term}` 不能取 {value}：{advice}")
_SEVERAL = Text(
    "`{holder}` has `{term}` in several recipes: {recipes}. Name one, as in: "
    "turnwright sweep {first} {term} --{kind} {holder}",
    "`{holder}` 有多个配方带 `{term}`：{recipes}。请指定一个，例如："
    "turnwright sweep {first} {term} --{kind} {holder}",
)


def find_knob(catalog: Catalog, subject: str, term: str, holder: str | None) -> Knob:
    """`subject` is a recipe, a piece or a relic. One that is a recipe's id and another's too is
    the recipe, if that has the term."""
    holders: dict[str, PieceDef | Relic] = {**catalog.relics, **catalog.pieces}
    _require(_SUBJECT, subject, [*catalog.recipes, *holders])
    if holder is not None:
        _require(_HOLDER, holder, holders)
    recipe = catalog.recipes.get(subject)
    has_term = recipe is not None and term in recipe.terms
    if not has_term and subject in holders and holder in (None, subject):
        return _of_holder(catalog, holders[subject], term)
    if not has_term and term in ATTRIBUTES:
        if recipe is None or holder not in catalog.pieces:
            raise BadSweep(reason=_WHOSE.fill(term=term, subject=subject))
        return Knob(None, term, holder)
    _require(TERM, term, recipe.terms if recipe else ())
    if holder is None:
        return _of_recipe(catalog, subject, term, None)
    # A piece and a relic may share an id.
    for each in (catalog.pieces.get(holder), catalog.relics.get(holder)):
        if each is not None and subject in listed_by(each):
            return _of_recipe(catalog, subject, term, each)
    raise BadSweep(reason=_NOT_CARRIED.fill(holder=holder, recipe=subject))


def check_values(content: Content, knob: Knob, values: Sequence[int]) -> None:
    if knob.recipe is not None and not all(0 <= v <= MAX_VALUE for v in values):
        raise BadSweep(reason=_BAD_VALUES)
    for value in (min(values), max(values)) if knob.recipe is None else ():
        try:
            rebuild("autochess", knob.turned(content, value))
        except ContentError as error:
            advice = error.faults[0].advice()
            raise BadSweep(
                reason=_REFUSED.fill(term=knob.term, value=value, advice=advice)
            ) from None


def names_of(content: Content, knob: Knob) -> tuple[Text, Text]:
    catalog = content.autochess
    if knob.recipe is None:
        return catalog.pieces[str(knob.piece)].look.name, ATTRIBUTES[knob.term]
    return catalog.recipes[knob.recipe].look.name, catalog.terms[knob.term]


def _of_holder(catalog: Catalog, holder: PieceDef | Relic, term: str) -> Knob:
    attributes = list(ATTRIBUTES) if isinstance(holder, PieceDef) else []
    if term in attributes:
        return Knob(None, term, holder.id)
    terms = {key: catalog.recipes[key].terms for key in sorted(listed_by(holder))}
    _require(TERM, term, {*attributes, *(name for names in terms.values() for name in names)})
    first, *others = recipes = [key for key in terms if term in terms[key]]
    if others:
        kind, named = "piece" if attributes else "relic", ", ".join(recipes)
        reason = _SEVERAL.fill(holder=holder.id, term=term, recipes=named, first=first, kind=kind)
        raise BadSweep(reason=reason)
    return _of_recipe(catalog, first, term, holder)


def _of_recipe(catalog: Catalog, recipe: str, term: str, holder: PieceDef | Relic | None) -> Knob:
    if is_shop_only(catalog.recipes[recipe]):
        raise BadSweep(reason=_SHOP_ONLY.fill(recipe=recipe))
    if isinstance(holder, Relic):
        return Knob(recipe, term, None, holder.id)
    return Knob(recipe, term, holder.id if holder else None)


def _require(what: Text, word: str, known: Collection[str]) -> None:
    if word not in known:
        fix = choose_from(word, sorted(known)) or ""
        raise BadSweep(reason=_UNKNOWN.fill(what=what, word=shorten(word), fix=fix))
