"""What an item, a status, a trap or a room does, a line at a time.

Keys that a card gives as numbers, such as `heals` and the stats, have no line.
"""

from turnwright.core.text import Text, comma_list
from turnwright.forest.rules.effects import words
from turnwright.forest.rules.effects.words import Effect, Status, Step
from turnwright.forest.rules.features import TrapKind
from turnwright.forest.rules.items import Item
from turnwright.forest.rules.ruleset import Ruleset
from turnwright.forest.text import vocabulary as said

_WOUND = (Text("a wound", " 1 处伤口"), Text("{n} wounds", " {n} 处伤口"))
_TURN = (Text("1 turn", " 1 回合"), Text("{n} turns", " {n} 回合"))
_ROUND = (Text("1 round", " 1 回合"), Text("{n} rounds", " {n} 回合"))
_AREA = (
    Text("in the room and its neighbours", "该房间及相邻房间"),
    Text("within {n} rooms", " {n} 格以内"),
)
_OUTERMOST = (
    Text("the outermost room", "最外围的房间"),
    Text("the {n} outermost rooms", "最外围的 {n} 个房间"),
)
_RANGE = (Text("up to 1 room away", "最远 1 格"), Text("up to {n} rooms away", "最远 {n} 格"))
_DELAY = (Text("next round", "下一回合"), Text("{n} rounds later", "{n} 回合后"))
_CHARGES = (Text("Has 1 charge.", "可用 1 次。"), Text("Has {n} charges.", "可用 {n} 次。"))
_SOUND = Text(
    "makes noise {amount} there for {rounds}, as a player would",
    "在那里发出 {amount} 级噪音，持续{rounds}，与玩家无异",
)
_SENTENCE = Text("{words}.", "{words}。")
_ASIDE = Text("{words} ({aside})", "{words}（{aside}）")
_NOTHING = Text("", "")


def item_lines(item: Item, ruleset: Ruleset) -> list[Text]:
    lines = _trait_lines(item.traits) + effect_lines(item.effects, ruleset)
    if item.weapon is not None and item.weapon.damage is not None:
        damage = Text("A hit takes {n} life.", "每次击中造成 {n} 点伤害。")
        lines.insert(0, damage.fill(n=item.weapon.damage))
    if item.burns:
        burns = Text("Burns out after {turns} of use.", "装备{turns}后耗尽。")
        lines.append(burns.fill(turns=_count(_TURN, item.charges)))
    elif item.charges:
        lines.append(_count(_CHARGES, item.charges))
    if item.kept and item.triggers & words.BY_COMMAND:
        lines.append(Text("Can be used once a turn, and is kept.", "每回合可用一次，不会消耗。"))
    refills = [
        other.name
        for other in ruleset.items.values()
        if any(s.do == "refill" and s.what == item.id for e in other.effects for s in e.steps)
    ]
    if refills:
        lines.append(Text("Refilled by: {by}.", "可用{by}补充。").fill(by=comma_list(refills)))
    return lines


def status_lines(status: Status, ruleset: Ruleset) -> list[Text]:
    lasts = Text("Lasts until it is removed.", "持续到被解除为止。")
    if status.turns:
        lasts = Text("Lasts {turns}.", "持续{turns}。").fill(turns=_count(_TURN, status.turns))
    return [*_trait_lines(status.traits), *effect_lines(status.effects, ruleset), lasts]


def trap_lines(trap: TrapKind, ruleset: Ruleset) -> list[Text]:
    lines = effect_lines(trap.effects, ruleset)
    if trap.unnoticed:
        lines.append(Text("It springs unnoticed.", "触发时不会被察觉。"))
    if trap.stays:
        lines.append(Text("It stays after springing.", "触发后不会消失。"))
    return lines


def effect_lines(effects: tuple[Effect, ...], ruleset: Ruleset) -> list[Text]:
    return [_line(effect, ruleset) for effect in effects if not effect.shorthand]


def _trait_lines(traits: int) -> list[Text]:
    held = [trait for trait, bit in words.TRAITS.items() if traits & bit]
    return [_SENTENCE.fill(words=said.TRAITS[trait]) for trait in held]


def _line(effect: Effect, ruleset: Ruleset) -> Text:
    head = [said.WHEN[effect.when]]
    if effect.trigger == words.THROWN:
        head.append(_count(_RANGE, ruleset.items[effect.source_id].range))
    head += _conditions(effect, ruleset)
    if effect.chance < 100:
        head.append(Text("{n}% of the time", "有 {n}% 的概率").fill(n=effect.chance))
    if effect.once:
        head.append(Text("only once", "仅限一次"))
    if effect.where != "here":
        head.append(said.WHERE[effect.where])
    if effect.delay:
        head.append(_count(_DELAY, effect.delay))
    if effect.times > 1:
        head.append(Text("in each of {n} rounds", "连续 {n} 回合").fill(n=effect.times))
    steps = [_phrase(effect, step, ruleset) for step in effect.steps]
    return Text(
        f"{', '.join(t.en for t in head)}: {'; '.join(t.en for t in steps)}.",
        f"{'，'.join(t.zh for t in head)}：{'；'.join(t.zh for t in steps)}。",
    )


def _conditions(part: Effect | Step, ruleset: Ruleset) -> list[Text]:
    asked = [(Text("if {s}", "若{s}"), part.only_if), (Text("unless {s}", "除非{s}"), part.unless)]
    return [clause.fill(s=_state(word, ruleset)) for clause, word in asked if word]


def _state(word: str, ruleset: Ruleset) -> Text:
    if word in said.STATES:
        return said.STATES[word]
    if word in ruleset.statuses:
        return Text("under {name}", "处于{name}状态").fill(name=ruleset.statuses[word].name)
    item = ruleset.items[word]
    having = Text("equipped with {name}", "装备着{name}")
    return (having if item.slot else Text("carrying {name}", "带着{name}")).fill(name=item.name)


def _phrase(effect: Effect, step: Step, ruleset: Ruleset) -> Text:
    area = _area(step.within)
    who = said.WHO.get(step.who, _NOTHING)
    if step.who in ("everyone", "others"):
        who = Text("{who} {area}", "{area}的{who}").fill(who=who, area=area)
    ways = Text("every passage {area}", "{area}的所有通道").fill(area=area)
    if effect.trigger == words.USED_ON_PASSAGE and step.within == 0:
        ways = Text("the passage", "该通道")
    turns = step.lasts or (ruleset.statuses[step.what].turns if step.do == "apply" else 0)
    lasting = Text(" for {t}", "，持续{t}").fill(t=_count(_TURN, turns)) if turns else _NOTHING
    phrase = _SOUND if step.do == "noise" and not step.who else said.STEPS[step.do][1]
    if step.do == "clue" and step.what == "none":
        phrase = Text("wipes away every clue {area}", "抹去{area}的所有线索")
    if step.do == "refill" and step.amount >= ruleset.items[step.what].charges:
        phrase = Text("refills {what} for {who}", "为{who}补满{what}")
    phrase = phrase.fill(
        who=who,
        area=area,
        ways=ways,
        rooms=_closed(step),
        lasting=lasting,
        amount=step.amount,
        wounds=_count(_WOUND, step.amount),
        turns=_count(_TURN, step.lasts),
        rounds=_count(_ROUND, step.lasts),
        what=_what(step, ruleset),
        items=_items(step, ruleset),
    )
    asked = _conditions(step, ruleset)
    return _ASIDE.fill(words=phrase, aside=comma_list(asked)) if asked else phrase


def _area(within: int) -> Text:
    if within >= words.EVERYWHERE:
        return Text("on the map", "整张地图")
    return _count(_AREA, within) if within else Text("in the room", "该房间")


def _closed(step: Step) -> Text:
    if step.do == "shrink":
        rooms = _count(_OUTERMOST, step.amount)
        kept = Text("leaving at least {n}", "至少保留 {n} 个").fill(n=step.keeps)
        return _ASIDE.fill(words=rooms, aside=kept) if step.keeps else rooms
    if step.within == 0:
        return Text("the room", "该房间")
    return Text("every room within {n}", " {n} 格以内的所有房间").fill(n=step.within)


def _what(step: Step, ruleset: Ruleset) -> Text:
    match step.do:
        case "apply" | "remove":
            return ruleset.statuses[step.what].name
        case "refill":
            return ruleset.items[step.what].name
        case "trap":
            return ruleset.traps[step.what].name
    choices = {"move": said.TO, "reveal": said.NEWS, "clue": said.CLUES}
    return choices.get(step.do, {}).get(step.what, _NOTHING)


def _items(step: Step, ruleset: Ruleset) -> Text:
    stacks = [stack(ruleset.items[item], count) for item, count in step.items.items()]
    return comma_list(stacks or [Text("a random item that is not worn", "一件未装备的随机物品")])


def stack(item: Item, count: int) -> Text:
    return item.name if count == 1 else Text(f"{item.name.en} ×{count}", f"{item.name.zh}×{count}")


def _count(forms: tuple[Text, Text], n: int) -> Text:
    return forms[n != 1].fill(n=n)
