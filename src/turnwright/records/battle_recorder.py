"""Plays a battle and writes its record. What repeats is stored once."""

from collections.abc import Generator, Iterable
from typing import Any, Generic, TypeVar

from turnwright.autochess.battle import events as ev
from turnwright.autochess.battle.battle import Battle
from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.battle.triggers import DAMAGE_WINDOW
from turnwright.autochess.lineup import Lineup
from turnwright.autochess.run.lineup import battle_between
from turnwright.autochess.text.narrator import Narrator
from turnwright.autochess.text.short.cards import ShortCard, short_card
from turnwright.core.events import Event
from turnwright.core.text import Text
from turnwright.records.battle import (
    BOARD,
    BattleRecord,
    Beat,
    PieceScore,
    PieceState,
    RecipeLook,
)
from turnwright.records.battle_rows import EntryRow, RowWriter, SharedShort

T = TypeVar("T")


def record_battle(catalog: Catalog, left: Lineup, right: Lineup, seed: int) -> BattleRecord:
    steps = recording(catalog, left, right, seed)
    try:
        while True:
            next(steps)
    except StopIteration as end:
        record: BattleRecord = end.value
        return record


def recording(
    catalog: Catalog, left: Lineup, right: Lineup, seed: int
) -> Generator[None, None, BattleRecord]:
    """Pauses after each beat."""
    battle = battle_between(catalog, left, right, seed)
    yield
    recorder = _Recorder(catalog, [member.stars for member in left.members + right.members])
    beats = [recorder.beat(battle, [])]
    yield
    while battle.winner is None:
        beats.append(recorder.beat(battle, battle.step()))
        yield
    return BattleRecord(
        format="turnwright.battle",
        format_version=1,
        board=BOARD,
        winner=battle.winner,
        beats=beats,
        names=[recorder.narrator.name(piece.id) for piece in battle.pieces()],
        scores=_scores(battle),
        recipes=recorder.recipes,
        states=list(recorder.states),
        entries=list(recorder.entries),
        lines=list(recorder.lines),
        shorts=[SharedShort(sorted(places), short) for short, places in recorder.shorts.items()],
    )


class _Table(dict[T, int], Generic[T]):
    def place(self, value: T) -> int:
        return self.setdefault(value, len(self))


class _Recorder:
    def __init__(self, catalog: Catalog, stars: list[int]) -> None:
        self._stars = dict(enumerate(stars))
        self._catalog = catalog
        self.narrator = Narrator(catalog)
        self._rows = RowWriter(catalog)
        self._latest: dict[int, tuple[ev.PieceView, int]] = {}
        self._placed: dict[int, tuple[object, int]] = {}
        self.recipes: dict[str, RecipeLook] = {}
        self.states = _Table[PieceState]()
        self.entries = _Table[EntryRow]()
        self.lines = _Table[Text]()
        self.shorts: dict[ShortCard, set[int]] = {}

    def beat(self, battle: Battle, told: list[Event]) -> Beat:
        return Beat(
            round=battle.round,
            queue=battle.queue,
            pieces=[self._place_of(piece) for piece in battle.pieces()],
            events=[self._event(told, index) for index in range(len(told))],
        )

    def _event(self, told: list[Event], index: int) -> dict[str, Any]:
        event = told[index]
        data = event.as_data()
        line = self.narrator.tell(event)
        if line is not None:
            data["line"] = self.lines.place(line)
        if isinstance(event, ev.Used | ev.EntryPlaced):
            recipe = event.recipe if isinstance(event, ev.Used) else event.entry.recipe
            if recipe not in self.recipes:
                look = self._catalog.recipes[recipe].look
                self.recipes[recipe] = RecipeLook(name=look.name, icon=look.icon)
        if isinstance(event, ev.Used) and self._is_idle(event, told, index + 1):
            data["idle"] = True
        return data

    def _is_idle(self, used: ev.Used, told: list[Event], after: int) -> bool:
        if used.active:
            return False
        recipes, following = self._catalog.recipes, told[after] if after < len(told) else None
        if recipes[used.recipe].triggers & DAMAGE_WINDOW:
            # What it changes shows only in the sum of the damage that it came before.
            later = (told[index] for index in range(after, len(told)))
            landed = next((event for event in later if isinstance(event, ev.Damaged)), None)
            if landed and any(part.source == used.recipe for part in landed.sum.parts):
                return False
        elif isinstance(following, ev.Used) and recipes[following.recipe].triggers & DAMAGE_WINDOW:
            return False  # Its damage is being answered.
        if isinstance(following, ev.AmountEvent):
            return following.entry != used.entry
        if isinstance(following, ev.Used):
            # An attack's own effects come after the answers to it.
            return not recipes[used.recipe].is_attack
        return following is None or isinstance(following, ev.Idled | ev.RoundEnded)

    def _place_of(self, piece: ev.PieceView) -> int:
        seen = self._latest.get(piece.id)
        if seen is None or seen[0] != piece:
            seen = self._latest[piece.id] = (piece, self.states.place(self._state(piece)))
        return seen[1]

    def _state(self, piece: ev.PieceView) -> PieceState:
        look = self._catalog.pieces[piece.piece].look
        return PieceState(
            id=piece.id,
            piece=piece.piece,
            name=look.name,
            icon=look.icon,
            side=piece.side,
            stars=self._stars.get(piece.id, 1),
            at=piece.at,
            alive=piece.alive,
            hp=piece.hp,
            max_hp=piece.max_hp,
            shield=piece.shield,
            speed=piece.speed,
            action_points=piece.action_points,
            combo=piece.combo,
            actives=self._places(piece.actives, piece),
            passives=self._places(piece.passives, piece),
            results=self._places(piece.results, piece),
        )

    def _places(
        self, views: Iterable[ev.EntryView | ev.ResultView], holder: ev.PieceView
    ) -> tuple[int, ...]:
        places = []
        for view in views:
            seen = self._placed.get(view.uid)
            if seen is None or seen[0] is not view:
                row = (
                    self._rows.entry(view)
                    if isinstance(view, ev.EntryView)
                    else self._rows.result(view, holder)
                )
                seen = self._placed[view.uid] = (view, self.entries.place(row))
                if isinstance(view, ev.EntryView):
                    short = short_card(
                        self._catalog, self._catalog.recipes[view.recipe], view.terms
                    )
                    self.shorts.setdefault(short, set()).add(seen[1])
            places.append(seen[1])
        return tuple(places)


def _scores(battle: Battle) -> list[PieceScore]:
    scores = [PieceScore(piece=piece.id) for piece in battle.pieces()]
    for event in battle.events:
        if isinstance(event, ev.Damaged):
            scores[event.source].dealt += event.absorbed + event.hp_lost
            scores[event.target].taken += event.absorbed + event.hp_lost
        elif isinstance(event, ev.Healed):
            scores[event.source].healed += event.hp_gained
    return scores
