"""Seeded random streams that draw the same numbers compiled or not."""

from typing import Final, TypeVar

from mypy_extensions import i64

T = TypeVar("T")

MAX_SEED: Final = 2**64 - 1
_WORD: Final = 0xFFFFFFFF
_MAX_BOUND: Final = 2**30
_GOLDEN_GAMMA: Final = 0x9E3779B97F4A7C15


def _scramble(value: int) -> int:
    """The SplitMix64 finaliser: near inputs give unrelated outputs."""
    value = (value + _GOLDEN_GAMMA) & MAX_SEED
    value = ((value ^ (value >> 30)) * 0xBF58476D1CE4E5B9) & MAX_SEED
    value = ((value ^ (value >> 27)) * 0x94D049BB133111EB) & MAX_SEED
    return value ^ (value >> 31)


def derive_seed(seed: int, index: int) -> int:
    """The seed of the `index`th stream under `seed`, such as one game of a batch."""
    return _scramble(_scramble(seed & MAX_SEED) ^ (index & MAX_SEED))


class Rng:
    """xoshiro128**. Words stay under 2**32, so `i64` never wraps and both cores agree."""

    def __init__(self, seed: int) -> None:
        low = _scramble(seed & MAX_SEED)
        high = _scramble(low)
        self._a: i64 = low & _WORD
        self._b: i64 = low >> 32
        self._c: i64 = high & _WORD
        self._d: i64 = high >> 32

    def _word(self) -> i64:
        a, b = self._a, self._b
        c, d = self._c ^ a, self._d ^ b
        spread = (b * 5) & _WORD
        self._a = a ^ d
        self._b = b ^ c
        self._c = c ^ ((b << 9) & _WORD)
        self._d = ((d << 11) | (d >> 21)) & _WORD
        return ((((spread << 7) | (spread >> 25)) & _WORD) * 9) & _WORD

    def below(self, bound: int) -> int:
        """A number from 0 to `bound` - 1. The bias is under `bound` in 2**32."""
        if bound < 1 or bound > _MAX_BOUND:
            raise ValueError(f"bound must be from 1 to {_MAX_BOUND}, not {bound}")
        native: i64 = bound  # Calling `i64` is slow on the pure core.
        return int((self._word() * native) >> 32)

    def chance(self, probability: float) -> bool:
        return int(self._word()) < probability * (_WORD + 1)

    def choice(self, options: list[T]) -> T:
        """One of `options`. A choice of one draws nothing."""
        return options[0] if len(options) == 1 else options[self.below(len(options))]

    def shuffle(self, items: list[T], start: i64 = 0) -> None:
        """Leaves those before `start` where they are."""
        last: i64 = len(items) - 1
        while last > start:
            other = start + (self._word() * (last - start + 1) >> 32)
            items[last], items[other] = items[other], items[last]
            last -= 1

    def state(self) -> tuple[int, int, int, int]:
        return (int(self._a), int(self._b), int(self._c), int(self._d))

    def restore(self, state: tuple[int, int, int, int]) -> None:
        self._a, self._b, self._c, self._d = state

    def fork(self) -> "Rng":
        """A stream that will draw the same numbers, and shares nothing with this one."""
        twin = Rng(0)
        twin.restore(self.state())
        return twin
