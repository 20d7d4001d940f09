"""What a match's save holds around its sitting."""

from dataclasses import replace
from typing import Any

from turnwright.core.text import Text
from turnwright.forest.rules.ruleset import seated
from turnwright.packs.content import rebuild
from turnwright.store.errors import OfTheOtherGame
from turnwright.store.forest import Sitting
from turnwright.store.layout import require_keys
from turnwright.store.shapes import Checkpoint, Journal, State
from turnwright.store.summaries import company_of


def match_checkpoint(
    sitting: Sitting, seats: list[dict[str, Any]], turn_seconds: int | None
) -> Checkpoint:
    """A seat has at least its `character` and its `token`."""
    match, (played, appended) = sitting.match, sitting.checkpoint()
    ruleset = match.world.ruleset
    state = {
        "sitting": played,
        "names": [vars(name).copy() for name in ruleset.match.names],
        "seats": seats,
        "turn_seconds": turn_seconds,
    }
    summary = {
        "name": vars(ruleset.name).copy(),
        "round": match.notices.round,
        "token": seats[0]["token"],
        **company_of(state),
    }
    return Checkpoint(state, appended, summary, match.over)


def resume_match(content_data: dict[str, Any], state: State, journal: Journal) -> Sitting:
    if "run" in state:
        raise OfTheOtherGame
    require_keys(state, "sitting", "names", "seats", "turn_seconds")
    require_keys(state["sitting"], "ruleset", "seed", "players", "match", "bots")
    require_keys(journal, "commands", "events")
    content, played = rebuild("forest", content_data), state["sitting"]
    names = tuple(Text(**name) for name in state["names"])
    ruleset = seated(content.rulesets[played["ruleset"]], names)
    content = replace(content, rulesets={**content.rulesets, ruleset.id: ruleset})
    return Sitting.resume(content, played, journal)
