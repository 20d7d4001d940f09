"""The text that players will read of DarkForest's entries."""

from dataclasses import replace

from turnwright.core.text import Text, comma_list
from turnwright.forest.rules.ruleset import ForestContent
from turnwright.forest.rules.stats import STATS, Stats, numbers_of
from turnwright.forest.text.cards import effect_lines, item_lines, status_lines, trap_lines

_OF_EVENT = Text("{name} · {line}", "{name} · {line}")
_STAT = Text("{stat} {change}", "{stat} {change}")


def forest_lines(content: ForestContent, section: str, key: str) -> list[Text]:
    """An item is told as it is written, before any ruleset changes it."""
    rules = replace(content.standard, items=content.items)
    if section == "items" and (item := rules.items.get(key)):
        return _stat_lines(item.stats) + item_lines(item, rules)
    if section == "statuses" and (status := rules.statuses.get(key)):
        return _stat_lines(status.stats) + status_lines(status, rules)
    if section == "traps" and (trap := rules.traps.get(key)):
        return trap_lines(trap, rules)
    if section == "rooms" and (room := rules.rooms.get(key)):
        return effect_lines(room.effects, rules)
    if section == "rulesets" and (own := content.rulesets.get(key)):
        return [
            _OF_EVENT.fill(name=event.name, line=line)
            for event in own.countdown
            for line in effect_lines(event.effects, own)
        ]
    return []


def _stat_lines(stats: Stats) -> list[Text]:
    numbers = numbers_of(stats)
    told = [_STAT.fill(stat=s.label, change=f"{numbers[s.id]:+}") for s in STATS if numbers[s.id]]
    return [comma_list(told)] if told else []
