"""How packs are named: by no path, by one, or by several with the last on top."""

from collections.abc import Sequence
from os import PathLike
from pathlib import Path

AnyPath = str | PathLike[str]
Packs = AnyPath | Sequence[AnyPath] | None


def paths_of(packs: Packs) -> tuple[Path, ...]:
    if packs is None:
        return ()
    return (Path(packs),) if isinstance(packs, str | PathLike) else tuple(map(Path, packs))


def names_packs(given: object) -> bool:
    """Whether a caller's value will do as `Packs`. A set will not, as it has no order."""
    several = given if isinstance(given, Sequence) and not isinstance(given, bytes) else [given]
    return given is None or all(isinstance(each, str | PathLike) for each in several)
