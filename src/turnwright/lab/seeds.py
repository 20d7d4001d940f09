"""Cuts a job's games into chunks, and keeps the seeds that choose apart from those that confirm."""

from turnwright.core.rng import derive_seed

# Far past any game's index, so no game of the job is played on a stream's own seed.
_STREAMS = 2**30


def spans(games: int, size: int) -> list[range]:
    return [range(first, min(first + size, games)) for first in range(0, games, size)]


def fresh_seed(seed: int, stream: int = 0) -> int:
    """A seed whose games share nothing with `seed`'s, nor with another stream's."""
    return derive_seed(seed, _STREAMS + stream)
