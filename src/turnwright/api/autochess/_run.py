"""A run: shop, arrange and fight, day after day."""

from turnwright.api._arguments import (
    AnyPath,
    one_of,
    plain_number,
    quoted,
    seed_or_random,
    well_formed,
)
from turnwright.api._events import Event, told
from turnwright.api._saving import as_stored, read_save, write_save
from turnwright.api.autochess._battle import Battle
from turnwright.api.autochess._content import Content, catalog_of
from turnwright.api.autochess._view import View, view_of
from turnwright.autochess.bots import runs
from turnwright.autochess.run.command_data import command_from_data, command_to_data
from turnwright.autochess.run.commands import Command, Fight, Reroll
from turnwright.autochess.run.errors import NotFought
from turnwright.autochess.run.refusals import check
from turnwright.autochess.text.run_lines import run_line
from turnwright.store import Checkpoint, Journal, State
from turnwright.store.autochess import RunSitting
from turnwright.store.layout import new_token
from turnwright.store.run_layout import resume_run, run_checkpoint


class Run:
    """Made by `start_run` or `load_run`. The player is the left side of each battle."""

    def __init__(self, _content: Content, _sitting: RunSitting) -> None:
        self._content, self._sitting = _content, _sitting

    @property
    def seed(self) -> int:
        """Give it to `start_run` to play the same run again."""
        return self._sitting.run.seed

    @property
    def over(self) -> bool:
        return self._sitting.run.outcome is not None

    def view(self) -> View:
        """What the player knows now.

        >>> view = start_run(load_content(), seed=7).view()
        >>> view.day, view.offers[0].id in view.content.pieces
        (1, True)
        """
        return view_of(self._content, self._sitting.run)

    def legal_commands(self) -> list[Command]:
        """The same as the view's `legal`.

        >>> start_run(load_content(), seed=7).legal_commands()[:2]
        [Fight(), Reroll()]
        """
        return self._sitting.run.legal()

    def apply(self, command: Command) -> list[Event]:
        """Gives what happened, or raises `Refused` and changes nothing.

        `Fight` settles the battle, which `battle` can show, and begins the next day.
        """
        self._sitting.play(well_formed(command, command_to_data, command_from_data))
        catalog = self._content._catalog
        return [told(event, run_line(catalog, event)) for event in self._sitting.latest]

    def preview(self, command: Command) -> View | None:
        """The view that would follow. Raises `Refused` as `apply` does, and changes nothing.

        It never foretells: it is None for `Reroll` and `Fight`, and wherever a recipe would roll.
        For a fight, see `odds`.

        >>> run = start_run(load_content(), seed=7)
        >>> len(run.preview(Buy(0)).recruits), len(run.view().recruits)
        (1, 0)
        """
        command = well_formed(command, command_to_data, command_from_data)
        trial = self._sitting.run.fork()
        if isinstance(command, Fight | Reroll) and not self.over:
            check(trial.camp, command)
            return None
        trial.apply(command)
        has_rolled = trial.camp.rng.state() != self._sitting.run.camp.rng.state()
        return None if has_rolled else view_of(self._content, trial)

    def battle(self, day: int) -> Battle:
        """The battle of a day that has been fought, at its start. Raises `Refused` otherwise."""
        run = self._sitting.run
        number = plain_number(day)
        if not isinstance(number, int) or not 1 <= number <= len(run.bouts):
            raise NotFought(day=quoted(day))
        bout = run.bouts[number - 1]
        return Battle(self._content, run.battle(bout), bout.seed)

    def fork(self) -> "Run":
        """A run that plays on alike, with the same draws to come.

        >>> run = start_run(load_content(), seed=7)
        >>> twin = run.fork()
        >>> twin.apply(Reroll()) == run.apply(Reroll())
        True
        """
        return Run(self._content, self._sitting.fork())

    def save(self, path: AnyPath) -> None:
        """Writes the run and its content to one file, or raises `SaveError`.

        >>> run = start_run(load_content(), seed=7)
        >>> run.save("run-mine.sqlite")
        >>> load_run("run-mine.sqlite").view() == run.view()
        True
        """
        write_save(path, self._content._data, self._whole())

    def __reduce__(self) -> tuple[object, ...]:
        return _unpickle, (self._content, *as_stored(self._whole()))

    def __repr__(self) -> str:
        run = self._sitting.run
        return f"<Run, day {run.camp.day}, {run.outcome or 'under way'}>"

    def __copy__(self) -> "Run":
        return self.fork()

    def __deepcopy__(self, _memo: object) -> "Run":
        return self.fork()

    def _whole(self) -> Checkpoint:
        self._sitting.mark_as_unsaved()
        return run_checkpoint(self._sitting, new_token())


def start_run(content: Content, *, seed: int | None = None, difficulty: str = "normal") -> Run:
    """With no seed it draws one. Raises `InvalidSetup`."""
    catalog = catalog_of(content)
    level = one_of("difficulty", difficulty, catalog.economy.difficulties)
    return Run(content, RunSitting(runs.start_run(catalog, seed_or_random(seed), level)))


def load_run(path: AnyPath) -> Run:
    """Opens a save from `Run.save` or from the server's folder. Raises `SaveError`."""
    data, sitting = read_save(path, resume_run)
    return Run(Content(data), sitting)


def _unpickle(content: Content, state: State, journal: Journal) -> Run:
    return Run(content, resume_run(content._data, state, journal))
