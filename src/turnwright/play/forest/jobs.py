"""DarkForest's long work, as jobs for an `Elsewhere`. Each takes `Table.whole()`."""

from typing import TYPE_CHECKING, Any

from turnwright.play.forest.lineup import seated_data
from turnwright.records.forest import ForestRecord
from turnwright.store import Journal, State
from turnwright.store.layout import joined
from turnwright.store.match_layout import resume_match

if TYPE_CHECKING:
    from turnwright.records.replay.format import ForestReplay


def play_bots(data: dict[str, Any], state: State, journal: Journal) -> tuple[State, Journal]:
    """Gives the sitting's state, and the journal's gains."""
    sitting = resume_match(data, state, joined(journal))
    sitting.play_bots()
    return sitting.checkpoint()


def match_record(data: dict[str, Any], state: State, journal: Journal) -> ForestRecord:
    return resume_match(data, state, journal).record()


def match_replay(data: dict[str, Any], state: State, journal: Journal) -> "ForestReplay":
    # The replay's format covers both games, so it would bring in the other.
    from turnwright.records.replay.forest import forest_replay

    played = resume_match(data, state, journal)
    ruleset = played.match.world.ruleset
    return forest_replay(
        seated_data(data, ruleset), ruleset.id, played.players, played.commands, played.record()
    )
