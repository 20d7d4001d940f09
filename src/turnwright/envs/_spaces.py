"""What the environments share about arrays, spaces and seeds."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

Floats = NDArray[np.float32]
Mask = NDArray[np.int8]


def unit_box(size: int) -> spaces.Space[Any]:
    return spaces.Box(0.0, 1.0, (size,), np.float32)


def game_seed(seed: int | None, stream: np.random.Generator) -> int:
    """A given seed is the game's own, so it starts the same game as it does anywhere else."""
    return int(stream.integers(2**63)) if seed is None else seed


class QuickDiscrete(spaces.Discrete):  # type: ignore[type-arg,unused-ignore]
    """`Discrete`, with the same draws. Its `sample(mask)` takes longer than a step of the game."""

    def sample(self, mask: Any = None, probability: Any = None) -> Any:
        usual = type(mask) is np.ndarray and mask.dtype == np.int8 and mask.shape == (self.n,)
        if usual and probability is None:
            allowed = mask.nonzero()[0]
            if 0 < len(allowed) == mask.tobytes().count(1):
                return allowed[self.np_random.integers(len(allowed))]
        return super().sample(mask, probability)

    def __reduce__(self) -> tuple[Any, ...]:
        # Trainers save spaces with their models, which must not depend on a private class.
        return spaces.Discrete, (int(self.n),), self.__dict__
