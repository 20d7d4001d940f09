"""A whole match, told line by line."""

from turnwright.core.text import Text
from turnwright.forest.rules.events import TurnBegan
from turnwright.forest.rules.match import Match
from turnwright.forest.text.describe import describe


def match_log(match: Match) -> list[Text]:
    """With every secret shown."""
    names, ruleset = match.notices.names, match.world.ruleset
    # Each line names who acts, so a line for each turn would only double the length.
    return [describe(e, names, ruleset) for e in match.events if not isinstance(e, TurnBegan)]
