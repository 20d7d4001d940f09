"""Card text, written from the same objects that the battle runs."""

from functools import lru_cache

from turnwright.autochess.battle.catalog import Catalog, Entry, Level, Relic, Trait
from turnwright.autochess.battle.recipe import NO_SLOT, Recipe
from turnwright.autochess.text.aims import GIVER
from turnwright.autochess.text.grammar import (
    NOTHING,
    SPACE,
    aside,
    join,
    listed,
    rounds,
    say,
    sentence,
    times,
)
from turnwright.autochess.text.names import quoted
from turnwright.autochess.text.questions import clauses, narrowed
from turnwright.autochess.text.steps import step_phrases
from turnwright.autochess.text.voice import IT, Card
from turnwright.core.text import Text

_MOST_REMEMBERED = 2048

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
    card = Card.of(catalog, recipe, terms)
    written, key = _written_from(id(catalog)), (id(recipe), *card.values)
    if (found := written.get(key)) is None:
        if len(written) >= _MOST_REMEMBERED:
            written.clear()
        found = written[key] = card, _whole_text(card)
    return found[1]


@lru_cache(maxsize=4)
def _written_from(_catalog_id: int) -> dict[tuple[object, ...], tuple[Card, Text]]:
    """Each view shows the same cards again. A kept `Card` keeps the ids in its key unique."""
    return {}


def _whole_text(card: Card) -> Text:
    said = _own_text(card)
    buffs = [buff for buff in card.mentions if buff.recipe is not card.recipe]
    return join([said, *(_quote(buff.recipe, _own_text(buff)) for buff in buffs)], SPACE)


def relic_text(catalog: Catalog, relic: Relic) -> Text:
    if not relic.actives + relic.passives:
        return sentence(Text("does nothing, but counts as a relic", "没有效果，但算作一件遗物"))
    return _lending(catalog, relic, NOTHING)


def trait_level_text(catalog: Catalog, trait: Trait, level: Level) -> Text:
    """What the level lends, and to whom. It leaves out the count that it needs."""
    if not level.actives + level.passives:
        return sentence(Text("no effect", "没有效果"))
    members = say("{name} ", "{name}", name=quoted(trait.look.name))
    return _lending(catalog, level, NOTHING if level.whole_team else members)


def _lending(catalog: Catalog, lender: Relic | Level, kind: Text) -> Text:
    entries = lender.actives + lender.passives
    names = listed([quoted(entry.recipe.look.name) for entry in entries], Text(" and ", "和"))
    said = [sentence(HOLDER_WORDS[lender.holders].fill(kind=kind, what=names))]
    if lender.actives:
        said.append(sentence(Text("new actives go on top", "新的主动行为置于列表顶部")))
    return join([*said, *(_lent(catalog, entry) for entry in entries)], SPACE)


def _lent(catalog: Catalog, entry: Entry) -> Text:
    terms = dict(zip(entry.recipe.terms, entry.values, strict=True))
    return _quote(entry.recipe, card_text(catalog, entry.recipe, terms))


def _quote(recipe: Recipe, text: Text) -> Text:
    """Brackets show that "you" is now whoever holds the quoted card."""
    return say("[{name}: {text}]", "【{name}：{text}】", name=recipe.look.name, text=text)


def _own_text(card: Card) -> Text:
    phrases = [_labels(card), *step_phrases(card), _preference(card), *_limits(card)]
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


def _preference(card: Card) -> Text:
    prefers = card.recipe.prefers
    if prefers is None:
        return NOTHING
    if prefers.giver:
        needs = clauses(card, prefers.where, IT)
        whom = aside(GIVER.name, [say("if {c}", "需{c}", c=needs)] if prefers.where else [])
    else:
        whom = narrowed(card, Text("enemies", "敌人"), prefers.where, plural=True)
    return say("when choosing an enemy, you prefer {whom}", "选择敌人时，优先选择{whom}", whom=whom)


def _period(card: Card) -> Text:
    limit = card.recipe.limit
    if limit.refills_each_round:
        return Text("per round", "每轮")
    in_shop = Text("per run", "每局") if limit.for_run else Text("per day", "每天")
    in_both = say("per battle, and {shop} in the shop", "每场战斗及商店中{shop}各", shop=in_shop)
    return card.period(Text("per battle", "每场战斗"), in_shop, in_both)


def _limits(card: Card) -> list[Text]:
    recipe, limit = card.recipe, card.recipe.limit
    said = []
    if limit.uses_slot != NO_SLOT:
        n = card.term(limit.uses_slot)
        uses = say("{times} {period}", "{period}限{times}", times=times(n), period=_period(card))
        gone = Text("then this is removed", "用尽后移除") if limit.vanishes else NOTHING
        if recipe.is_buff and limit.vanishes and not limit.refills_each_round:
            # Each application starts afresh, so "per battle" would mislead.
            said.append(say("ends after it works {t}", "生效{n}次后消失", t=times(n), n=n))
        else:
            said.append(join([uses, gone], Text(", ", "，")))
    if limit.once_each:
        each_round = Text(" each round", "每轮") if limit.refills_each_round else NOTHING
        said.append(say("only once per target{r}", "{r}对每个目标限1次", r=each_round))
    cooldown = card.term(limit.cooldown_slot, 0)
    if cooldown == 1:
        said.append(Text("once per round", "每轮限1次"))
    elif cooldown != 0:
        said.append(say("once every {every}", "每{every}限1次", every=rounds(cooldown)))
    if recipe.lasts_slot != NO_SLOT and not card.is_quoted:
        lasts = Text("this is removed after {n}", "此行为在{n}后移除")
        lasts = Text("lasts {n}", "持续{n}") if recipe.is_buff else lasts
        said.append(lasts.fill(n=rounds(card.term(recipe.lasts_slot))))
    if recipe.stacks:
        said.append(Text("stacks", "可叠加"))
    return said
