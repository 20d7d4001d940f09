"""One seeded match between bots, told line by line."""

from turnwright.core.text import Text
from turnwright.forest.bots.selfplay import play_match
from turnwright.forest.rules.events import TurnBegan
from turnwright.forest.rules.ruleset import ForestContent
from turnwright.forest.text.describe import describe


def game_log(content: ForestContent, seed: int) -> list[Text]:
    """The same game that `play_game` plays with this seed, with every secret shown."""
    match = play_match(content, seed, recording=True)
    names, ruleset = match.notices.names, match.world.ruleset
    # Each line names who acts, so a line for each turn would only double the length.
    return [describe(e, names, ruleset) for e in match.events if not isinstance(e, TurnBegan)]
