"""A world, its random stream, and the turn and the encounter under way."""

from typing import Any

from turnwright.core.rng import Rng
from turnwright.forest.rules.character import Character
from turnwright.forest.rules.combat import Choice
from turnwright.forest.rules.encounter import Encounter
from turnwright.forest.rules.ruleset import Ruleset
from turnwright.forest.rules.session import Session
from turnwright.forest.rules.state.world import fork_world, world_from_data, world_to_data
from turnwright.forest.rules.turn import Phase, Turn
from turnwright.forest.rules.world import World


def fork_session(session: Session) -> Session:
    """The copy rolls from its own copy of the random stream, whatever dice the original has."""
    world = fork_world(session.world)
    twin = Session(world, session.rng.fork())
    twin.phase = session.phase
    turn, old = session.turn, session.encounter
    if turn is not None:
        same = Turn(world.characters[turn.owner.id])
        same.explored, same.attacked, same.moved = turn.explored, turn.attacked, turn.moved
        twin.turn = same
    if old is not None:
        owner, other = world.characters[old.owner.id], world.characters[old.other.id]
        encounter = Encounter(owner, other, old.cause, old.began_in)
        encounter.round, encounter.choices = old.round, old.choices.copy()
        twin.encounter = encounter
    return twin


def session_to_data(session: Session) -> dict[str, Any]:
    """Equal data plays on alike. It has no events, so it is the same with recording on or off."""
    return {
        "rng": list(session.rng.state()),
        **world_to_data(session.world),
        "phase": session.phase.value,
        "turn": None if session.turn is None else _turn_to_data(session.turn),
        "encounter": None if session.encounter is None else _encounter_to_data(session.encounter),
    }


def session_from_data(ruleset: Ruleset, saved: dict[str, Any]) -> Session:
    world, rng = world_from_data(ruleset, saved), Rng(0)
    a, b, c, d = saved["rng"]
    rng.restore((a, b, c, d))
    session = Session(world, rng)
    session.phase = Phase(saved["phase"])
    if saved["turn"] is not None:
        turn = session.turn = _turn_from_data(world, saved["turn"])
        if saved["encounter"] is not None:
            session.encounter = _encounter_from_data(world, turn.owner, saved["encounter"])
    return session


def _turn_to_data(turn: Turn) -> dict[str, Any]:
    return {
        "owner": turn.owner.id,
        "explored": turn.explored,
        "attacked": turn.attacked,
        "moved": turn.moved,
    }


def _turn_from_data(world: World, saved: dict[str, Any]) -> Turn:
    turn = Turn(world.characters[saved["owner"]])
    turn.explored, turn.attacked, turn.moved = saved["explored"], saved["attacked"], saved["moved"]
    return turn


def _encounter_to_data(encounter: Encounter) -> dict[str, Any]:
    return {
        "other": encounter.other.id,
        "cause": encounter.cause,
        "began_in": encounter.began_in.value,
        "round": encounter.round,
        "choices": [[who, choice.value] for who, choice in encounter.choices.items()],
    }


def _encounter_from_data(world: World, owner: Character, saved: dict[str, Any]) -> Encounter:
    other = world.characters[saved["other"]]
    encounter = Encounter(owner, other, saved["cause"], Phase(saved["began_in"]))
    encounter.round = saved["round"]
    encounter.choices = {who: Choice(choice) for who, choice in saved["choices"]}
    return encounter
