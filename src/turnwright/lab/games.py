"""What the lab asks of each game, by the game's name.

Each part is imported when it is asked for, so that a batch pays for one game, and for no report.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, Protocol

from turnwright.lab.rulesets import STANDARD
from turnwright.packs.games import Game, known_game

if TYPE_CHECKING:
    from turnwright.lab.batch.games import BotGame
    from turnwright.lab.effort import Effort
    from turnwright.lab.parcels import Parcel
    from turnwright.lab.report.parts import Report
    from turnwright.lab.seating.entrants import Entrant
    from turnwright.packs.content import Content


class LabGame(Protocol):
    """A `ruleset` has passed `check_ruleset`. None leaves the choice to the game."""

    def shipped_bots(self) -> tuple[str, ...]: ...

    def bind(
        self, content: Parcel, entrants: tuple[Entrant, ...], ruleset: str | None
    ) -> BotGame: ...

    def balance(self, content: Content, effort: Effort, ruleset: str | None) -> Report: ...

    def compare(
        self, before: Content, after: Content, effort: Effort, later: Effort, ruleset: str | None
    ) -> Report: ...


class _AutoChess:
    def shipped_bots(self) -> tuple[str, ...]:
        from turnwright.lab.seating.autochess import SHIPPED

        return SHIPPED

    def bind(self, content: Parcel, entrants: tuple[Entrant, ...], ruleset: str | None) -> BotGame:
        from turnwright.lab.seating.autochess import Battles, Runs

        return Runs(content, entrants) if entrants else Battles(content)

    def balance(self, content: Content, effort: Effort, ruleset: str | None) -> Report:
        from turnwright.lab.autochess.balance import autochess_report

        return autochess_report(content, effort)

    def compare(
        self, before: Content, after: Content, effort: Effort, later: Effort, ruleset: str | None
    ) -> Report:
        from turnwright.lab.autochess.contrast import autochess_trial
        from turnwright.lab.moved import trial_report

        return trial_report(autochess_trial(before, after, effort, later))


class _Forest:
    def shipped_bots(self) -> tuple[str, ...]:
        from turnwright.lab.seating.forest import SHIPPED

        return SHIPPED

    def bind(self, content: Parcel, entrants: tuple[Entrant, ...], ruleset: str | None) -> BotGame:
        from turnwright.lab.seating.forest import Matches

        return Matches(content, entrants, ruleset or STANDARD)

    def balance(self, content: Content, effort: Effort, ruleset: str | None) -> Report:
        from turnwright.lab.forest.balance import forest_report

        return forest_report(content, effort, ruleset or STANDARD)

    def compare(
        self, before: Content, after: Content, effort: Effort, later: Effort, ruleset: str | None
    ) -> Report:
        from turnwright.lab.forest.compare import forest_comparison

        return forest_comparison(before, after, effort, later, ruleset)


_GAMES: Final[dict[Game, LabGame]] = {"autochess": _AutoChess(), "forest": _Forest()}


def lab_game(name: str) -> LabGame:
    return _GAMES[known_game(name)]
