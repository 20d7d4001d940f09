"""How often a recipe can be used and how long it stays, in full and in short."""

from turnwright.autochess.battle.recipe import NO_SLOT
from turnwright.autochess.text.grammar import COMMA, NOTHING, join, rounds, say, sentence, times
from turnwright.autochess.text.keywords import keyword
from turnwright.autochess.text.voice import Card
from turnwright.core.text import Text

_PER_BATTLE = Text("per battle", "每场战斗")
_STACKS = Text("stacks", "可叠加")
_EACH_COPY = Text("A piece can hold several, and each one works.", "可以同时持有多个，各自生效。")


def limit_phrases(card: Card) -> list[Text]:
    recipe, limit = card.recipe, card.recipe.limit
    said = []
    if limit.uses_slot != NO_SLOT:
        said.append(_uses(card))
    if limit.once_each:
        each_round = Text(" each round", "每轮") if limit.refills_each_round else NOTHING
        only = NOTHING if card.is_short else Text("only ", "对")
        said.append(say("{o}once per target{r}", "{r}{o}每个目标限1次", o=only, r=each_round))
    cooldown = card.term(limit.cooldown_slot, 0)
    if cooldown != 0:
        every = say("once every {every}", "每{every}限1次", every=rounds(cooldown))
        every = Text("once per round", "每轮限1次") if cooldown == 1 else every
        said.append(_either(card, every, say("cooldown {n}", "冷却{n}", n=cooldown)))
    if recipe.lasts_slot != NO_SLOT and not card.is_quoted:
        lasts = Text("this is removed after {n}", "此行为在{n}后移除")
        lasts = Text("gone after {n}", "{n}后移除") if card.is_short else lasts
        lasts = Text("lasts {n}", "持续{n}") if recipe.is_buff else lasts
        said.append(lasts.fill(n=rounds(card.term(recipe.lasts_slot))))
    if recipe.stacks:
        said.append(card.explained(_STACKS, _EACH_COPY))
    return said


def _either(card: Card, full: Text, short: Text) -> Text:
    return keyword(short, sentence(full)) if card.is_short else full


def _uses(card: Card) -> Text:
    limit, period = card.recipe.limit, _period(card)
    n = card.term(limit.uses_slot)
    uses = say("{times} {period}", "{period}限{times}", times=times(n), period=period)
    short = say("{n} use{s}", "限{n}次", n=n, s="" if n == 1 else "s")
    short = short if period == _PER_BATTLE else uses
    if limit.vanishes:
        uses = join([uses, Text("then this is removed", "用尽后移除")], COMMA)
        short = join([short, Text("then gone", "用尽移除")], COMMA)
    if card.recipe.is_buff and limit.vanishes and not limit.refills_each_round:
        # Each application starts afresh, so "per battle" would mislead.
        uses = say("ends after it works {t}", "生效{n}次后消失", t=times(n), n=n)
    return uses if short == uses else _either(card, uses, short)


def _period(card: Card) -> Text:
    limit = card.recipe.limit
    if limit.refills_each_round:
        return Text("per round", "每轮")
    in_shop = Text("per run", "每局") if limit.for_run else Text("per day", "每天")
    in_both = say("per battle, and {shop} in the shop", "每场战斗及商店中{shop}各", shop=in_shop)
    return card.period(_PER_BATTLE, in_shop, in_both)
