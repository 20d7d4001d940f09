"""Numbers every command that a run can ever allow."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from turnwright.autochess.battle.board import HEIGHT, WIDTH
from turnwright.autochess.battle.catalog import Catalog
from turnwright.autochess.run.commands import TABLE, Command
from turnwright.autochess.run.run import Run
from turnwright.envs._autochess_wares import ownable_pieces

CELLS = [(x, y) for y in range(HEIGHT) for x in range(WIDTH // 2)]


def most_recruits(catalog: Catalog) -> int:
    return max(catalog.economy.team_size) + catalog.economy.bench_size


class Actions:
    """A recruit goes by its place among those owned, oldest first, where commands use its uid."""

    def __init__(self, catalog: Catalog) -> None:
        self.names, self._numbers = _numbered(_Ranges.of(catalog))

    def legal(self, run: Run) -> dict[int, Command]:
        places = {uid: place for place, uid in enumerate(run.camp.recruits)}
        return {self._numbers[_by_place(command, places)]: command for command in run.legal()}


@dataclass(frozen=True)
class _Ranges:
    """All that each argument can be in a run."""

    actives: int
    passives: int
    fixed: tuple[tuple[str, Sequence[object]], ...]

    @classmethod
    def of(cls, catalog: Catalog) -> "_Ranges":
        economy, pieces = catalog.economy, ownable_pieces(catalog)
        slots = max(star.card_slots for star in economy.stars)
        fixed: dict[str, Sequence[object]] = {
            "choice": range(economy.relic_choices),
            "offer": range(economy.piece_offers + economy.card_offers),
            "recruit": range(most_recruits(catalog)),
            # In `-v0`, the cards of a piece that is sold or merged come back even to a full hand.
            "card": range(economy.hand_size + most_recruits(catalog) * slots),
            "at": tuple(CELLS),
            "active": (True, False),
        }
        return cls(
            max(len(piece.actives) for piece in pieces) + slots,
            max(len(piece.passives) for piece in pieces) + slots,
            tuple(fixed.items()),
        )

    def combinations(self, keys: list[str]) -> list[tuple[object, ...]]:
        found: list[dict[str, object]] = [{}]
        for key in keys:
            found = [{**some, key: value} for some in found for value in self._of(key, some)]
        return [tuple(each.values()) for each in found]

    def _of(self, key: str, earlier: dict[str, object]) -> Sequence[object]:
        if key not in ("index", "to"):
            return dict(self.fixed)[key]
        if "active" not in earlier:
            return range(max(self.actives, self.passives))
        length = self.actives if earlier["active"] else self.passives
        return [place for place in range(length) if place != earlier.get("index")]


@lru_cache(maxsize=4)
def _numbered(ranges: _Ranges) -> tuple[tuple[str, ...], dict[Command, int]]:
    """The names, and each command's number. The environments of a vector share them."""
    named = {
        " ".join([row.word, *map(_spelled, values)]): row.kind(*values)
        for row in TABLE.rows
        for values in ranges.combinations(row.shape.keys)
    }
    return tuple(named), {command: number for number, command in enumerate(named.values())}


def _spelled(value: object) -> str:
    if isinstance(value, bool):
        return "active" if value else "passive"
    return " ".join(map(str, value)) if isinstance(value, tuple) else str(value)


def _by_place(command: Any, places: dict[int, int]) -> Any:
    uid = getattr(command, "recruit", None)
    return command if uid is None else replace(command, recruit=places[uid])
