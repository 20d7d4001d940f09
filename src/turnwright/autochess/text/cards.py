"""Card text, written from the same objects that the battle runs."""

from turnwright.autochess.battle.catalog import Catalog, Entry, Level, Relic, Trait
from turnwright.autochess.battle.recipe import Recipe
from turnwright.autochess.text.aims import GIVER
from turnwright.autochess.text.grammar import (
    NOTHING,
    SPACE,
    aside,
    join,
    listed,
    say,
    sentence,
)
from turnwright.autochess.text.limits import limit_phrases
from turnwright.autochess.text.memory import remembered
from turnwright.autochess.text.names import quoted
from turnwright.autochess.text.questions import clauses, narrowed
from turnwright.autochess.text.steps import step_phrases
from turnwright.autochess.text.voice import IT, Card
from turnwright.core.text import Text

BUFF_TYPES = {
    "boon": Text("Boon", "增益"),
    "bane": Text("Bane", "减益"),
    "control": Text("Control", "控制"),
}
# `{kind}` is a trait, or nothing.
HOLDER_WORDS = {
    "all": Text("each of your {kind}pieces gains {what}", "己方每枚{kind}棋子获得{what}"),
    "one": Text("one of your {kind}pieces gains {what}", "己方一枚{kind}棋子获得{what}"),
    "front": Text("your frontmost {kind}pieces gain {what}", "己方最前排的{kind}棋子获得{what}"),
    "back": Text("your rearmost {kind}pieces gain {what}", "己方最后排的{kind}棋子获得{what}"),
    "toughest": Text(
        "your {kind}piece with the most max HP gains {what} (all, if tied)",
        "己方生命上限最高的{kind}棋子获得{what}（并列则都获得）",
    ),
    "fastest": Text(
        "your fastest {kind}piece gains {what} (all, if tied)",
        "己方速度最快的{kind}棋子获得{what}（并列则都获得）",
    ),
}


def card_text(catalog: Catalog, recipe: Recipe, terms: dict[str, int] | None = None) -> Text:
    """`terms` replaces the recipe's own numbers. "You" is the piece that holds the card."""
    return remembered(whole_text, Card.of(catalog, recipe, terms))


def whole_text(card: Card) -> Text:
    said = _own_text(card)
    buffs = [buff for buff in card.mentions if buff.recipe is not card.recipe]
    return join([said, *(_quote(buff.recipe, _own_text(buff)) for buff in buffs)], SPACE)


def relic_text(catalog: Catalog, relic: Relic) -> Text:
    if not relic.actives + relic.passives:
        return sentence(Text("does nothing, but counts as a relic", "没有效果，但算作一件遗物"))
    return _lending(catalog, relic, None)


def trait_level_text(catalog: Catalog, trait: Trait, level: Level) -> Text:
    """What the level lends, and to whom. It leaves out the count that it needs."""
    if not level.actives + level.passives:
        return sentence(Text("no effect", "没有效果"))
    return _lending(catalog, level, None if level.whole_team else trait)


def _lending(catalog: Catalog, lender: Relic | Level, members: Trait | None) -> Text:
    lent = [_lent(catalog, entry) for entry in lender.actives + lender.passives]
    return join([lending_phrase(lender, members), *lent], SPACE)


def lending_phrase(lender: Relic | Level, members: Trait | None) -> Text:
    kind = NOTHING if members is None else say("{name} ", "{name}", name=quoted(members.look.name))
    entries = lender.actives + lender.passives
    names = listed([quoted(entry.recipe.look.name) for entry in entries], Text(" and ", "和"))
    said = [sentence(HOLDER_WORDS[lender.holders].fill(kind=kind, what=names))]
    if lender.actives:
        said.append(sentence(Text("new actives go on top", "新的主动行为置于列表顶部")))
    return join(said, SPACE)


def _lent(catalog: Catalog, entry: Entry) -> Text:
    terms = dict(zip(entry.recipe.terms, entry.values, strict=True))
    return _quote(entry.recipe, card_text(catalog, entry.recipe, terms))


def _quote(recipe: Recipe, text: Text) -> Text:
    """Brackets show that "you" is now whoever holds the quoted card."""
    return say("[{name}: {text}]", "【{name}：{text}】", name=recipe.look.name, text=text)


def _own_text(card: Card) -> Text:
    phrases = [_labels(card), *step_phrases(card), preference(card), *limit_phrases(card)]
    return join([sentence(phrase) for phrase in phrases], SPACE)


def _labels(card: Card) -> Text:
    recipe = card.recipe
    labels = [BUFF_TYPES.get(recipe.buff_type, NOTHING)]
    if recipe.is_consumable:
        labels.append(Text("Consumable", "消耗品"))
    if recipe.is_attack:
        labels.append(Text("Attack", "攻击"))
    if recipe.family and not card.is_quoted:
        labels.append(card.of_family(recipe.family, Text("family", "")))
    return join(labels, Text(", ", "，"))


def preference(card: Card) -> Text:
    prefers = card.recipe.prefers
    if prefers is None:
        return NOTHING
    if prefers.giver:
        needs = clauses(card, prefers.where, IT)
        whom = aside(GIVER.name, [say("if {c}", "需{c}", c=needs)] if prefers.where else [])
    else:
        whom = narrowed(card, Text("enemies", "敌人"), prefers.where, plural=True)
    return say("when choosing an enemy, you prefer {whom}", "选择敌人时，优先选择{whom}", whom=whom)
