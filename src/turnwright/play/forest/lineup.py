"""Who sits in a match: fits a ruleset to the people and bots that were asked for."""

import unicodedata
from dataclasses import asdict
from itertools import chain, count
from typing import Any

from turnwright.core.errors import InvalidSetup
from turnwright.core.text import Text
from turnwright.forest.rules.map import Grid
from turnwright.forest.rules.ruleset import Ruleset
from turnwright.forest.rules.spawning import MAX_HUMANS, packed_spawns
from turnwright.play.errors import ApiError

_FEWEST_SEATS = 2
_SPARE_NAME = Text("Stranger {number}", "陌生人{number}")
_UNPRINTABLE = {"Cc", "Cs", "Zl", "Zp"}
# These would turn the words around a name back to front.
_REORDERING = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


class BadSeatCount(ApiError):
    status = 422
    template = Text(
        "There is room for {fewest} to {most} players and bots together, not {asked}.",
        "这里可容纳的玩家和机器人共 {fewest} 到 {most} 名，不能是 {asked} 名。",
    )


class BadName(ApiError):
    status = 422
    template = Text(
        "The name of player {number} holds a control character.",
        "第 {number} 位玩家的名字含有控制字符。",
    )


class RepeatedName(ApiError):
    status = 422
    template = Text(
        "Two players are called {name}. Give each a name of their own.",
        "有两位玩家都叫“{name}”，请各取一个不同的名字。",
    )


def most_seats(ruleset: Ruleset) -> int:
    """As many as can start on its map, as far apart as it wants them."""
    if ruleset.drawn is not None:
        return min(MAX_HUMANS, len(ruleset.drawn.spawns))
    rules = ruleset.match
    grid = Grid(rules.width, rules.height)
    for seats in range(MAX_HUMANS, rules.humans, -1):
        try:
            packed_spawns(grid, seats, rules.spawn_distance, rules.clearance)
        except InvalidSetup:
            continue
        return seats
    return rules.humans


def line_up(ruleset: Ruleset, players: list[str], bots: int | None) -> tuple[Text, ...]:
    """A name for each seat, the players' first."""
    usual = ruleset.match.humans
    seats = max(usual, len(players)) if bots is None else len(players) + bots
    if seats != usual and not _FEWEST_SEATS <= seats <= most_seats(ruleset):
        raise BadSeatCount(fewest=_FEWEST_SEATS, most=most_seats(ruleset), asked=seats)
    chosen = [_tidy(name, number) for number, name in enumerate(players, 1)]
    taken: set[str] = set()
    for name in filter(None, chosen):
        if name.casefold() in taken:
            raise RepeatedName(name=name)
        taken.add(name.casefold())
    stock = chain(ruleset.match.names, (_SPARE_NAME.fill(number=n) for n in count(1)))
    free = (name for name in stock if taken.isdisjoint({name.en.casefold(), name.zh.casefold()}))
    chosen += [""] * (seats - len(players))
    return tuple(Text(name, name) if name else next(free) for name in chosen)


def seated_data(data: dict[str, Any], ruleset: Ruleset) -> dict[str, Any]:
    """The forest's content as plain data, changed so that it builds this `seated` ruleset."""
    rulesets, key = data["rulesets"], ruleset.id
    # Rulesets that are based on this one keep their own seats, by way of an unchanged copy.
    spare = next(name for n in count(1) if (name := f"base_{n}") not in rulesets)
    heirs = {k: {**v, "based_on": spare} for k, v in rulesets.items() if v.get("based_on") == key}
    seats = {"humans": ruleset.match.humans, "names": [asdict(n) for n in ruleset.match.names]}
    changed = {key: {**rulesets[key], "match": {**rulesets[key].get("match", {}), **seats}}}
    if heirs:
        changed |= {spare: rulesets[key], **heirs}
    return {**data, "rulesets": {**rulesets, **changed}}


def _tidy(name: str, number: int) -> str:
    name = unicodedata.normalize("NFC", name.strip())
    for sign in name:
        kind, direction = unicodedata.category(sign), unicodedata.bidirectional(sign)
        if kind in _UNPRINTABLE or direction in _REORDERING:
            raise BadName(number=number)
    return name
