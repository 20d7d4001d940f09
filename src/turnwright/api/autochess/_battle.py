"""One battle, which plays itself."""

from turnwright.api._arguments import seed_or_random, whole
from turnwright.api._events import Event, told
from turnwright.api.autochess._battle_view import BattleView, Preview, fighter_of, preview_of
from turnwright.api.autochess._content import Content
from turnwright.api.autochess._team import Team, lineup_of
from turnwright.autochess.battle import battle as rules
from turnwright.autochess.run.lineup import battle_between
from turnwright.autochess.shapes.forecasts import Odds, trial_odds
from turnwright.autochess.text.narrator import Narrator

_MOST_TRIALS = 10_000_000


class Battle:
    """Made by `start_battle` or `Run.battle`. Its teams and its seed are all there is to save."""

    def __init__(self, _content: Content, _battle: rules.Battle, _seed: int) -> None:
        self._content, self._battle, self._seed = _content, _battle, _seed
        self._narrator = Narrator(_content._catalog)
        self._events: list[Event] = []

    @property
    def seed(self) -> int:
        """Give it to `start_battle`, with the same teams, to fight the same battle again.

        >>> content, team = load_content(), Team([Unit("tabby", (2, 1))])
        >>> battle = start_battle(content, team, team)
        >>> again = start_battle(content, team, team, seed=battle.fork().seed)
        >>> (again.play(), again.events) == (battle.play(), battle.events)
        True
        """
        return self._seed

    @property
    def over(self) -> bool:
        return self._battle.winner is not None

    @property
    def events(self) -> list[Event]:
        """All that has happened, the oldest first."""
        news = self._battle.events[len(self._events) :]
        self._events += [told(event, self._narrator.tell(event)) for event in news]
        return self._events.copy()

    def view(self) -> BattleView:
        """The board as it stands now."""
        battle = self._battle
        return BattleView(
            round=battle.round,
            winner=battle.winner,
            pieces=[fighter_of(piece) for piece in battle.pieces()],
            queue=list(battle.queue),
        )

    def step(self) -> list[Event]:
        """Plays one beat: the start, a round's start, an action or a round's end.

        Raises `Refused` once it is over.
        """
        before = len(self.events)
        self._battle.step()
        return self.events[before:]

    def play(self) -> str:
        """Plays to the end, and gives `left`, `right` or `draw`."""
        return self._battle.run() or "draw"

    def preview(self, piece: int) -> Preview:
        """What the piece with this id would do if it acted now, and why. Changes nothing.

        >>> left, right = Team([Unit("tabby", (0, 0))]), Team([Unit("tabby", (0, 0))])
        >>> preview = start_battle(load_content(), left, right, seed=1).preview(0)
        >>> preview.skipped[0].reason.en[:9]
        'No target'
        """
        piece = whole("piece", piece, 0, len(self._battle.hit_points()) - 1)
        return preview_of(self._content._catalog, self._battle.preview(piece))

    def fork(self) -> "Battle":
        """A battle that goes on in the same way."""
        return Battle(self._content, self._battle.fork(), self._seed)

    def __reduce__(self) -> tuple[object, ...]:
        # The compiled core would write a pickle that it cannot read.
        raise TypeError("A Battle cannot be pickled. Pickle its teams and its seed instead.")

    def __repr__(self) -> str:
        return f"<Battle, round {self._battle.round}, {'over' if self.over else 'under way'}>"

    def __copy__(self) -> "Battle":
        return self.fork()

    def __deepcopy__(self, _memo: object) -> "Battle":
        return self.fork()


def start_battle(content: Content, left: Team, right: Team, *, seed: int | None = None) -> Battle:
    """With no seed it draws one. Raises `InvalidSetup`, which names the fault in a team.

    >>> left, right = Team([Unit("tabby", (2, 1), stars=3)]), Team([Unit("tabby", (2, 1))])
    >>> battle = start_battle(load_content(), left, right, seed=1)
    >>> battle.step()[0].text.en
    'The battle begins.'
    >>> battle.play()
    'left'
    """
    lineups = lineup_of(content, left, "left"), lineup_of(content, right, "right")
    seed = seed_or_random(seed)
    return Battle(content, battle_between(content._catalog, *lineups, seed), seed)


def odds(content: Content, left: Team, right: Team, *, battles: int = 100, seed: int = 0) -> Odds:
    """Fights trial battles. They say nothing of the rolls in any run.

    >>> left, right = Team([Unit("tabby", (2, 1), stars=3)]), Team([Unit("tabby", (2, 1))])
    >>> odds(load_content(), left, right, battles=20)
    Odds(battles=20, left=20, right=0, draw=0)
    """
    lineups = lineup_of(content, left, "left"), lineup_of(content, right, "right")
    battles = whole("battles", battles, 1, _MOST_TRIALS)
    return trial_odds(content._catalog, *lineups, battles, seed_or_random(seed))
