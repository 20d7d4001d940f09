"""When a passive settles, and what the pieces of that moment are called."""

from turnwright.autochess.battle import sides
from turnwright.autochess.battle.recipe import NO_SLOT
from turnwright.autochess.battle.triggers import (
    ACTION,
    BATTLE_START,
    BETWEEN_BATTLES,
    DIED,
    KILLED,
    SETTLED,
    WITHOUT_SUBJECT,
    trigger_names,
)
from turnwright.autochess.battle.verbs.values import Modify
from turnwright.autochess.text import questions  # A condition may name these pieces in turn.
from turnwright.autochess.text.grammar import NOTHING, SPACE, aside, join, listed, one, say
from turnwright.autochess.text.places import card_noun, is_apart, kind_of, whereabouts
from turnwright.autochess.text.triggers import TRIGGER_WORDS
from turnwright.autochess.text.voice import YOU, Card, Who
from turnwright.core.text import Text

_OR = Text(" or ", "或")
_TAGS = {"attack": Text("attack", "攻击"), "consumable": Text("consumable", "消耗品")}
_LINKS = {
    "via": Text(" with {what}", "通过{what}"),
    "by": Text(" by {what}", "{what}"),
    "of": Text(" from {what}", "{what}的"),
    "to": Text(" to {what}", "因{what}"),
}
# What stands for the cause where any will do.
_ANY_CAUSE = {
    **dict.fromkeys(_LINKS, NOTHING),
    "what": Text("an active or an attack", "主动行为或攻击"),
    "buff": Text("a Buff", "Buff"),
    "card": Text("a new card", "新卡牌"),
    "effect": Text("a passive or a Buff", "被动或Buff"),
}


def moment_words(card: Card) -> Text:
    triggers = card.recipe.triggers
    if not triggers:
        return NOTHING
    who, cause = _watched(card), causes(card)
    times = [TRIGGER_WORDS[name].card for name in trigger_names(triggers & WITHOUT_SUBJECT)]
    events = trigger_names(triggers & ~WITHOUT_SUBJECT)
    occasions = [who.says(TRIGGER_WORDS[name].card, **cause) for name in events]
    said = listed(occasions, _OR)
    where = card.recipe.watch.where
    if who == YOU and where:
        said = aside(said, [say("if {c}", "需{c}", c=questions.clauses(card, where, YOU))])
    return listed([*times, *([said] if occasions else [])], Text(" and ", "及"))


def quoted_moments(triggers: int) -> Text:
    """Other cards' moments, as those cards print them: `“when you die”`."""
    moments = [YOU.says(TRIGGER_WORDS[name].card, **_ANY_CAUSE) for name in trigger_names(triggers)]
    return listed([say("“{m}”", "“{m}”", m=moment) for moment in moments], _OR)


def role(card: Card, name: str, target: Who | None = None) -> Who:
    if name == "target":
        return target or card.target
    return {"self": YOU, "subject": subject(card), "other": other(card)}[name]


def subject(card: Card) -> Who:
    side = card.recipe.watch.who
    if side == sides.SELF:
        return YOU
    head = card_noun(card, side, is_apart=is_apart(card.recipe.watch.area) or not side & sides.SELF)
    return Who(say("that {head}", "该{head}", head=head), side)


def other(card: Card) -> Who:
    events = card.recipe.triggers & ~WITHOUT_SUBJECT
    if card.recipe.is_consumable or (events and not events & ~BETWEEN_BATTLES):
        return subject(card)
    names = {TRIGGER_WORDS[name].other for name in trigger_names(events)}
    shared = names.pop() if len(names) == 1 else None
    return Who(shared or Text("the other piece involved", "另一方"))


def is_dead(card: Card, side: int) -> bool:
    """Whether the moment itself says that the subject, or the other, has fallen."""
    return (card.recipe.triggers, side) in ((DIED, sides.SUBJECT), (KILLED, sides.OTHER))


def may_be_dead(card: Card) -> bool:
    """Whether the holder may be among the fallen as the card settles."""
    return bool(card.recipe.triggers & (DIED | SETTLED) and card.recipe.watch.who & sides.SELF)


def is_ongoing(card: Card) -> bool:
    """Whether all that the card does is to keep results up, action after action."""
    recipe = card.recipe
    if recipe.triggers & ~BATTLE_START != ACTION:
        return False
    is_limited = (recipe.limit.uses_slot, recipe.limit.cooldown_slot) != (NO_SLOT, NO_SLOT)
    return not is_limited and all(
        isinstance(step.verb, Modify) and not step.verb.rule.accumulates for step in recipe.steps
    )


def _watched(card: Card) -> Who:
    watch = card.recipe.watch
    if watch.who == sides.SELF:
        return YOU
    kind, where = kind_of(card, watch.where)
    head = one(card_noun(card, watch.who, False, kind, is_apart(watch.area)))
    place = whereabouts(card, watch.area, watch.within_slot)
    return Who(questions.narrowed(card, head, where, place))


def causes(card: Card) -> dict[str, Text]:
    watch = card.recipe.watch
    tag = _TAGS.get(watch.tag, NOTHING)

    def caused(thing: Text) -> Text:
        return card.of_family(watch.family, thing) if watch.family else thing

    said = dict(_ANY_CAUSE)
    if watch.tag or watch.family:
        what = one(caused(tag) if watch.tag else card.of_family(watch.family))
        said |= {key: link.fill(what=what) for key, link in _LINKS.items()}
        buff = one(caused(join([tag, Text("Buff", "Buff")], SPACE)))
        said |= {"what": what, "effect": what, "card": what, "buff": buff}
    if watch.answered:
        effect = caused(tag if watch.tag else Text("effect", "效果"))
        said["effect"] = one(join([quoted_moments(watch.answered), effect], SPACE))
    return said
