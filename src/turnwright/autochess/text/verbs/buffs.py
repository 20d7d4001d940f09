"""The words of the verbs that give Buffs, remove them and set them off."""

from turnwright.autochess.battle.triggers import TIMED
from turnwright.autochess.battle.verbs import buffs, setting_off
from turnwright.autochess.text.grammar import NOTHING, SPACE, Number, join, rounds, say, sentence
from turnwright.autochess.text.keywords import keyed, keyword
from turnwright.autochess.text.moments import quoted_moments
from turnwright.autochess.text.verbs.editing import keeping, lifetime, placed_card
from turnwright.autochess.text.verbs.wording import Wording
from turnwright.autochess.text.voice import Card, Who, Words
from turnwright.core.text import Text


def _for_rounds(count: Number | None) -> Text:
    return NOTHING if count is None else say(" for {n}", "，持续{n}", n=rounds(count))


def _buff(card: Card, verb: buffs.Buff, who: Who) -> Words:
    buff, notes = placed_card(card, verb.blueprint)
    card.mention(buff)
    lasts = _for_rounds(lifetime(card, verb.rounds_slot, buff))
    return {"what": card.name_of(buff.recipe.id), "lasts": lasts}, [
        *notes,
        keeping(card, verb.for_run),
    ]


def _short_buff(card: Card, verb: buffs.Buff, who: Who) -> Words:
    buff, notes = placed_card(card, verb.blueprint)
    name, n = buff.recipe.look.name, lifetime(card, verb.rounds_slot, buff)
    meaning = NOTHING if card.explain is None else card.explain(buff)
    if n is not None:
        name = say("{name} {n}", "{name}{n}轮", name=name, n=n)
        meaning = join([meaning, sentence(say("lasts {n}", "持续{n}", n=rounds(n)))], SPACE)
    # A boon for an enemy must not pass for the holder's own.
    is_bare = who.is_understood and buff.recipe.buff_type != "boon"
    to = NOTHING if is_bare else who.says(Text(" to {who}", "对{who}施加"))
    return {"what": keyword(name, meaning), "to": to}, [*notes, keeping(card, verb.for_run)]


def _cleanse(card: Card, verb: buffs.Cleanse, who: Who) -> Words:
    if verb.family:
        return {"what": card.of_family(verb.family, Text("Buffs", "Buff"))}, []
    banes = Text("banes and control", "减益和控制")
    return {"what": banes if verb.banes else Text("boons", "增益")}, []


def _trigger(card: Card, verb: setting_off.Trigger, who: Who) -> Words:
    if verb.triggers != TIMED or not verb.family:
        effect = Text("effect", "效果")
        what = card.of_family(verb.family, effect) if verb.family else effect
        return {"what": join([quoted_moments(verb.triggers), what], SPACE)}, []
    what = card.of_family(verb.family)
    if not all(recipe.triggers & TIMED for recipe in card.catalog.family(verb.family)):
        what = say("timed {what}", "定时{what}", what=what)
    return {"what": what}, []


_SET_OFF = Text(
    "Each one works now, as well as at its usual time.", "使其立即生效一次，不影响原本的时机。"
)
_BUFF = Wording(
    Text("apply {what}{lasts} to {who}", "对{who}施加{what}{lasts}"),
    Text("gain {what}{lasts}", "获得{what}{lasts}"),
    slots=_buff,
    short=Wording(Text("{what}{to}", "{to}{what}"), Text("gain {what}", "获得{what}"), _short_buff),
)
WORDING = {
    "buff": _BUFF,
    "control": _BUFF,
    "wait": Wording(Text("do nothing", "什么也不做")),
    "cleanse": Wording(
        Text("remove all {what} from {who}", "清除{who}的所有{what}"),
        Text("lose all your {what}", "清除自身的所有{what}"),
        slots=_cleanse,
        short=Wording(
            Text("clear {what} from {who}", "清除{who}的{what}"),
            Text("clear your {what}", "清除自身的{what}"),
            slots=_cleanse,
        ),
    ),
    "trigger": Wording(
        Text("set off every {what} on {who}", "立即触发{who}身上的所有{what}"),
        slots=_trigger,
        short=Wording(
            keyed("[set off] each {what} on {who}", "[触发]{who}的{what}", _SET_OFF), slots=_trigger
        ),
    ),
}
