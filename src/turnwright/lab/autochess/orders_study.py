"""What one piece's battles say about its orders. Some seeds choose, and others judge."""

from dataclasses import dataclass, field
from statistics import fmean

from turnwright.lab.autochess.orders_trials import OWN_TEAMS, SEEDS, Bench, Order, Outcome, merit
from turnwright.lab.stats import Difference, paired_test

# An opponent gets an order of its own only for this much merit a battle, as less is mostly luck.
_CLEAR_LEAD = 0.15

Shown = tuple[int, int, int]  # a battle, by the places of its order, opponent and seed


@dataclass
class Study:
    """One piece. An order is known by its place in `orders`, where the shipped one is first."""

    bench: Bench
    orders: list[Order]
    outcomes: list[list[list[Outcome]]] = field(default_factory=list)  # by opponent, order, seed
    depends: bool = False
    shipped_is_beaten: bool = False

    def best_fixed(self) -> int:
        return self._chosen_for(range(len(self.outcomes)))

    def fixed_gain(self) -> Difference:
        """Of the best fixed order over the shipped one."""
        best, opponents = self.best_fixed(), range(len(self.outcomes))
        return paired_test([self._wins(best, n) - self._wins(0, n) for n in opponents])

    def choosing_gain(self) -> Difference:
        """Of choosing by opponent over a fixed order, with an opponent as the unit.

        Each own team has the fixed order that proved best on the judging seeds. So neither a
        wrong choice of it, nor an order that only suits the allies, passes for dependence.
        """
        gains = []
        for opponents in self._by_own_team():
            usual, fixed = self._chosen_for(opponents), self._proved_for(opponents)
            gains += [
                self._wins(self._answer(n, usual), n) - self._wins(fixed, n) for n in opponents
            ]
        return paired_test(gains)

    def reversal(self) -> list[Shown]:
        """Two opponents of one own team, each with the order that does better against it."""
        pairs = []
        for opponents in self._by_own_team():
            fixed = self._proved_for(opponents)
            for other in range(len(self.orders)):
                (edge, one), (back, two) = (
                    self._clearest(a, b, opponents) for a, b in ((fixed, other), (other, fixed))
                )
                pairs.append((min(edge, back), [one, two]))
        edge, shown = max(pairs)
        return shown if edge > 0 else []

    def contrast(self, better: int, worse: int) -> list[Shown]:
        """One battle, under both orders."""
        _, (_, opponent, seed) = self._clearest(better, worse, range(len(self.outcomes)))
        return [(better, opponent, seed), (worse, opponent, seed)]

    def _clearest(self, better: int, worse: int, opponents: range) -> tuple[float, Shown]:
        edge, opponent = max((self._wins(better, n) - self._wins(worse, n), n) for n in opponents)
        good, bad = self.outcomes[opponent][better], self.outcomes[opponent][worse]
        seed = max(range(SEEDS, 2 * SEEDS), key=lambda n: good[n].score - bad[n].score)
        return edge, (better, opponent, seed)

    def _by_own_team(self) -> list[range]:
        return [range(first, len(self.outcomes), OWN_TEAMS) for first in range(OWN_TEAMS)]

    def _answer(self, opponent: int, usual: int) -> int:
        best = self._chosen_for(range(opponent, opponent + 1))
        lead = self._merit(best, opponent) - self._merit(usual, opponent)
        return best if lead >= _CLEAR_LEAD * SEEDS else usual

    def _chosen_for(self, opponents: range) -> int:
        return max(range(len(self.orders)), key=lambda o: sum(self._merit(o, n) for n in opponents))

    def _proved_for(self, opponents: range) -> int:
        return max(range(len(self.orders)), key=lambda o: sum(self._wins(o, n) for n in opponents))

    def _merit(self, order: int, opponent: int) -> float:
        return merit(self.outcomes[opponent][order][:SEEDS])

    def _wins(self, order: int, opponent: int) -> float:
        return fmean(outcome.score for outcome in self.outcomes[opponent][order][SEEDS:])
