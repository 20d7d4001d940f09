"""The rulesets that a match can be started with."""

from pydantic import BaseModel

from turnwright.core.text import Text
from turnwright.forest.rules.ruleset import Ruleset
from turnwright.play.errors import ApiError
from turnwright.play.forest.lineup import most_seats


class UnknownRuleset(ApiError):
    status = 422
    template = Text(
        "ruleset: there is none of that id. Choose from: {known}.",
        "ruleset：没有这套规则。可选的有：{known}。",
    )


class RulesetCard(BaseModel):
    id: str
    name: Text
    blurb: Text
    width: int
    height: int
    humans: int
    most_seats: int
    drawn: bool
    story: Text | None


def ruleset_card(ruleset: Ruleset) -> RulesetCard:
    match = ruleset.match
    return RulesetCard(
        id=ruleset.id,
        name=ruleset.name,
        blurb=ruleset.blurb,
        drawn=ruleset.drawn is not None,
        story=None if ruleset.story is None else ruleset.story.name,
        width=match.width,
        height=match.height,
        humans=match.humans,
        most_seats=most_seats(ruleset),
    )
