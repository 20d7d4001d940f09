"""Card text, written from the same objects that the battle runs."""

from turnwright.autochess.battle.catalog import Catalog, Entry, Relic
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
)
from turnwright.autochess.text.names import quoted
from turnwright.autochess.text.questions import clauses, narrowed
from turnwright.autochess.text.steps import step_phrases
from turnwright.autochess.text.voice import Card, Who
from turnwright.core.text import Text

BUFF_TYPES = {
    "boon": Text("Boon", "增益"),
    "bane": Text("Bane", "减益"),
    "control": Text("Control", "控制"),
}
HOLDER_WORDS = {
    "all": Text("each of your pieces gains {what}", "己方每枚棋子获得{what}"),
    "front": Text("your frontmost pieces gain {what}", "己方最前排的棋子获得{what}"),
    "back": Text("your rearmost pieces gain {what}", "己方最后排的棋子获得{what}"),
    "toughest": Text(
        "your piece with the most max HP gains {what} (all, if tied)",
        "己方生命上限最高的棋子获得{what}（并列则都获得）",
    ),
    "fastest": Text(
        "your fastest piece gains {what} (all, if tied)",
        "己方速度最快的棋子获得{what}（并列则都获得）",
    ),
}


def card_text(catalog: Catalog, recipe: Recipe, terms: dict[str, int] | None = None) -> Text:
    """`terms` replaces the recipe's own numbers. "You" is the piece that holds the card."""
    card = Card.of(catalog, recipe, terms)
    said = _own_text(card)
    explained = [
        _quote(buff.recipe, _own_text(buff)) for buff in card.mentions if buff.recipe is not recipe
    ]
    return join([said, *explained], SPACE)


def relic_text(catalog: Catalog, relic: Relic) -> Text:
    entries = relic.actives + relic.passives
    if not entries:
        return sentence(Text("does nothing, but counts as a relic", "没有效果，但算作一件遗物"))
    names = listed([quoted(entry.recipe.look.name) for entry in entries], Text(" and ", "和"))
    said = [sentence(HOLDER_WORDS[relic.holders].fill(what=names))]
    if relic.actives:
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
        needs = clauses(card, prefers.where, Who(Text("it", "其")))
        whom = aside(GIVER.name, [say("if {c}", "需{c}", c=needs)] if prefers.where else [])
    else:
        whom = narrowed(card, Text("enemies", "敌人"), prefers.where, NO_SLOT, True)
    return say("when choosing an enemy, you prefer {whom}", "选择敌人时，优先选择{whom}", whom=whom)


def _limits(card: Card) -> list[Text]:
    recipe, limit = card.recipe, card.recipe.limit
    period = (
        Text("per round", "每轮") if limit.refills_each_round else Text("per battle", "每场战斗")
    )
    said = []
    if limit.uses_slot != NO_SLOT:
        n = card.term(limit.uses_slot)
        times = Text("once" if n == 1 else "twice" if n == 2 else f"{n} times", f"限{n}次")
        uses = say("{times} {period}", "{period}{times}", times=times, period=period)
        gone = Text("then this is removed", "用尽后移除") if limit.vanishes else NOTHING
        if recipe.is_buff and limit.vanishes and not limit.refills_each_round:
            # Each application starts afresh, so "per battle" would mislead.
            said.append(say("ends after it works {t}", "生效{n}次后消失", t=times, n=n))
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
