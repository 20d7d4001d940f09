"""Builds a game's definitions from its merged data, and remembers the latest few."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, Final

from turnwright.packs.document import Checker, Document
from turnwright.packs.editions import BLANK
from turnwright.packs.faults import ContentError
from turnwright.packs.remembering import Memory, fingerprint
from turnwright.packs.sections import sections_of
from turnwright.packs.wording import missing_ruleset

_remembered: Final[Memory[Any]] = Memory(size=8)
_built_elsewhere: Final[Memory[Callable[[], Any]]] = Memory(size=8)


def take_as_built(game: str, data: Any, read: Callable[[], Any]) -> None:
    """From now on, `read` gives what `build` would make of this data, which is sound."""
    _built_elsewhere.keep((game, fingerprint(data)), read)


def build_over(edition: int, game: str, document: Document) -> Any:
    """As `build`, and what scenarios take for granted of the shipped content must be there."""
    if game == "forest" and edition != BLANK and "classic" not in document.data["rulesets"]:
        checker = Checker(document)
        checker.fault(("rulesets",), *missing_ruleset("classic"))
        document = replace(document, faults=(*document.faults, *checker.faults))
    return build(game, document)


def build(game: str, document: Document) -> Any:
    key = game, fingerprint(document.data)
    # A file that could not be read must not stop the checks on those that could.
    make = _built_elsewhere.get(key) or (
        lambda: sections_of(game).build(replace(document, faults=()))
    )
    try:
        built = _remembered.get(key) or make()
    except ContentError as error:
        raise ContentError([*document.faults, *error.faults]) from None
    if document.faults:
        raise ContentError(document.faults)
    _remembered.keep(key, built)
    return built
