"""Tells a player what a ruleset's numbers mean. Each list begins with what matters most."""

from turnwright.core.text import Text, comma_list
from turnwright.forest.rules.items import Item
from turnwright.forest.rules.ruleset import Body, Ruleset, Temper, Wanderer

_SIGNS = {
    "noise": Text("noise", "声响"),
    "light": Text("light", "光亮"),
    "humans": Text("players", "玩家"),
    "tracks": Text("tracks", "足迹"),
    "blood": Text("blood", "血迹"),
}
_FIGHTS = {
    "always": Text(
        "It attacks on sight, and searches for hiders that it hears.",
        "它见人就打，听到动静还会搜出潜伏的人。",
    ),
    "when_met": Text("It starts no attack, but fights when met.", "它不主动攻击，但遭遇时会应战。"),
    "never": Text("It runs whenever it can.", "它能逃就逃。"),
}


def starting_gear(body: Body, ruleset: Ruleset) -> list[Item]:
    by_slot = {ruleset.items[key].slot: ruleset.items[key] for key in body.equip}
    return list(by_slot.values())


def life_lines(ruleset: Ruleset) -> list[Text]:
    life, damage = ruleset.human.life, ruleset.combat.damage
    start = Text(
        "You start with {life} life, and a hit takes {damage}: {upshot}.",
        "你的初始生命是 {life} 点，被击中一次失去 {damage} 点：{upshot}。",
    )
    lines = [start.fill(life=life, damage=damage, upshot=_upshot(life, damage))]
    for item in ruleset.items.values():
        if item.weapon is not None and item.weapon.damage not in (None, damage):
            own = Text("{weapon}: a hit takes {n}.", "{weapon}：击中一次造成 {n} 点伤害。")
            lines.append(own.fill(weapon=item.name, n=item.weapon.damage))
    return lines


def wound_lines(ruleset: Ruleset) -> list[Text]:
    full, cut = ruleset.combat.wounds_per_life, ruleset.combat.flee_wounds
    meaning = Text(
        "🩸 counts your wounds. At {n}/{n} you lose 1 life, and the count starts again.",
        "🩸 是你的伤口数。攒到 {n}/{n} 就失去 1 点生命，然后重新计数。",
    )
    if ruleset.human.life == 1:
        meaning = Text(
            "🩸 counts your wounds. At {n}/{n} you lose 1 life, which is all that you start with.",
            "🩸 是你的伤口数。攒到 {n}/{n} 就失去 1 点生命，而你起初只有这 1 点。",
        )
    lines = [meaning.fill(n=full)]
    if cut > 0:
        running = Text(
            "Retreating from someone who attacks with a melee weapon adds {n}.",
            "对方用近战武器攻击而你回退，伤口会增加 {n} 个。",
        )
        lines.append(running.fill(n=cut))
    if any(trap.wounds for trap in ruleset.traps.values()):
        lines.append(Text("Some traps wound, too.", "有些陷阱也会造成伤口。"))
    if cures := [item.name for item in ruleset.items.values() if item.heals > 0]:
        healing = Text("To close them: {items}.", "可以治疗伤口的物品：{items}。")
        lines.append(healing.fill(items=comma_list(cures)))
    return lines


def hiding_lines(ruleset: Ruleset) -> list[Text]:
    lines = [
        Text(
            "While you hide, others walk past you. Only exploring your room finds you.",
            "潜伏时，别人会从你身边走过；只有探索你所在的房间才能发现你。",
        )
    ]
    if bonus := ruleset.combat.hidden_bonus:
        ambush = Text(
            "A fight from hiding gives you {n:+} points to hit.",
            "从潜伏中开战，整场战斗的命中点数 {n:+}。",
        )
        lines.append(ambush.fill(n=bonus))
    lasting = Text(
        "Hiding ends your turn, and lasts until you move, explore, work on a trap or a lock, or "
        "finish a fight.",
        "潜伏会结束你的行动，直到你移动、探索、摆弄陷阱或门锁，或者打完一场战斗。",
    )
    return [*lines, lasting]


def striking_lines(ruleset: Ruleset) -> list[Text]:
    rules = ruleset.combat
    points = Text(
        "A strike starts from its weapon's points. Each of the target's agility takes off "
        "{agility}, and each of its protection {protection}.",
        "每次出手从武器的命中点数算起：对方每点敏捷扣 {agility}，每点防护扣 {protection}。",
    )
    lines = [points.fill(agility=rules.per_agility, protection=rules.per_protection)]
    if rules.curve:
        point = Text("{chance}% at {value}", "{value} 点为 {chance}%")
        steps = [point.fill(value=value, chance=chance) for value, chance in rules.curve]
        curve = Text("Points then become a chance: {steps}.", "点数再折算为命中率：{steps}。")
        lines.append(curve.fill(steps=comma_list(steps)))
    else:
        lines.append(Text("What is left is the chance, in percent.", "剩下的点数就是命中率。"))
    if (rules.lowest_chance, rules.highest_chance) != (0, 100):
        bounds = Text("It stays between {low}% and {high}%.", "命中率总在 {low}% 到 {high}% 之间。")
        lines.append(bounds.fill(low=rules.lowest_chance, high=rules.highest_chance))
    lines.append(Text("Without a weapon, you cannot strike.", "没有武器就无法出手。"))
    if any(item.weapon is not None and item.weapon.ammo for item in ruleset.items.values()):
        lines.append(Text("Nor can you with one that is not loaded.", "武器没有装弹也无法出手。"))
    return lines


def wanderer_lines(wanderer: Wanderer, ruleset: Ruleset) -> list[Text]:
    nature = Text(
        "{name} is a creature with {life} life. You need not outlive it to win.",
        "{name}是这里的生物，有 {life} 点生命。就算它还活着，你也能获胜。",
    )
    lines = [nature.fill(name=wanderer.name, life=wanderer.body.life)]
    if wanderer.bot == "wanderer":  # No other bot heeds a temper.
        lines += _temper_lines(wanderer.temper)
    if gear := [item.name for item in starting_gear(wanderer.body, ruleset)]:
        lines.append(Text("It has: {gear}.", "它的装备：{gear}。").fill(gear=comma_list(gear)))
    if drops := [ruleset.items[key].name for key, count in wanderer.drops.items() if count]:
        spoils = Text("Dead, it leaves: {items}.", "它死后会留下：{items}。")
        lines.append(spoils.fill(items=comma_list(drops)))
    return lines


def _temper_lines(temper: Temper) -> list[Text]:
    pulls = [
        (Text("It is drawn to {signs}.", "它会循着{signs}而来。"), temper.seeks),
        (Text("It keeps away from {signs}.", "它会避开{signs}。"), temper.avoids),
    ]
    told = [line.fill(signs=comma_list(_SIGNS[s] for s in signs)) for line, signs in pulls if signs]
    return [*told, _FIGHTS[temper.fights]]


def _upshot(life: int, damage: int) -> Text:
    if damage <= 0:
        return Text("it does no harm", "毫发无伤")
    hits = -(-life // damage)
    if hits == 1:
        return Text("one hit kills", "一击毙命")
    return Text("{n} hits kill", "{n} 次即死").fill(n=hits)
