"""What a piece has earned between battles or in earlier ones, and brings to its next.

It stays out of the compiled core, whose classes pydantic cannot check when it reads a file.
"""

from dataclasses import dataclass, replace

MAX_BOOSTS = 200  # on one piece
MAX_GIFTS = 16


def stranger(giver: int) -> int:
    """The number of a giver that is not in the team, which is no place in one."""
    return -abs(giver) - 1


@dataclass(frozen=True)
class Boost:
    """A result that is kept outside a battle."""

    source: str
    """The recipe that granted it."""
    field: str
    entry: str | None = None
    """The recipe whose term it changes, or none for an attribute."""
    add: int = 0
    times: int = 1
    percent: int = 100
    for_run: bool = True
    """Otherwise it ends with the next battle."""
    maintained: bool = False
    giver: int | None = None
    """Whose `source` it was, where that matters: a recruit's uid, or a place in a team."""
    nth: int = 0
    """Which entry, if the piece holds that recipe more than once."""

    def identity(self) -> "Boost":
        """Boosts that differ only in their size are one result."""
        return replace(self, add=0, times=0 if self._multiplies() else 1, percent=100)

    def _multiplies(self) -> bool:
        return (self.times, self.percent) != (1, 100)

    def inherited(self, holder: int, heir: int) -> "Boost":
        """A piece's own multiplier becomes its heir's own, or merging would raise it to a power."""
        return replace(self, giver=heir) if self.giver == holder and self._multiplies() else self


@dataclass(frozen=True)
class Gift:
    """An entry that the piece is given when a battle begins."""

    source: str
    entry: str
    terms: tuple[tuple[str, int], ...] = ()
    """Those that differ from the recipe's own."""
    for_run: bool = True


@dataclass(frozen=True)
class Growth:
    boosts: tuple[Boost, ...] = ()
    gifts: tuple[Gift, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.boosts or self.gifts)

    def joined(self, other: "Growth", most: int) -> "Growth":
        """Additions are summed, up to `most`, but what `other` maintains replaces what this does.

        Of twin multipliers and twin gifts, the later stays.
        """
        renewed = {boost.identity() for boost in other.boosts if boost.maintained}
        kept = [b for b in self.boosts if not (b.maintained and b.identity() in renewed)]
        boosts: dict[Boost, Boost] = {}
        for boost in (*kept, *other.boosts):
            identity = boost.identity()
            if identity in boosts:
                boost = replace(boost, add=max(-most, min(boosts[identity].add + boost.add, most)))
            boosts[identity] = boost
        gifts = {(gift.entry, gift.for_run): gift for gift in self.gifts + other.gifts}
        changing = [b for b in boosts.values() if (b.add, b.times, b.percent) != (0, 1, 100)]
        return Growth(tuple(changing[:MAX_BOOSTS]), tuple(gifts.values())[:MAX_GIFTS])

    def inherited(self, holder: int, heir: int) -> "Growth":
        return Growth(tuple(boost.inherited(holder, heir) for boost in self.boosts), self.gifts)

    def after_battle(self) -> "Growth":
        return Growth(
            tuple(boost for boost in self.boosts if boost.for_run),
            tuple(gift for gift in self.gifts if gift.for_run),
        )

    def without(self, giver: int, source: str) -> "Growth":
        """Less what one entry maintains, as it is about to settle anew."""
        owned = (True, giver, source)
        kept = [b for b in self.boosts if (b.maintained, b.giver, b.source) != owned]
        return Growth(tuple(kept), self.gifts)

    def renumbered(self, givers: dict[int, int]) -> "Growth":
        """A giver that `givers` lacks becomes a stranger, who is still told from the others."""
        boosts = [
            b if b.giver is None else replace(b, giver=givers.get(b.giver, stranger(b.giver)))
            for b in self.boosts
        ]
        return Growth(tuple(boosts), self.gifts)


NO_GROWTH = Growth()
