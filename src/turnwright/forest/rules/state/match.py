"""A session, and what a match adds to it. Its events are saved apart, since they only grow."""

from typing import Any

from turnwright.forest.rules.character import Kind
from turnwright.forest.rules.knowledge import Notices
from turnwright.forest.rules.match import Match
from turnwright.forest.rules.ruleset import Ruleset
from turnwright.forest.rules.state.session import session_from_data, session_to_data


def match_to_data(match: Match) -> dict[str, Any]:
    notices = match.notices
    return {
        **session_to_data(match.session),
        "outcome": notices.outcome,
        "winner": notices.winner,
        "ending": notices.ending,
        "actions": match.actions,
        "announced_alive": list(notices.alive),
    }


def match_from_data(ruleset: Ruleset, saved: dict[str, Any]) -> Match:
    """It records events from here on, and has none of the earlier ones."""
    session = session_from_data(ruleset, saved)
    world = session.world
    everyone = world.characters
    notices = Notices(
        names=tuple([c.name for c in everyone]),
        alive=tuple(saved["announced_alive"]),
        round=saved["round"],
        outcome=saved["outcome"],
        winner=saved["winner"],
        ending=saved["ending"],
        wanderers=tuple([c.id for c in everyone if c.kind is Kind.WANDERER]),
    )
    # A match takes the deaths that it finds as announced, so any others join after it is made.
    deaths = world.deaths
    world.deaths = [death for death in deaths if death.who not in notices.alive]
    match = Match(session, notices)
    world.deaths = deaths
    match.actions = saved["actions"]
    return match
