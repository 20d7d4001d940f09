"""A whole match, told line by line."""

from turnwright.core.events import Event
from turnwright.core.text import Text
from turnwright.forest.rules.events import PassageChanged, TurnBegan
from turnwright.forest.rules.match import Match
from turnwright.forest.text.describe import describe


def match_log(match: Match) -> list[Text]:
    """With every secret shown."""
    names, ruleset = match.notices.names, match.world.ruleset
    return [describe(e, names, ruleset) for e in match.events if _is_news(e)]


def _is_news(event: Event) -> bool:
    """Each line names who acts, so a turn needs none. A passage's two ends need only one."""
    is_far_end = isinstance(event, PassageChanged) and event.at > event.to
    return not (is_far_end or isinstance(event, TurnBegan))
