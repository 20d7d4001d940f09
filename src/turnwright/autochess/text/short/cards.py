"""A card as the shop shows it, such as `Range 3. Deal 3. Poison 3.`"""

from dataclasses import dataclass, replace

from turnwright.autochess.battle.catalog import Catalog, Entry, Level, Relic, Trait
from turnwright.autochess.battle.recipe import Recipe
from turnwright.autochess.text.cards import (
    BUFF_TYPES,
    lending_phrase,
    preference,
    relic_text,
    trait_level_text,
    whole_text,
)
from turnwright.autochess.text.grammar import NOTHING, SPACE, capitalized, join, say, sentence
from turnwright.autochess.text.keywords import Spans, keyword, spans_of
from turnwright.autochess.text.limits import limit_phrases
from turnwright.autochess.text.memory import remembered
from turnwright.autochess.text.short.steps import short_phrases
from turnwright.autochess.text.voice import Card
from turnwright.core.text import Text

_ATTACK = keyword(
    Text("Attack", "攻击"),
    Text(
        "Cards that speak of attacks mean those with this label. Damage alone does not make one.",
        "其他卡牌所说的“攻击”，指带此标签的行为。只造成伤害不算攻击。",
    ),
)
_CONSUMABLE = keyword(
    Text("Consumable", "消耗品"),
    Text("It works as a piece is given it, and is then gone.", "交给棋子时立即生效，随后消失。"),
)
_BUFF_MEANINGS = {
    "boon": Text("A Buff that helps its holder.", "对持有者有利的Buff。"),
    "bane": Text("A Buff that harms its holder.", "对持有者不利的Buff。"),
    "control": Text("A Buff that takes its holder's actions.", "占用持有者行动的Buff。"),
}
_HOLDERS = {
    "all": Text("each {kind}piece", "每枚{kind}棋子"),
    "one": Text("one {kind}piece", "一枚{kind}棋子"),
    "front": Text("frontmost {kind}pieces", "最前排{kind}棋子"),
    "back": Text("rearmost {kind}pieces", "最后排{kind}棋子"),
    "toughest": Text("toughest {kind}piece", "生命上限最高的{kind}棋子"),
    "fastest": Text("fastest {kind}piece", "最快的{kind}棋子"),
}


@dataclass(frozen=True)
class ShortCard:
    """It leaves out defaults and detail. A span with `help` is a keyword."""

    text: Spans
    labels: Spans
    """Keywords for what kind of card it is, such as Attack and its family."""


def short_card(catalog: Catalog, recipe: Recipe, terms: dict[str, int] | None = None) -> ShortCard:
    """`terms` replaces the recipe's own numbers."""
    return remembered(_short_card, Card.of(catalog, recipe, terms))


def short_relic(catalog: Catalog, relic: Relic) -> ShortCard:
    return _lending(catalog, relic, None) or _shaped(relic_text(catalog, relic), [])


def short_level(catalog: Catalog, trait: Trait, level: Level) -> ShortCard:
    lent = _lending(catalog, level, None if level.whole_team else trait)
    return lent or _shaped(trait_level_text(catalog, trait, level), [])


def _short_card(full: Card) -> ShortCard:
    card = replace(full, explain=whole_text)
    return _shaped(_text(card), _labels(card))


def _shaped(text: Text, labels: list[Text]) -> ShortCard:
    each = [spans_of(label) for label in dict.fromkeys(labels)]
    en, zh = tuple(s for one in each for s in one.en), tuple(s for one in each for s in one.zh)
    return ShortCard(spans_of(text), Spans(en, zh))


def _text(card: Card) -> Text:
    phrases = [*short_phrases(card), preference(card), *limit_phrases(card)]
    said = join([sentence(phrase) for phrase in phrases], SPACE)
    return Text(said.en.replace(") (", "; "), said.zh.replace("）（", "；"))


def _labels(card: Card) -> list[Text]:
    recipe = card.recipe
    mood = recipe.buff_type
    return [
        keyword(BUFF_TYPES[mood], _BUFF_MEANINGS[mood]) if mood else NOTHING,
        _CONSUMABLE if recipe.is_consumable else NOTHING,
        _ATTACK if recipe.is_attack else NOTHING,
        card.family_name(recipe.family) if recipe.family else NOTHING,
    ]


def _lending(catalog: Catalog, lender: Relic | Level, members: Trait | None) -> ShortCard | None:
    cards = [_lent(catalog, entry) for entry in lender.actives + lender.passives]
    if not cards:
        return None
    kind = NOTHING if members is None else say("{name} ", "{name}", name=members.look.name)
    holders = _HOLDERS[lender.holders].fill(kind=kind)
    holders = keyword(holders, lending_phrase(lender, members))
    gifts = []
    for card in cards:
        gift = Text("“{text}”", "“{text}”")
        if card.recipe.in_active_list:
            gift = Text("a top active, “{text}”", "置顶的主动行为“{text}”")
        gifts.append(gift.fill(text=_text(card)))
    opening = capitalized(say("{who}: ", "{who}：", who=holders))
    labels = [label for card in cards for label in _labels(card)] if len(cards) == 1 else []
    return _shaped(join([opening, join(gifts, Text(" and ", "和"))]), labels)


def _lent(catalog: Catalog, entry: Entry) -> Card:
    return Card(catalog, entry.recipe, list(entry.values), explain=whole_text)
