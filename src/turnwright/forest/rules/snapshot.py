"""A session's whole state as plain data, secrets included. Equal snapshots play on alike."""

from typing import Any

from turnwright.forest.rules.character import Character
from turnwright.forest.rules.encounter import Encounter
from turnwright.forest.rules.knowledge import Knowledge
from turnwright.forest.rules.session import Session
from turnwright.forest.rules.turn import Turn


def snapshot(session: Session) -> dict[str, Any]:
    """Leaves out the events, so it is the same whether or not they are recorded."""
    world = session.world
    return {
        "rng": list(session.rng.state()),
        "size": [world.grid.width, world.grid.height],
        "passages": [[a, b] for a, b in world.map.passages()],
        "closed": [i for i, room in enumerate(world.map.rooms) if not room.enterable],
        "loot": [[room, pile.counts()] for room, pile in world.loot.items()],
        "characters": [_character(character) for character in world.characters],
        "knowledge": [_knowledge(knowledge) for knowledge in world.knowledge],
        "phase": session.phase.value,
        "turn": None if session.turn is None else _turn(session.turn),
        "encounter": None if session.encounter is None else _encounter(session.encounter),
    }


def _character(character: Character) -> dict[str, Any]:
    return {
        "name": [character.name.en, character.name.zh],
        "kind": character.kind.value,
        "life": character.life,
        "wounds": character.wounds,
        "room": character.room,
        "came_from": character.came_from,
        "hidden": character.hidden,
        "noise": character.noise,
        "bag": character.bag.counts(),
        "equipped": [item.id for item in character.equipment.values()],
        "magazines": character.magazines.copy(),
    }


def _knowledge(knowledge: Knowledge) -> dict[str, Any]:
    return {
        "exits": [[room, list(exits)] for room, exits in knowledge.exits.items()],
        "searched": sorted(knowledge.searched),
        "turns": knowledge.turns,
    }


def _turn(turn: Turn) -> dict[str, Any]:
    return {
        "owner": turn.owner.id,
        "explored": turn.explored,
        "attacked": turn.attacked,
        "moved": turn.moved,
    }


def _encounter(encounter: Encounter) -> dict[str, Any]:
    return {
        "other": encounter.other.id,
        "cause": encounter.cause,
        "began_in": encounter.began_in.value,
        "round": encounter.round,
        "choices": [[who, choice.value] for who, choice in encounter.choices.items()],
    }
