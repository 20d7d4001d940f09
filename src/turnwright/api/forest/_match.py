"""A DarkForest match between players and the ruleset's bots."""

from typing import Any

from turnwright.api._arguments import AnyPath, instance, one_of, seed_or_random, well_formed, whole
from turnwright.api._events import Event
from turnwright.api._saving import as_stored, read_save, write_save
from turnwright.api.forest._content import Content
from turnwright.api.forest._view import View, Viewer
from turnwright.forest.rules import commands
from turnwright.forest.rules.commands import Command, command_from_data, command_to_data
from turnwright.forest.rules.effects.foresight import may_set_off
from turnwright.forest.rules.legal import legal_commands
from turnwright.forest.rules.ruleset import seated
from turnwright.forest.rules.stats import senses_more
from turnwright.store import Checkpoint, Journal, State
from turnwright.store.forest import Sitting
from turnwright.store.layout import new_token
from turnwright.store.match_layout import match_checkpoint, resume_match

# Chance, the other seats or something unseen have a say in what follows any other command.
_FORESEEABLE = (
    *(commands.StartMovement, commands.Attack, commands.Use, commands.Reload),
    *(commands.Equip, commands.Unequip),
)


class Match:
    """Made by `start_match` or `load_match`. The players have the seats from 0 up."""

    def __init__(
        self, _data: dict[str, Any], _sitting: Sitting, _viewers: list[Viewer] | None = None
    ) -> None:
        self._data, self._sitting = _data, _sitting
        ruleset = _sitting.match.world.ruleset
        self._viewers = _viewers or [Viewer(ruleset) for _ in range(_sitting.players)]

    @property
    def seed(self) -> int:
        """Give it to `start_match` to play the same match again."""
        return self._sitting.seed

    @property
    def players(self) -> int:
        """How many seats are players', from 0 up."""
        return self._sitting.players

    @property
    def over(self) -> bool:
        """How it ended is in each seat's view."""
        return self._sitting.match.over

    @property
    def waiting_for(self) -> list[int]:
        """The seats that can act: one, or two in an encounter, and none at the end."""
        return self._sitting.match.waiting_for()

    def view(self, seat: int = 0) -> View:
        """What that seat's character knows now.

        >>> view = start_match(load_content(), seed=7).view()
        >>> view.round, view.phase, [room.at for room in view.rooms if room.visited] == [view.me.at]
        (1, 'action', True)
        """
        seat = self._seat(seat)
        return self._viewers[seat].view(self._sitting.match.view(seat))

    def legal_commands(self, seat: int = 0) -> list[Command]:
        """The same as the view's `legal`, and far quicker.

        >>> start_match(load_content(), seed=7).legal_commands()[:2]
        [StartMovement(), Explore()]
        """
        return legal_commands(self._sitting.match.view(self._seat(seat)))

    def apply(self, command: Command, seat: int = 0) -> list[Event]:
        """Carries out the command, then the bots' until a player is needed.

        Gives what the seat witnessed meanwhile. Raises `Refused` and changes nothing if the rules
        do not allow it.

        >>> start_match(load_content(), seed=7).apply(Explore())[0].type
        'explored'
        """
        seat, match = self._seat(seat), self._sitting.match
        before = len(match.world.knowledge[seat].events)
        self._sitting.play(seat, well_formed(command, command_to_data, command_from_data))
        return self._viewers[seat].events(match.view(seat))[before:]

    def preview(self, command: Command, seat: int = 0) -> View | None:
        """The view that would follow, such as an attack's odds or new gear's numbers.

        It never foretells: it is None for a command whose result is up to chance or the others,
        or that could show something unseen, as a better light or an item's effects would.
        Raises `Refused` as `apply` does, and changes nothing.

        >>> match = start_match(load_content(), seed=7)
        >>> match.preview(StartMovement()).phase, match.view().phase
        ('movement', 'action')
        >>> match.preview(Explore()) is None
        True
        """
        seat, trial = self._seat(seat), self._sitting.match.fork()
        trial.apply(seat, well_formed(command, command_to_data, command_from_data))
        now, then = (each.world.characters[seat] for each in (self._sitting.match, trial))
        if senses_more(then.stats, now.stats) or not isinstance(command, _FORESEEABLE):
            return None
        if may_set_off(self._sitting.match.view(seat), command):
            return None
        return self._viewers[seat].fork().view(trial.view(seat))

    def fork(self) -> "Match":
        """A match that plays on alike, with the same secrets and the same rolls to come.

        >>> match = start_match(load_content(), seed=7)
        >>> twin = match.fork()
        >>> twin.apply(Explore()) == match.apply(Explore())
        True
        """
        return Match(self._data, self._sitting.fork(), [each.fork() for each in self._viewers])

    def save(self, path: AnyPath) -> None:
        """Writes the match and its content to one file, or raises `SaveError`.

        >>> match = start_match(load_content(), seed=7)
        >>> match.save("forest-mine.sqlite")
        >>> load_match("forest-mine.sqlite").view() == match.view()
        True
        """
        write_save(path, self._data, self._whole())

    def __reduce__(self) -> tuple[object, ...]:
        return _unpickle, (self._data, *as_stored(self._whole()))

    def __repr__(self) -> str:
        state = "over" if self.over else f"waiting for {self.waiting_for}"
        return f"<Match, round {self._sitting.match.notices.round}, {state}>"

    def __copy__(self) -> "Match":
        return self.fork()

    def __deepcopy__(self, _memo: object) -> "Match":
        return self.fork()

    def _whole(self) -> Checkpoint:
        seats = [{"character": who, "token": new_token()} for who in range(self._sitting.players)]
        self._sitting.mark_as_unsaved()
        return match_checkpoint(self._sitting, seats, None)

    def _seat(self, seat: int) -> int:
        return whole("seat", seat, 0, self._sitting.players - 1)


def start_match(
    content: Content, *, seed: int | None = None, ruleset: str = "standard", players: int = 1
) -> Match:
    """Bots take the ruleset's other seats. With no seed it draws one. Raises `InvalidSetup`.

    >>> start_match(load_content(), ruleset="classic", players=2).waiting_for
    [0]
    """
    rulesets = instance("content", content, Content, "forest.Content")._built.rulesets
    chosen = rulesets[one_of("ruleset", ruleset, rulesets)]
    players = whole("players", players, 1, chosen.match.humans)
    chosen = seated(chosen, chosen.match.names[: chosen.match.humans])
    return Match(content._data, Sitting.start(chosen, seed_or_random(seed), players))


def load_match(path: AnyPath) -> Match:
    """Opens a save from `Match.save` or from the server's folder. Raises `SaveError`."""
    return Match(*read_save(path, resume_match))


def _unpickle(data: dict[str, Any], state: State, journal: Journal) -> Match:
    return Match(data, resume_match(data, state, journal))
