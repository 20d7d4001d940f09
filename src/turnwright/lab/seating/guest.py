"""A user's bot in one game. Whatever it does wrong becomes a fault, and nothing worse."""

from collections.abc import Callable
from typing import Any, Final, Generic, TypeVar

from turnwright.core.errors import Refused
from turnwright.core.text import Text
from turnwright.lab.interrupts import stop_if_asked
from turnwright.lab.seating.clock import Move, clock
from turnwright.lab.seating.ends import BotFault
from turnwright.lab.seating.entrants import Entrant
from turnwright.lab.seating.homes import home_of
from turnwright.lab.seating.user_code import describe_error
from turnwright.packs.faults import Place, shorten

Command = TypeVar("Command")

# Far above any real round or day. It stops a bot that goes round in circles on free commands.
MOST_COMMANDS_A_ROUND: Final = 1000

_RAISED = Text("{place} raised {error}", "{place} 抛出了 {error}")
_REFUSED = Text("{command} was refused. {why}", "{command} 被拒绝：{why}")
_STALLED = Text(
    "It gave {most:,} commands without ending its turn.", "连续给出 {most:,} 条指令，仍未结束回合。"
)


class Guest(Generic[Command]):
    """`check` gives back a sound command, or raises `Refused`. `apply` carries one out."""

    def __init__(
        self,
        entrant: Entrant,
        seat: int,
        check: Callable[[object], Command],
        apply: Callable[[Command], object],
    ) -> None:
        self._entrant, self._seat, self._check, self._apply = entrant, seat, check, apply
        self._class, self._home = entrant.user_class(), home_of(entrant.path)
        self._bot: Any = None
        self._round = self._commands = self._asked = 0

    def play(self, view: object, in_round: int) -> BotFault | None:
        """Asks for one command and carries it out. After a fault the game is as it was."""
        self._commands = self._commands + 1 if in_round == self._round else 1
        self._round = in_round
        if self._commands > MOST_COMMANDS_A_ROUND:
            message = _STALLED.fill(most=MOST_COMMANDS_A_ROUND)
            return BotFault(self._seat, in_round, "stalled", message)
        self._asked += 1
        move = Move(self._seat, self._asked, in_round)
        if fault := clock.known_fault(move):
            return fault
        try:
            with self._home.visit(), clock.timing(clock.seconds, move):
                if self._bot is None:
                    self._bot = self._class()
                proposal = self._bot.propose(view)
        except KeyboardInterrupt:
            raise
        except BaseException as error:  # even `sys.exit()`
            stop_if_asked()  # A bot that Ctrl-C cut short is not at fault.
            file, line, said = describe_error(error, self._entrant.path)
            message = _RAISED.fill(place=Place(file.name, line), error=said)
            return BotFault(self._seat, in_round, "raised", message)
        stop_if_asked()  # Nor does its answer count, if it caught the Ctrl-C.
        command = None
        try:
            self._apply(command := self._check(proposal))
        except Refused as refusal:
            message = refusal.text
            if command is not None:
                message = _REFUSED.fill(command=shorten(repr(command)), why=message)
            return BotFault(self._seat, in_round, "illegal", message)
        return None
