"""Battles between random teams; or, with named bots, whole runs that they play in turn."""

from functools import cached_property, partial
from typing import TYPE_CHECKING, Final

from turnwright.autochess.bots import selfplay
from turnwright.autochess.bots.runs import SHOPPERS, play_out, start_run
from turnwright.autochess.run.command_data import command_from_data, command_to_data
from turnwright.autochess.run.commands import Command
from turnwright.autochess.run.lineup import battle_between
from turnwright.autochess.run.run import DRAWN, LOST, WON, Run
from turnwright.autochess.run.team_code import code_if_it_fits
from turnwright.autochess.text.log import game_log
from turnwright.autochess.text.run_lines import run_line
from turnwright.core.errors import InvalidSetup
from turnwright.core.rng import derive_seed
from turnwright.core.text import Text
from turnwright.lab.parcels import Parcel
from turnwright.lab.seating.ends import FORFEIT, BotFault, End
from turnwright.lab.seating.entrants import Entrant
from turnwright.lab.seating.guest import Guest
from turnwright.lab.seating.user_code import user_code

if TYPE_CHECKING:
    from turnwright.api.autochess import Content

SHIPPED: Final = tuple(SHOPPERS)
_USERS: Final = 1001  # well clear of the streams of the run itself
_ONE_BOT = Text(
    "One bot plays a run, so give --bot once.", "一局自走棋只由一个机器人来玩，请只给一个 --bot。"
)


class Battles:
    outcomes = selfplay.OUTCOMES

    def __init__(self, content: Parcel) -> None:
        self._catalog = content.open()[1]

    def play(self, seed: int, index: int) -> End:
        end = selfplay.play_game(self._catalog, seed)
        return End(
            end.outcome, end.actions, end.rounds, None, end.fingerprint, stopped=end.runaways
        )

    def log(self, seed: int) -> tuple[list[Text], End]:
        return game_log(self._catalog, seed), self.play(seed, 0)


def _runaways(run: Run) -> tuple[str, ...]:
    """A run keeps only results. Draws are rare, so they are fought again to see why."""
    found: tuple[str, ...] = ()
    for bout in run.bouts:
        if bout.result == DRAWN:
            battle = battle_between(run.catalog, bout.team, bout.opponent, bout.seed, False)
            battle.run()
            found += battle.runaways()
    return found


def _final_team(run: Run) -> str:
    has_one = run.bouts and run.bouts[-1].team.members
    return (code_if_it_fits(run.catalog, run.bouts[-1].team) or "") if has_one else ""


class Runs:
    outcomes = (WON, LOST, FORFEIT)

    def __init__(self, content: Parcel, entrants: tuple[Entrant, ...]) -> None:
        self._data, self._catalog = content.open()
        self._entrants = entrants

    @cached_property
    def _content(self) -> "Content":
        """As users' bots are shown it."""
        from turnwright.api.autochess import Content

        return Content(self._data, self._catalog)

    def play(self, seed: int, index: int) -> End:
        run = start_run(self._catalog, seed, recording=False)
        return self._play(run, self._entrants[index % len(self._entrants)])

    def log(self, seed: int) -> tuple[list[Text], End]:
        if len(set(self._entrants)) > 1:
            raise InvalidSetup(reason=_ONE_BOT)
        run = start_run(self._catalog, seed)
        end = self._play(run, self._entrants[0])
        lines = (run_line(self._catalog, event) for event in run.events)
        return [line for line in lines if line is not None], end

    def _play(self, run: Run, entrant: Entrant) -> End:
        faults: tuple[BotFault, ...] = ()
        if entrant.source is None:
            commands = play_out(run, entrant.name)
        else:
            commands, faults = self._play_user(run, entrant)
        results = "".join(bout.result[0] for bout in run.bouts)
        fingerprint = f"{run.wins} {results} {run.camp.gold} {run.camp.rng.state()}"
        outcome, winner = run.outcome or FORFEIT, 0 if run.outcome == WON else None
        bots, stopped = (entrant.label,), _runaways(run)
        day, team = run.camp.day, _final_team(run)
        return End(outcome, commands, day, winner, fingerprint, bots, faults, stopped, team)

    def _play_user(self, run: Run, entrant: Entrant) -> tuple[int, tuple[BotFault, ...]]:
        from turnwright.api._arguments import well_formed
        from turnwright.api.autochess._view import view_of

        check = partial(well_formed, to_data=command_to_data, from_data=command_from_data)
        guest: Guest[Command] = Guest(entrant, 0, check, run.apply)
        commands = 0
        with user_code(derive_seed(run.seed, _USERS)):
            while run.outcome is None:
                if fault := guest.play(view_of(self._content, run), run.camp.day):
                    return commands, (fault,)
                commands += 1
        return commands, ()
