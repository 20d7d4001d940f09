"""DarkForest as a problem: the targets of each ruleset that a pack reaches, and its numbers."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from turnwright.core.rng import derive_seed
from turnwright.core.text import Text
from turnwright.lab.build import core_in_use
from turnwright.lab.forest.contrast import tally_of
from turnwright.lab.forest.facts import match_facts
from turnwright.lab.forest.knob import in_full
from turnwright.lab.forest.measures import NAMES, TARGETS, TRIALS, trial_measure, wins_trial
from turnwright.lab.forest.reach import changes_reaching
from turnwright.lab.paths import numbers_in
from turnwright.lab.tuning.dials import TAMING, UNDOING, Data, Dial, common_value, edited
from turnwright.lab.tuning.problem import Counts, Problem, Target, Trial
from turnwright.packs.content import Content
from turnwright.packs.forest import ForestContent

_MOST_MATCHES = {"compiled": 1000, "python": 250}
_MEDIAN = "median_rounds"
_WITHIN = Text("{ruleset}: {figure}", "{ruleset}：{figure}")


def forest_problem(content: Content, shipped: Data, only: str | None) -> Problem:
    data = content.data["forest"]

    def is_shipped(now: Data, ruleset: str) -> bool:
        return ruleset in shipped["rulesets"] and not changes_reaching(shipped, now, ruleset)

    reached = [k for k in data["rulesets"] if only in (None, k) and not is_shipped(data, k)]
    targets = [t for key in reached for t in _targets(content, key, key in shipped["rulesets"])]
    nothing: Data = {section: {} for section in data} | {"rulesets": {k: {} for k in reached}}
    used = {entry for key in reached for entry in changes_reaching(nothing, data, key)}
    changed = [
        f"{section}.{key}"
        for section, entries in data.items()
        for key, entry in entries.items()
        if entry != shipped[section].get(key)
    ]
    return Problem(
        "forest",
        data,
        shipped,
        targets,
        lambda: list(_dials(data, shipped, reached, targets)),
        lambda now, target: is_shipped(now, target.trial[0]),
        _play,
        most_games=_MOST_MATCHES[core_in_use()],
        fewest_games=32,
        chunk=20,
        unmeasured=[entry for entry in changed if entry not in used],
    )


def _targets(content: Content, key: str, ships: bool) -> Iterator[Target]:
    ruleset = content.forest.rulesets[key]

    def target(figure: str, name: Text, trial: Trial, *bounds: float | None) -> Target:
        low, high = (b if b is None or figure == _MEDIAN else b / 100 for b in bounds)
        name = _WITHIN.fill(ruleset=ruleset.name, figure=name)
        return Target(f"{key}:{figure}", name, trial, low, high, figure == _MEDIAN, ships)

    for figure, bounds in TARGETS.items():
        if figure != "story" or ruleset.story is not None:
            yield target(figure, NAMES[figure], (key,), *bounds)
    for trial in TRIALS:
        measure = trial_measure(trial, [])
        yield target(measure.id, measure.name, (key, trial[0]), measure.low, measure.high)


def _dials(data: Data, shipped: Data, reached: list[str], targets: list[Target]) -> Iterator[Dial]:
    """The numbers that the pack changes or adds, but for those of a map's drawing."""
    own = {name: value for name, _, value in numbers_in(shipped)}
    played = {name: value for name, _, value in numbers_in(in_full(shipped))}
    peers = defaultdict(list)
    for name, value in played.items():
        peers[_kind(name)].append(value)
    for name, path, value in numbers_in(data):
        if path[0] == "maps" or "at" in path or own.get(name) == value:
            continue
        ships = played.get(name)
        if path[0] == "rulesets" and path[1] not in shipped["rulesets"]:
            base = data["rulesets"][path[1]].get("based_on")
            ships = played.get(f"rulesets.{base}.{_kind(name)[1]}")
        usual = common_value(value, peers[_kind(name)]) if ships is None else ships
        step = 0.01 if float in (type(value), type(usual)) else 1
        turned = edited(data, {path: value + step})
        moved = [key for key in reached if changes_reaching(data, turned, key)]
        if reach := frozenset(target.id for target in targets if target.trial[0] in moved):
            discount, least = TAMING if ships is None else UNDOING, 2 * min(0, value, usual)
            yield Dial(path, name, value, usual, discount, reach, least, step)


def _kind(name: str) -> tuple[str, str]:
    """A number's section and key, whichever entry has it."""
    section, _, key = name.split(".", 2)
    return section, key


def _play(forest: ForestContent, trial: Trial, seed: int, indices: range) -> dict[str, Counts]:
    key, ruleset = trial[0], forest.rulesets[trial[0]]
    for bot, rival, *_ in TRIALS:
        if trial[1:] == (bot,):
            wins = [wins_trial(ruleset, bot, rival, seed, index) for index in indices]
            return {f"{key}:trial:{bot}": Counter((won, 1) for won in wins)}
    tallies = [tally_of(ruleset, match_facts(ruleset, derive_seed(seed, i)), {}) for i in indices]
    return {
        f"{key}:{figure}": Counter(t["rounds" if figure == _MEDIAN else figure] for t in tallies)
        for figure in TARGETS
    }
