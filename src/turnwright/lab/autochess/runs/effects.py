"""How one arm differs from another, seed by seed."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from turnwright.lab.autochess.runs.arms import Played
from turnwright.lab.report.parts import BattleRef
from turnwright.lab.stats import Difference, paired_test

_UNKNOWN = Difference(0.0, -1.0, 1.0, 1.0)


class Effect(NamedTuple):
    """On the share of runs won, and of fights. None where no run was played."""

    pairs: int
    runs: Difference | None
    fights: Difference | None

    def plain(self) -> dict[str, Any]:
        changes = {"runs_won": self.runs or _UNKNOWN, "fights_won": self.fights or _UNKNOWN}
        plain = {key: change._asdict() for key, change in changes.items()}
        return {"runs": self.pairs, "measured": self.pairs > 0, **plain}


def effect(control: Sequence[Played], arm: Sequence[Played]) -> Effect:
    pairs = list(zip(control, arm, strict=False))
    runs = paired([after.won - before.won for before, after in pairs])
    fights = paired([after.fights_won - before.fights_won for before, after in pairs], 0.5)
    return Effect(len(pairs), runs, fights)


def paired(differences: Sequence[float], large: float = 1.0) -> Difference | None:
    """The interval allows for one more `large` difference each way, or few like pairs had none."""
    if not differences:
        return None
    found, widened = paired_test(differences), paired_test([*differences, large, -large])
    reach = widened.high - widened.change
    return found._replace(low=max(-1.0, found.change - reach), high=min(1.0, found.change + reach))


def last_battle(runs: Sequence[Played], won: bool) -> BattleRef | None:
    """Of the first run that ended so. A team of nobody is not worth watching."""
    ends = (run.battles[-1] for run in runs if run.won == won and run.battles)
    return next((end for end in ends if end.left.members and end.right.members), None)


def turned(control: Sequence[Played], arm: Sequence[Played], won: bool) -> BattleRef | None:
    """The last battle of a run that ended so only in `arm`."""
    changed = [after for before, after in zip(control, arm, strict=False) if before.won != won]
    return last_battle(changed, won)
