"""A run's camp and its teams as plain data, and back."""

from typing import Any, Final

from pydantic import TypeAdapter

from turnwright.autochess.growth import NO_GROWTH, Growth
from turnwright.autochess.lineup import Lineup
from turnwright.autochess.run.camp import Camp
from turnwright.autochess.run.days import LOST
from turnwright.autochess.run.recruit import Recruit
from turnwright.autochess.run.stock import Offer

Data = dict[str, Any]

_NUMBERS_AND_WORDS: Final = (
    "day",
    "gold",
    "lives",
    "last_result",
    "reroll_price",
    "work",
    "last_uid",
)
_LISTS_OF_IDS: Final = ("hand", "returned", "relics", "relic_choices")
_GROWTH: Final = TypeAdapter(Growth)
_LINEUP: Final = TypeAdapter(Lineup)


def camp_to_data(camp: Camp) -> Data:
    return {
        **{name: getattr(camp, name) for name in _NUMBERS_AND_WORDS},
        **{name: getattr(camp, name).copy() for name in _LISTS_OF_IDS},
        "rng": camp.rng.state(),
        "roster": list(camp.roster.items()),
        "offers": [None if offer is None else _to_data(offer) for offer in camp.offers],
        "recruits": [_to_data(recruit) for recruit in camp.recruits.values()],
        "stock_growth": {key: _growth_to_data(held) for key, held in camp.stock_growth.items()},
        "uses": [[uid, recipe, times] for (uid, recipe), times in camp.uses.items()],
    }


def restore_camp(camp: Camp, saved: Data, results: list[str]) -> None:
    """`camp` is a new one, and `results` are those of the days fought."""
    if "lives" not in saved:
        saved = _from_format_1(camp, saved, results)
    for name in _NUMBERS_AND_WORDS + _LISTS_OF_IDS:
        setattr(camp, name, saved[name])
    camp.rng.restore(tuple(saved["rng"]))
    camp.roster = dict(saved["roster"])
    camp.offers = [None if offer is None else Offer(**_fields(offer)) for offer in saved["offers"]]
    camp.recruits = {recruit["uid"]: Recruit(**_fields(recruit)) for recruit in saved["recruits"]}
    camp.stock_growth = {key: _growth(held) for key, held in saved["stock_growth"].items()}
    camp.uses = {(uid, recipe): times for uid, recipe, times in saved["uses"]}


def lineup_to_data(lineup: Lineup) -> Data:
    data: Data = _LINEUP.dump_python(lineup, mode="json", exclude_defaults=True)
    return data


def lineup_from_data(saved: Data) -> Lineup:
    return _LINEUP.validate_python(saved)


def _from_format_1(new: Camp, saved: Data, results: list[str]) -> Data:
    """No recipe acted between battles then, so only the days fought have left a mark."""
    lives = new.lives - results.count(LOST)
    return {**camp_to_data(new), "lives": lives, "last_result": "".join(results[-1:]), **saved}


def _to_data(held: Offer | Recruit) -> Data:
    data = {name: getattr(held, name) for name in held.__dataclass_fields__}
    return {**data, "growth": _growth_to_data(held.growth)}


def _fields(saved: Data) -> Data:
    fields = {name: tuple(held) if isinstance(held, list) else held for name, held in saved.items()}
    return {**fields, "growth": _growth(saved.get("growth", {}))}


def _growth_to_data(growth: Growth) -> Data:
    if growth is NO_GROWTH:
        return {}
    data: Data = _GROWTH.dump_python(growth, mode="json", exclude_defaults=True)
    return data


def _growth(saved: Data) -> Growth:
    return _GROWTH.validate_python(saved) or NO_GROWTH
