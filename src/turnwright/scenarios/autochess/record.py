"""Reads a battle back under the keys that a scenario can expect."""

from collections import Counter
from typing import Any

from turnwright.autochess.battle import events as told
from turnwright.autochess.battle.battle import Battle

IDLE = "idle"
_AMOUNT_KEYS = {told.Damaged: "damage", told.Healed: "heals", told.Shielded: "shields"}


def record(battle: Battle, names: list[str]) -> dict[str, dict[str, Any]]:
    """By name. A summoned piece goes by its id and a number, as in `kitten#1`."""
    pieces = battle.pieces()
    records = [_blank_record(piece, battle.round) for piece in pieces]
    round_index, turn = -1, 0
    for event in battle.events:
        match event:
            case told.RoundBegan():
                round_index, turn = round_index + 1, 0
            case told.ActionBegan():
                turn += 1
                records[event.piece]["passive_phases"][round_index] += 1
                records[event.piece]["turns"][round_index].append(turn)
            case told.Used(active=True):
                records[event.piece]["actives"][round_index].append(event.recipe)
            case told.Idled():
                records[event.piece]["actives"][round_index].append(IDLE)
            case told.AmountEvent():
                records[event.source][_AMOUNT_KEYS[type(event)]].append(event.sum.total)
    summoned: Counter[str] = Counter()
    named = dict(zip(names, records, strict=False))
    for piece in pieces[len(names) :]:
        summoned[piece.piece] += 1
        named[f"{piece.piece}#{summoned[piece.piece]}"] = records[piece.id]
    return named


def _blank_record(piece: told.PieceView, rounds: int) -> dict[str, Any]:
    return {
        **{key: [] for key in _AMOUNT_KEYS.values()},
        "actives": [[] for _ in range(rounds)],
        "turns": [[] for _ in range(rounds)],
        "passive_phases": [0] * rounds,
        **read_piece(piece),
    }


def read_piece(piece: told.PieceView) -> dict[str, Any]:
    return {
        "hp": piece.hp,
        "max_hp": piece.max_hp,
        "shield": piece.shield,
        "speed": piece.speed,
        "action_points": piece.action_points,
        "combo": piece.combo,
        "at": piece.at,
        "active_list": [entry.recipe for entry in piece.actives],
        "passive_list": [entry.recipe for entry in piece.passives],
        # Of a recipe that is held twice, the higher entry's.
        "terms": {entry.recipe: entry.terms for entry in reversed(piece.actives + piece.passives)},
    }


def read_battle(
    battle: Battle, names: list[str]
) -> tuple[dict[str, Any], dict[str, dict[str, Any]]]:
    """What holds of the whole battle, and of each piece."""
    records = record(battle, names)
    summoned = [name.rpartition("#")[0] for name in list(records)[len(names) :]]
    return {"winner": battle.winner or "undecided", "summoned": summoned}, records
