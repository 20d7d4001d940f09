"""Each trigger's words: for the editor, the reference and the card."""

from dataclasses import dataclass

from turnwright.autochess.text.grammar import NOTHING
from turnwright.core.text import Text


@dataclass(frozen=True)
class TriggerWords:
    """On a `card`, `{via}`, `{by}` and `{of}` name the cause, if it matters."""

    label: Text
    help: Text
    card: Text
    other: Text | None = None  # the second piece of an event
    short: Text | None = None  # the keyword for the holder's own event
    note: Text = NOTHING  # what that keyword explains, beyond `card`


_ON_SHIELDS = Text("Damage to a shield counts.", "打在护盾上也算。")
_ANY_DAMAGE = Text("It is asked for each damage as it lands.", "每一次伤害落下时都会判定。")
_IS_FREE = Text("It does not use the action up.", "不占用这次行动。")
_ITS_TARGET = Text("its target", "其目标")
_ATTACKER = Text("the attacker", "伤害来源")
TRIGGER_WORDS = {
    "battle_start": TriggerWords(
        Text("Battle start", "战斗开始"),
        Text("Once, before the first round.", "第一轮开始之前，仅一次。"),
        Text("at the start of battle", "战斗开始时"),
        short=Text("battle start", "开战时"),
    ),
    "round_start": TriggerWords(
        Text("Round start", "每轮开始"),
        Text(
            "As each round begins, after its actions are counted.",
            "每轮开始时，在行动次数确定之后。",
        ),
        Text("at the start of each round", "每轮开始时"),
        short=Text("round start", "每轮开始"),
    ),
    "first_action": TriggerWords(
        Text("First action", "首次行动"),
        Text("As the holder's first action of a round begins.", "持有者每轮的首次行动开始时。"),
        Text("before your first action each round", "每轮首次行动前"),
        short=Text("first action", "首次行动"),
        note=_IS_FREE,
    ),
    "action": TriggerWords(
        Text("Action", "每次行动"),
        Text("As each of the holder's actions begins.", "持有者的每次行动开始时。"),
        Text("before each of your actions", "每次行动前"),
        short=Text("each action", "每次行动"),
        note=_IS_FREE,
    ),
    "round_end": TriggerWords(
        Text("Round end", "每轮结束"),
        Text("As each round ends, before durations drop.", "每轮结束时，在持续轮数减少之前。"),
        Text("at the end of each round", "每轮结束时"),
        short=Text("round end", "每轮结束"),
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
        short=Text("using {what}", "使用{what}时"),
    ),
    "targeted": TriggerWords(
        Text("Targeted", "被选为目标"),
        Text(
            "Window: the subject is a target of an active or an attack. The other is the user.",
            "窗口：主体被主动行为或攻击选为目标。另一方是使用者。",
        ),
        Text("when {who} {is} targeted by {what}", "{who}成为{what}的目标时"),
        Text("its user", "使用者"),
        short=Text("targeted by {what}", "被{what}选中时"),
    ),
    "used": TriggerWords(
        Text("Used", "使用后"),
        Text(
            "The subject has used an active or an attack. The other is its first target.",
            "主体使用了主动行为或攻击。另一方是它的第一个目标。",
        ),
        Text("after {who} use{s} {what}", "{who}使用{what}后"),
        _ITS_TARGET,
        short=Text("after {what}", "使用{what}后"),
    ),
    "hit": TriggerWords(
        Text("Hit", "命中"),
        Text(
            "The subject has dealt damage, even to a shield. The other is the victim.",
            "主体造成了伤害，打在护盾上也算。另一方是受害者。",
        ),
        Text("after {who} deal{s} damage{via}", "{who}{via}造成伤害后"),
        Text("the victim", "受伤者"),
        short=Text("on hit{via}", "{by}命中后"),
        note=_ON_SHIELDS,
    ),
    "damaged": TriggerWords(
        Text("Damaged", "受到伤害"),
        Text(
            "The subject has taken damage, even on its shield. The other is the dealer.",
            "主体受到了伤害，打在护盾上也算。另一方是伤害来源。",
        ),
        Text("after {who} take{s} damage{of}", "{who}受到{of}伤害后"),
        _ATTACKER,
        short=Text("when hit{by}", "被{by}击中后"),
        note=_ON_SHIELDS,
    ),
    "healed": TriggerWords(
        Text("Healed", "受到治疗"),
        Text(
            "The subject has regained hp. The other is the healer.",
            "主体回复了生命。另一方是治疗者。",
        ),
        Text("after {who} {is} healed{by}", "{who}受到{of}治疗后"),
        Text("the healer", "治疗者"),
        short=Text("when healed{by}", "被{by}治疗后"),
    ),
    "shield_broken": TriggerWords(
        Text("Shield broken", "护盾破碎"),
        Text(
            "Damage has used up the subject's shield. The other is the dealer.",
            "主体的护盾被打光。另一方是伤害来源。",
        ),
        Text("after {who} lose{s} all shield{to}", "{who}的护盾被{by}击破后"),
        _ATTACKER,
        short=Text("shield broken{by}", "被{by}破盾后"),
    ),
    "moved": TriggerWords(
        Text("Moved", "移动过"),
        Text(
            "The subject has changed cells. The other is whoever moved it.",
            "主体换了格子。另一方是移动它的棋子。",
        ),
        Text("after {who} move{s} or {is} moved{by}", "{who}{via}发生位移后"),
        Text("the piece that caused the move", "造成位移者"),
        short=Text("after any move{by}", "{via}位移后"),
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
        short=Text("when summoned{by}", "被{by}召唤后"),
    ),
    "killed": TriggerWords(
        Text("Killed", "击杀"),
        Text(
            "The subject has killed an enemy. The other is the victim.",
            "主体击杀了敌人。另一方是阵亡者。",
        ),
        Text("after {who} kill{s} a foe{via}", "{who}{via}击杀对手后"),
        Text("the victim", "被击杀者"),
        short=Text("on kill{via}", "{via}击杀后"),
    ),
    "died": TriggerWords(
        Text("Died", "阵亡"),
        Text(
            "The subject has died. The other dealt the last blow.",
            "主体阵亡。另一方是造成最后一击的棋子。",
        ),
        Text("when {who} die{s}{of}", "{who}{to}阵亡时"),
        Text("the killer", "击杀者"),
        short=Text("on death{of}", "{to}阵亡时"),
        note=Text("It works after you have left the board.", "自身离场之后生效。"),
    ),
    "settled": TriggerWords(
        Text("Settled", "被动结算后"),
        Text(
            "A passive or a Buff of the subject has settled, outside a window. The other is"
            " its first target. Between battles it needs `watch.when`, or the tag "
            "`consumable`.",
            "主体的某个被动或 Buff 在窗口之外结算完毕。另一方是它的第一个目标。"
            "要在战斗之间响应，须写 `watch.when` 或标签 `consumable`。",
        ),
        Text("after {who} trigger{s} {effect}", "{who}触发{effect}后"),
        _ITS_TARGET,
    ),
    "before_hit": TriggerWords(
        Text("Before hit", "造成伤害前"),
        Text(
            "Window: a damage from the subject is about to land, whatever deals it. The "
            "other is the victim.",
            "窗口：主体造成的一次伤害即将落下，不论由什么行为造成。另一方是受伤者。",
        ),
        Text("before {who} deal{s} damage{via}", "{who}{via}造成伤害前"),
        Text("the victim", "受伤者"),
        short=Text("dealing damage{via}", "{via}造成伤害时"),
        note=_ANY_DAMAGE,
    ),
    "before_damage": TriggerWords(
        Text("Before damage", "受到伤害前"),
        Text(
            "Window: a damage is about to land on the subject, splash and poison included. "
            "The other is the dealer.",
            "窗口：主体即将受到一次伤害，溅射和毒也算。另一方是伤害来源。",
        ),
        Text("before {who} take{s} damage{of}", "{who}受到{of}伤害前"),
        _ATTACKER,
        short=Text("taking damage{of}", "受到{of}伤害时"),
        note=_ANY_DAMAGE,
    ),
    "day_start": TriggerWords(
        Text("Day start", "每天开始"),
        Text(
            "Between battles: after the day's income and offers.",
            "战斗之间：当天的收入和商品到位之后。",
        ),
        Text("at the start of each day", "每天开始时"),
        short=Text("day start", "每天开始"),
    ),
    "reroll": TriggerWords(
        Text("Reroll", "刷新后"),
        Text(
            "Between battles: after the player has rerolled the offers.",
            "战斗之间：玩家刷新商品之后。",
        ),
        Text("after each reroll", "每次刷新后"),
        short=Text("on reroll", "刷新后"),
    ),
    "day_end": TriggerWords(
        Text("Day end", "每天结束"),
        Text("Between battles: when the player has chosen to fight.", "战斗之间：玩家选择开战时。"),
        Text("at the end of each day", "每天结束时"),
        short=Text("day end", "每天结束"),
    ),
    "battle_end": TriggerWords(
        Text("Battle end", "战斗结束"),
        Text(
            "Between battles: after a battle, with the whole team back. The states `won` "
            "and `lost` tell its result.",
            "战斗之间：一场战斗结束、全队归位之后。用状态 `won` 和 `lost` 判断结果。",
        ),
        Text("after each battle", "每场战斗结束后"),
        short=Text("after battle", "战斗后"),
    ),
    "bought": TriggerWords(
        Text("Bought", "被购买"),
        Text(
            "Between battles: the subject has been bought, and has not yet merged. The "
            "amount is its price.",
            "战斗之间：主体刚被买下，尚未合成。事件数值是它的价格。",
        ),
        Text("when {who} {is} bought{via}", "{who}{via}被购买时"),
        short=Text("when bought{via}", "{via}买入时"),
    ),
    "sold": TriggerWords(
        Text("Sold", "被出售"),
        Text(
            "Between battles: the subject is being sold. The amount is its refund.",
            "战斗之间：主体正被出售。事件数值是退回的金币。",
        ),
        Text("when {who} {is} sold{via}", "{who}{via}被出售时"),
        short=Text("when sold{via}", "{via}卖出时"),
    ),
    "merged": TriggerWords(
        Text("Merged", "升星后"),
        Text(
            "Between battles: the subject has gained a star. The amount is its stars.",
            "战斗之间：主体刚刚升星。事件数值是它的星级。",
        ),
        Text("when {who} gain{s} a star{via}", "{who}{via}升星时"),
        short=Text("on star-up{via}", "{via}升星时"),
    ),
    "taught": TriggerWords(
        Text("Taught", "学习卡牌后"),
        Text(
            "Between battles: the subject has been taught a card that nobody was taught "
            "before, or given a consumable.",
            "战斗之间：主体刚学会一张从未被学过的卡牌，或使用了消耗品。",
        ),
        Text("after {who} {is} given {card}", "{who}得到{card}后"),
        short=Text("given {card}", "得到{card}后"),
    ),
}
