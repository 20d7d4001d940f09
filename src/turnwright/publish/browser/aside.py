"""The second worker's steps, from JSON's data to JSON's data. They need only the rules."""

from base64 import b64decode
from dataclasses import asdict, fields, is_dataclass
from typing import Any

from turnwright.autochess.bots.runs import build_opponent
from turnwright.autochess.run.stock import Stock
from turnwright.play.autochess.odds import odds_between
from turnwright.publish.browser.pickles import unpickled
from turnwright.publish.browser.prebuilt import Prebuilt

Data = dict[str, Any]


def prepare(games: Prebuilt) -> None:
    games.catalog()


def odds(games: Prebuilt, data: Data | None, lineups: str) -> Data:
    """From the first worker's step `pair`. `data` is as for `build`."""
    [(left, right)] = unpickled(b64decode(lineups))
    return asdict(odds_between(games.catalog(data), left, right))


def build(games: Prebuilt, data: Data | None, difficulty: str, day: int, seed: str) -> Data:
    """For `Ahead.keep`. `data` is the content of a run that an earlier site began."""
    catalog = games.catalog(data)
    level = catalog.economy.difficulties[difficulty]
    return {"day": day, "opponent": _plain(build_opponent(Stock(catalog), level, day, int(seed)))}


def _plain(value: Any) -> Any:
    """As a save has it, with no field that is at its default."""
    if is_dataclass(value):
        parts = ((field, getattr(value, field.name)) for field in fields(value))
        return {field.name: _plain(part) for field, part in parts if part != field.default}
    return list(map(_plain, value)) if isinstance(value, tuple) else value
