"""When a passive settles, and what the pieces of that moment are called."""

from turnwright.autochess.battle.sides import SELF
from turnwright.autochess.battle.triggers import TIMED, trigger_names
from turnwright.autochess.text.grammar import NOTHING, aside, join, listed, one, say
from turnwright.autochess.text.questions import clauses, narrowed, noun
from turnwright.autochess.text.triggers import TRIGGER_WORDS
from turnwright.autochess.text.voice import YOU, Card, Who
from turnwright.core.text import Text

_OR = Text(" or ", "或")


def moment_words(card: Card) -> Text:
    triggers = card.recipe.triggers
    if not triggers:
        return NOTHING
    who, causes = _watched(card), _causes(card)
    times = [TRIGGER_WORDS[name].card for name in trigger_names(triggers & TIMED)]
    events = trigger_names(triggers & ~TIMED)
    occasions = [who.says(TRIGGER_WORDS[name].card, **causes) for name in events]
    said = listed(occasions, _OR)
    where = card.recipe.watch.where
    if who == YOU and where:
        said = aside(said, [say("if {c}", "需{c}", c=clauses(card, where, YOU))])
    return listed([*times, *([said] if occasions else [])], Text(" and ", "及"))


def subject(card: Card) -> Who:
    side = card.recipe.watch.who
    if side == SELF:
        return YOU
    head = noun(side)
    name = Text(f"that {head.en.removeprefix('other ')}", f"该{head.zh.removeprefix('其他')}")
    return Who(name, side)


def other(card: Card) -> Who:
    names = {TRIGGER_WORDS[name].other for name in trigger_names(card.recipe.triggers & ~TIMED)}
    shared = names.pop() if len(names) == 1 else None
    return Who(shared or Text("the other piece involved", "另一方"))


def _watched(card: Card) -> Who:
    watch = card.recipe.watch
    if watch.who == SELF:
        return YOU
    return Who(narrowed(card, one(noun(watch.who)), watch.where, watch.within_slot))


def _causes(card: Card) -> dict[str, Text]:
    watch = card.recipe.watch
    kind = Text("attack", "攻击") if watch.tag else None
    buff = Text("attack Buff", "攻击Buff") if watch.tag else Text("Buff", "Buff")
    if watch.family:
        kind, buff = card.of_family(watch.family, kind), card.of_family(watch.family, buff)
    links = {
        "via": Text(" with {what}", "通过{what}"),
        "by": Text(" by {what}", "{what}"),
        "of": Text(" from {what}", "{what}的"),
        "to": Text(" to {what}", "因{what}"),
    }
    what = (
        one(kind) if kind else join([Text("an active", "主动行为"), Text("an attack", "攻击")], _OR)
    )
    said = {key: link.fill(what=what) if kind else NOTHING for key, link in links.items()}
    return {**said, "what": what, "buff": one(buff)}
