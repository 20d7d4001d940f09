"""What a game calls itself, and how its pages look. Plain data, so that it goes through JSON."""

from typing import Final, Literal, TypedDict

from turnwright.packs.games import GAMES


class Words(TypedDict):
    en: str
    zh: str


class Identity(TypedDict):
    """`cover` names one of `Content.pictures`. `colours` has those stated, each as `#rrggbb`."""

    name: str
    version: str
    title: Words
    tagline: Words | None
    cover: str | None
    colours: dict[str, str]
    credits: Words | None
    games: list[str]
    base: Literal["shipped", "none"]


TURNWRIGHT: Final[Identity] = {
    "name": "turnwright",
    "version": "",
    "title": {"en": "Turnwright", "zh": "Turnwright"},
    "tagline": None,
    "cover": None,
    "colours": {},
    "credits": None,
    "games": list(GAMES),
    "base": "shipped",
}
