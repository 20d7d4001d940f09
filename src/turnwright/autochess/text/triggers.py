"""Each trigger's words: for the editor, the reference and the card."""

from dataclasses import dataclass

from turnwright.core.text import Text


@dataclass(frozen=True)
class TriggerWords:
    """On a `card`, `{via}`, `{by}` and `{of}` name the cause, if it matters."""

    label: Text
    help: Text
    card: Text
    other: Text | None = None  # the second piece of an event


_ITS_TARGET = Text("its target", "其目标")
_ATTACKER = Text("the attacker", "伤害来源")
TRIGGER_WORDS = {
    "battle_start": TriggerWords(
        Text("Battle start", "战斗开始"),
        Text("Once, before the first round.", "第一轮开始之前，仅一次。"),
        Text("at the start of battle", "战斗开始时"),
    ),
    "round_start": TriggerWords(
        Text("Round start", "每轮开始"),
        Text(
            "As each round begins, after its actions are counted.",
            "每轮开始时，在行动次数确定之后。",
        ),
        Text("at the start of each round", "每轮开始时"),
    ),
    "first_action": TriggerWords(
        Text("First action", "首次行动"),
        Text("As the holder's first action of a round begins.", "持有者每轮的首次行动开始时。"),
        Text("before your first action each round", "每轮首次行动前"),
    ),
    "action": TriggerWords(
        Text("Action", "每次行动"),
        Text("As each of the holder's actions begins.", "持有者的每次行动开始时。"),
        Text("before each of your actions", "每次行动前"),
    ),
    "round_end": TriggerWords(
        Text("Round end", "每轮结束"),
        Text("As each round ends, before durations drop.", "每轮结束时，在持续轮数减少之前。"),
        Text("at the end of each round", "每轮结束时"),
    ),
    "before_use": TriggerWords(
        Text("Before use", "使用前"),
        Text(
            "Window: the subject is about to use an active or an attack. The other is its first "
            "target.",
            "窗口：主体即将使用主动行为或攻击。另一方是它的第一个目标。",
        ),
        Text("before {who} use{s} {what}", "{who}使用{what}前"),
        _ITS_TARGET,
    ),
    "targeted": TriggerWords(
        Text("Targeted", "被选为目标"),
        Text(
            "Window: the subject is a target of an active or an attack. The other is the user.",
            "窗口：主体被主动行为或攻击选为目标。另一方是使用者。",
        ),
        Text("when {who} {is} targeted by {what}", "{who}成为{what}的目标时"),
        Text("its user", "使用者"),
    ),
    "used": TriggerWords(
        Text("Used", "使用后"),
        Text(
            "The subject has used an active or an attack. The other is its first target.",
            "主体使用了主动行为或攻击。另一方是它的第一个目标。",
        ),
        Text("after {who} use{s} {what}", "{who}使用{what}后"),
        _ITS_TARGET,
    ),
    "hit": TriggerWords(
        Text("Hit", "命中"),
        Text(
            "The subject has dealt damage, even to a shield. The other is the victim.",
            "主体造成了伤害，打在护盾上也算。另一方是受害者。",
        ),
        Text("after {who} deal{s} damage{via}", "{who}{via}造成伤害后"),
        Text("the victim", "受伤者"),
    ),
    "damaged": TriggerWords(
        Text("Damaged", "受到伤害"),
        Text(
            "The subject has taken damage, even on its shield. The other is the dealer.",
            "主体受到了伤害，打在护盾上也算。另一方是伤害来源。",
        ),
        Text("after {who} take{s} damage{of}", "{who}受到{of}伤害后"),
        _ATTACKER,
    ),
    "healed": TriggerWords(
        Text("Healed", "受到治疗"),
        Text(
            "The subject has regained hp. The other is the healer.",
            "主体回复了生命。另一方是治疗者。",
        ),
        Text("after {who} {is} healed{by}", "{who}受到{of}治疗后"),
        Text("the healer", "治疗者"),
    ),
    "shield_broken": TriggerWords(
        Text("Shield broken", "护盾破碎"),
        Text(
            "Damage has used up the subject's shield. The other is the dealer.",
            "主体的护盾被打光。另一方是伤害来源。",
        ),
        Text("after {who} lose{s} all shield{to}", "{who}的护盾被{by}击破后"),
        _ATTACKER,
    ),
    "moved": TriggerWords(
        Text("Moved", "移动过"),
        Text(
            "The subject has changed cells. The other is whoever moved it.",
            "主体换了格子。另一方是移动它的棋子。",
        ),
        Text("after {who} move{s} or {is} moved{by}", "{who}{via}发生位移后"),
        Text("the piece that caused the move", "造成位移者"),
    ),
    "buffed": TriggerWords(
        Text("Buffed", "获得 Buff"),
        Text(
            "The subject has been given a Buff, or had one renewed. The other is the giver.",
            "主体获得或刷新了 Buff。另一方是施加者。",
        ),
        Text("after {who} gain{s} {buff}", "{who}获得{buff}后"),
        Text("that Buff's giver", "该Buff的施加者"),
    ),
    "summoned": TriggerWords(
        Text("Summoned", "被召唤"),
        Text(
            "The subject has been summoned. The other is the summoner.",
            "主体被召唤出来。另一方是召唤者。",
        ),
        Text("after {who} {is} summoned{by}", "{who}被{by}召唤后"),
        Text("the summoner", "召唤者"),
    ),
    "killed": TriggerWords(
        Text("Killed", "击杀"),
        Text(
            "The subject has killed an enemy. The other is the victim.",
            "主体击杀了敌人。另一方是阵亡者。",
        ),
        Text("after {who} kill{s} a foe{via}", "{who}{via}击杀对手后"),
        Text("the victim", "被击杀者"),
    ),
    "died": TriggerWords(
        Text("Died", "阵亡"),
        Text(
            "The subject has died. The other dealt the last blow.",
            "主体阵亡。另一方是造成最后一击的棋子。",
        ),
        Text("when {who} die{s}{of}", "{who}{to}阵亡时"),
        Text("the killer", "击杀者"),
    ),
}
