"""Chooses the edition of the shipped content that a pack lies over."""

from dataclasses import dataclass, replace
from typing import Any, Final

from turnwright.core.text import Text
from turnwright.packs.building import build
from turnwright.packs.document import Document
from turnwright.packs.editions import FIRST, TODAY
from turnwright.packs.faults import ContentError, Fault, Place
from turnwright.packs.layers import Layers
from turnwright.packs.misfits import misfits

_BREAKS: Final = Text(
    "over today's content the pack has a fault ({keys}: {cause})",
    "叠加在现在的自带内容上会出错（{keys}：{cause}）",
)
_KEPT_BACK: Final = Text(
    "{cause}, so the pack lies over the first edition of the shipped {game} content",
    "{cause}，因此内容包叠加在第一版的 {game} 自带内容上",
)
_MOVING_ON: Final = Text(
    "For today's, rename any id of yours that now ships, write `edition: {today}` in pack.yaml "
    "and run `content check`. To stay, write `edition: {first}`",
    "要用现在的自带内容，请给重名的 id 改名，在 pack.yaml 里写上 `edition: {today}`，"
    "再运行 `content check`；要保持现状，请写 `edition: {first}`",
).fill(first=FIRST, today=TODAY)


@dataclass(frozen=True)
class Fit:
    """A pack over one edition. `reasons` tell why that is not today's, unless it was asked for."""

    edition: int
    document: Document
    built: Any = None
    faults: tuple[Fault, ...] = ()
    reasons: tuple[Fault, ...] = ()

    def sound(self) -> Any:
        if self.faults:
            raise ContentError(self.faults)
        return self.built


def fit(layers: Layers, edition: int) -> Fit:
    document = layers.over(edition)
    try:
        return Fit(edition, document, build(layers.game, document))
    except ContentError as error:
        return Fit(edition, document, faults=tuple(error.faults))


def best_fit(layers: Layers) -> Fit:
    """Today's, unless the pack is sound over the first and today's would break or alter it."""
    if layers.edition is not None:
        return fit(layers, layers.edition)
    today, found = fit(layers, TODAY), list(misfits(layers))
    if layers.faults or not (found or today.faults) or not any(layers.stated.values()):
        return today
    first = fit(layers, FIRST)
    if first.faults:
        # An old pack's own mistake should not be lost among those that today's content adds.
        is_old = found and {f.path for f in first.faults} < {f.path for f in today.faults}
        return first if is_old else today
    reasons = [
        replace(each, cause=_KEPT_BACK.fill(cause=each.cause, game=layers.game), fix=_MOVING_ON)
        for each in found or [_as_misfit(layers, today.faults[0])]
    ]
    return replace(first, reasons=tuple(reasons))


def earliest_fit(layers: Layers) -> Fit:
    """The first edition, unless the pack needs something of today's."""
    first = fit(layers, FIRST)
    return best_fit(layers) if first.faults else first


def _as_misfit(layers: Layers, fault: Fault) -> Fault:
    cause = _BREAKS.fill(keys=".".join(map(str, fault.path)), cause=fault.cause)
    return Fault(Place(str(layers.pack)), (), cause)
