"""Any number of DarkForest's content, named by its path, and the content with it changed."""

from collections.abc import Sequence
from typing import Any, NamedTuple
from unicodedata import normalize

from turnwright.core.errors import TurnwrightError
from turnwright.core.text import Text
from turnwright.lab.forest.reach import Data, changes_reaching, inherited
from turnwright.lab.paths import dotted, keys_of, numbers_in
from turnwright.lab.rulesets import STANDARD
from turnwright.packs.content import rebuild
from turnwright.packs.faults import ContentError, KeyPath, choose_from, shorten
from turnwright.packs.forest.build import laid_over

_MOST_SUGGESTED = 8
_LONGEST_PATH = 30

_NOTHING_THERE = Text("there is no `{step}` there. {guess}", "其中没有 `{step}`。{guess}")
_NOT_A_NUMBER = Text("it is not a number.", "它不是数值。")
_HOLDS = Text("it is not a number, but holds some: {paths}", "它不是数值，但包含这些数值：{paths}")
_REFUSED = Text("with {value}, {place}: {advice}", "取 {value} 时，{place}：{advice}")
_UNUSED = Text("no ruleset plays with it.", "没有规则集用到它。")
_USED_ELSEWHERE = Text(
    "`{ruleset}` does not play with it. These rulesets do: {others}.",
    "`{ruleset}` 没有用到它。用到它的规则集：{others}。",
)


class BadNumber(TurnwrightError):
    template = Text("Cannot sweep `{path}`: {reason}", "无法扫描 `{path}`：{reason}")


class Knob(NamedTuple):
    path: KeyPath
    ruleset: str  # the one that is played

    def turned(self, data: Data, value: float) -> Data:
        """Without the rulesets that are not played, which the value need not suit."""
        changed: Data = _written(data, in_full(data), self.path, value)
        rulesets = changed["rulesets"]
        kept = {self.ruleset, STANDARD}  # The content is not sound without that one.
        kept |= {rulesets[key].get("based_on") for key in kept}
        return changed | {"rulesets": {key: rulesets[key] for key in rulesets if key in kept}}


def numbers(data: Data) -> dict[str, float]:
    """By path, those that are written or inherited. One left at its default can be swept too."""
    rulesets = {key: inherited(data, key) for key in data["rulesets"]}
    return {name: value for name, _, value in numbers_in(data | {"rulesets": rulesets})}


def find_knob(data: Data, written: str, values: Sequence[float], ruleset: str | None) -> Knob:
    """With no `ruleset`, the first that plays with the number: its own, or else Standard."""

    def refusal(reason: Text) -> BadNumber:
        return BadNumber(path=shorten(written), reason=reason)

    path = _read_path(in_full(data), written)
    own = [str(path[1])] if path[0] == "rulesets" else []
    knobs = [_as_played(data, path, key) for key in (*own, STANDARD, *data["rulesets"])]
    live = {
        knob.ruleset: knob
        for knob in knobs
        if changes_reaching(knob.turned(data, 0), knob.turned(data, 1), knob.ruleset)
    }
    if not live:
        raise refusal(_UNUSED)
    if ruleset is not None and ruleset not in live:
        raise refusal(_USED_ELSEWHERE.fill(ruleset=ruleset, others=", ".join(live)))
    knob = live[ruleset or next(iter(live))]
    for value in values:
        try:
            rebuild("forest", knob.turned(data, value))
        except ContentError as error:
            fault = error.faults[0]
            place, advice = shorten(dotted(fault.path)), fault.advice()
            raise refusal(_REFUSED.fill(value=value, place=place, advice=advice)) from None
    return knob


def in_full(data: Data) -> Data:
    """Each ruleset with what it inherits, and with every item as it plays it."""
    rulesets = {
        key: laid_over({"items": data["items"]}, inherited(data, key)) for key in data["rulesets"]
    }
    return data | {"rulesets": rulesets}


def _read_path(full: Data, written: str) -> KeyPath:
    """A key that is not written may have a default, so the content's own check judges it."""
    steps = normalize("NFKC", written).strip().split(".", _LONGEST_PATH)
    path: KeyPath = ()
    at: Any = full
    for step in steps:
        keys = keys_of(at)
        if step in keys:
            path, at = (*path, keys[step]), at[keys[step]]
        elif isinstance(at, dict | None) and len(path) >= 2:
            path, at = (*path, step), None
        else:
            guess = choose_from(step, keys) or ""
            reason = _NOTHING_THERE.fill(step=shorten(step), guess=guess)
            raise BadNumber(path=shorten(written), reason=reason)
    if at is not None and type(at) not in (int, float):
        within = [name for name, *_ in numbers_in(at, path)][:_MOST_SUGGESTED]
        reason = _HOLDS.fill(paths=", ".join(within)) if within else _NOT_A_NUMBER
        raise BadNumber(path=shorten(written), reason=reason)
    return path


def _as_played(data: Data, path: KeyPath, ruleset: str) -> Knob:
    """Where the ruleset has its own number for an item, that is the one to turn."""
    at: Any = inherited(data, ruleset) if path[0] == "items" else {}
    for step in path:
        if not isinstance(at, dict):
            break
        if step not in at:
            return Knob(path, ruleset)
        at = at[step]
    return Knob(("rulesets", ruleset, *path), ruleset)


def _written(own: Any, full: Any, path: KeyPath, value: float) -> Any:
    """A list is inherited whole or not at all, so it is copied from `full`."""
    if not path:
        return value
    step, rest = path[0], path[1:]
    if isinstance(full, list):
        return [_written(e, e, rest, value) if at == step else e for at, e in enumerate(full)]
    own, full = own or {}, full or {}
    return own | {step: _written(own.get(step), full.get(step), rest, value)}
