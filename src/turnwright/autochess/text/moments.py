"""When a passive settles, and what the pieces of that moment are called."""

from turnwright.autochess.battle.sides import SELF
from turnwright.autochess.battle.triggers import trigger_names
from turnwright.autochess.text.grammar import NOTHING, aside, join, listed, one, say
from turnwright.autochess.text.questions import clauses, narrowed, noun
from turnwright.autochess.text.voice import YOU, Card, Who
from turnwright.core.text import Text

_OR = Text(" or ", "或")
TIMES = {
    "battle_start": Text("at the start of battle", "战斗开始时"),
    "round_start": Text("at the start of each round", "每轮开始时"),
    "first_action": Text("before your first action each round", "每轮首次行动前"),
    "action": Text("before each of your actions", "每次行动前"),
    "round_end": Text("at the end of each round", "每轮结束时"),
}
_ITS_TARGET = Text("its target", "其目标")
_ATTACKER = Text("the attacker", "伤害来源")
# The moment, and the second piece in it. `{via}`, `{by}` and `{of}` name the cause, if it matters.
OCCASIONS = {
    "before_use": (Text("before {who} use{s} {what}", "{who}使用{what}前"), _ITS_TARGET),
    "targeted": (
        Text("when {who} {is} targeted by {what}", "{who}成为{what}的目标时"),
        Text("its user", "使用者"),
    ),
    "used": (Text("after {who} use{s} {what}", "{who}使用{what}后"), _ITS_TARGET),
    "hit": (
        Text("after {who} deal{s} damage{via}", "{who}{via}造成伤害后"),
        Text("the victim", "受伤者"),
    ),
    "damaged": (Text("after {who} take{s} damage{of}", "{who}受到{of}伤害后"), _ATTACKER),
    "healed": (
        Text("after {who} {is} healed{by}", "{who}受到{of}治疗后"),
        Text("the healer", "治疗者"),
    ),
    "shield_broken": (
        Text("after {who} lose{s} all shield{to}", "{who}的护盾被{by}击破后"),
        _ATTACKER,
    ),
    "moved": (
        Text("after {who} move{s} or {is} moved{by}", "{who}{via}发生位移后"),
        Text("the piece that caused the move", "造成位移者"),
    ),
    "buffed": (
        Text("after {who} gain{s} {buff}", "{who}获得{buff}后"),
        Text("that Buff's giver", "该Buff的施加者"),
    ),
    "summoned": (
        Text("after {who} {is} summoned{by}", "{who}被{by}召唤后"),
        Text("the summoner", "召唤者"),
    ),
    "killed": (
        Text("after {who} kill{s} a foe{via}", "{who}{via}击杀对手后"),
        Text("the victim", "被击杀者"),
    ),
    "died": (Text("when {who} die{s}{of}", "{who}{to}阵亡时"), Text("the killer", "击杀者")),
}


def moment_words(card: Card) -> Text:
    names = trigger_names(card.recipe.triggers)
    if not names:
        return NOTHING
    who, causes = _watched(card), _causes(card)
    times = [TIMES[name] for name in names if name in TIMES]
    occasions = [who.says(OCCASIONS[name][0], **causes) for name in names if name not in TIMES]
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
    names = {OCCASIONS[n][1] for n in trigger_names(card.recipe.triggers) if n in OCCASIONS}
    return Who(names.pop() if len(names) == 1 else Text("the other piece involved", "另一方"))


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
