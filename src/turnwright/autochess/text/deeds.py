"""What each verb does, in words."""

from turnwright.autochess.battle.recipe import NO_SLOT
from turnwright.autochess.battle.sides import SELF
from turnwright.autochess.battle.triggers import TIMED
from turnwright.autochess.battle.verbs import buffs, editing, health, motion, turns, values
from turnwright.autochess.battle.verbs.base import Verb
from turnwright.autochess.text import list_deeds, value_deeds
from turnwright.autochess.text.amounts import amount_words
from turnwright.autochess.text.grammar import NOTHING, aside, cells, counted, one, say
from turnwright.autochess.text.names import quoted
from turnwright.autochess.text.voice import YOU, Card, Who, Words
from turnwright.core.text import Text

_GROWS = Text("this behavior gains “{what}”", "此行为获得“{what}”")
_WAIT = Text("do nothing", "什么也不做")
# Done to another piece, and done to the holder where that reads differently.
VERB_WORDS: dict[str, tuple[Text, Text | None]] = {
    "damage": (
        Text("deal {n} damage to {who}", "对{who}造成{n}点伤害"),
        Text("take {n} damage", "受到{n}点伤害"),
    ),
    "heal": (
        Text("restore {n} HP to {who}", "为{who}回复{n}点生命"),
        Text("regain {n} HP", "回复{n}点生命"),
    ),
    "shield": (
        Text("give {n} shield to {who}", "使{who}获得{n}点护盾"),
        Text("gain {n} shield", "获得{n}点护盾"),
    ),
    "move": (
        Text("make {who} move {n} {way} its nearest foe", "使{who}{way}其最近的对手移动{n}"),
        Text("move {n} {way} the nearest enemy", "{way}最近的敌人移动{n}"),
    ),
    "leap": (Text("leap to the far side of {who}", "跳到{who}身旁最远的空格"), None),
    "push": (Text("push {who} back {n}", "将{who}击退{n}"), None),
    "pull": (Text("pull {who} {n}", "将{who}{n}"), None),
    "swap": (Text("swap places with {who}", "与{who}交换位置"), None),
    "summon": (Text("summon {what} near {who}", "在{who}附近召唤{what}"), None),
    "buff": (
        Text("apply {what}{lasts} to {who}", "对{who}施加{what}{lasts}"),
        Text("gain {what}{lasts}", "获得{what}{lasts}"),
    ),
    "wait": (_WAIT, None),
    "cleanse": (
        Text("remove all {what} from {who}", "清除{who}的所有{what}"),
        Text("lose all your {what}", "清除自身的所有{what}"),
    ),
    "trigger": (
        Text("set off every {what} on {who}", "立即触发{who}身上的所有{what}"),
        None,
    ),
    "insert": (
        Text("add {what} to {place}", "将{what}加入{place}"),
        None,
    ),
    "replace": (Text("replace {entry} with {what}", "将{entry}替换为{what}"), None),
    "copy": (Text("copy {entry} to {place}", "将{entry}复制到{place}"), None),
    "reorder": (Text("move {entry} to {place}", "将{entry}移到{place}"), None),
    "grant": (
        Text("give {n} to {who}, taken {when}", "使{who}{when}额外行动{n}"),
        Text("take {n} {when}", "{when}额外行动{n}"),
    ),
    "steal": (
        Text(
            "steal one of this round's actions from {who}, and take it at once",
            "偷走{who}本轮的下一次行动，并立即行动一次",
        ),
        None,
    ),
    "delay": (
        Text("make {who} act last this round", "将{who}本轮剩余的行动推迟到最后"),
        Text("take your remaining actions last this round", "将自身本轮剩余的行动推迟到最后"),
    ),
    "modify": (
        Text("give “{what}” to {who}", "使{who}获得“{what}”"),
        Text("gain “{what}”", "获得“{what}”"),
    ),
    "adjust": (Text("{what}", "{what}"), None),
}
VERB_WORDS["control"] = VERB_WORDS["buff"]


def deed_words(card: Card, verb: Verb, who: Who) -> Text:
    to_other, to_self = VERB_WORDS[verb.name]
    slots, notes = _words(card, verb, who)
    if isinstance(verb, values.Modify) and verb.scope == values.THIS_BEHAVIOR:
        return aside(_GROWS.fill(**slots), notes)
    if isinstance(verb, buffs.Wait) and not card.recipe.is_buff:
        return Text("wait", "原地等待")
    if who != YOU or to_self is None:
        return aside(who.says(to_other, **slots), notes)
    # Chinese would take the watched piece for the subject.
    if card.recipe.watch.who != SELF and YOU.name.zh not in to_self.zh:
        to_self = Text(to_self.en, YOU.name.zh + to_self.zh)
    return aside(who.says(to_self, **slots), notes)


def _words(card: Card, verb: Verb, who: Who) -> Words:
    match verb:
        case health.HealthVerb():
            n, note = amount_words(card, verb.amount)
            pierces = isinstance(verb, health.Damage) and verb.pierces
            return {"n": n}, [note, Text("ignores shields", "无视护盾") if pierces else NOTHING]
        case motion.Slide():
            return _slide(card, verb), []
        case motion.Summon():
            return _summon(card, verb)
        case turns.Grant():
            n_actions = counted(card.term(verb.actions_slot), "extra action", "extra actions", "次")
            late = Text("at the end of this round", "在本轮最后")
            return {"n": n_actions, "when": Text("at once", "立即") if verb.at_once else late}, []
        case buffs.Cleanse(family=""):
            banes = Text("banes and control", "减益和控制")
            return {"what": banes if verb.banes else Text("boons", "增益")}, []
        case buffs.Cleanse():
            what = card.of_family(verb.family, Text("Buffs", "Buff"))
            return {"what": what}, []
        case buffs.Trigger():
            return {"what": _set_off(card, verb.family)}, []
        case buffs.Buff():
            return list_deeds.buff_words(card, verb)
        case editing.Insert() | editing.EntryVerb():
            return list_deeds.edit_words(card, verb, who)
        case values.Modify():
            return value_deeds.modify_words(card, verb, who)
        case values.Adjust():
            return value_deeds.adjust_words(card, verb)
    return {}, []


def _set_off(card: Card, family: str) -> Text:
    what = card.of_family(family)
    members = [recipe for recipe in card.catalog.recipes.values() if recipe.family == family]
    if all(recipe.triggers & TIMED for recipe in members):
        return what
    return say("timed {what}", "定时{what}", what=what)


def _slide(card: Card, verb: motion.Slide) -> dict[str, object]:
    n = cells(card.term(verb.cells_slot))
    if isinstance(verb, motion.Move):
        return {"n": n, "way": Text("toward", "向") if verb.toward else Text("away from", "背向")}
    if isinstance(verb, motion.Pull):
        closer = say("up to {n} closer", "拉近至多{n}", n=n)
        return {"n": Text("next to you", "拉到身边") if verb.cells_slot == NO_SLOT else closer}
    return {"n": n}


def _summon(card: Card, verb: motion.Summon) -> Words:
    piece, count = card.catalog.pieces[verb.piece_id], card.term(verb.count_slot)
    hp, note = (piece.max_hp, NOTHING) if verb.hp is None else amount_words(card, verb.hp, "X")
    name = quoted(piece.look.name)
    # A name's plural cannot be guessed.
    some = one(name).en if count == 1 else f"{count} {name.en} pieces"
    what = say(
        "{some} with {hp} HP", "{n}名{hp}点生命的{name}", some=some, hp=hp, n=count, name=name
    )
    return {"what": what}, [note]
