"""Chooses the edition of the shipped content that a stack of packs lies over."""

from dataclasses import dataclass, replace
from typing import Any, Final

from turnwright.core.text import Text
from turnwright.packs.building import build_over
from turnwright.packs.document import Document
from turnwright.packs.editions import BLANK, FIRST, TODAY, Sections, holds_a_game
from turnwright.packs.faults import ContentError, Fault, Place
from turnwright.packs.games import left_out
from turnwright.packs.layers import Layer, Layers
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
_NAMED: Final = Text(
    "this pack names edition {named}, but the stack lies over edition {edition} of the shipped "
    "{game} content",
    "这个内容包指定第 {named} 版，但整叠内容包叠加在第 {edition} 版的 {game} 自带内容上",
)
_AGREE: Final = Text("Give the packs one `edition`", "请给这些内容包写上相同的 `edition`")


@dataclass(frozen=True)
class Fit:
    """A stack over one edition. `reasons` tell why it is not today's, or not the one asked for."""

    layers: Layers
    edition: int
    document: Document
    built: Any = None
    faults: tuple[Fault, ...] = ()
    reasons: tuple[Fault, ...] = ()

    def sound(self) -> Any:
        if self.faults:
            raise ContentError(self.faults)
        if self.built is None:
            raise left_out(self.layers.game)
        return self.built

    def lower(self) -> Sections | None:
        """The data without the top pack. None if that is just what ships."""
        if len(self.layers.stated) < 2 and not self.layers.is_left_out:
            return None
        lower = replace(self.layers, stated=self.layers.stated[:-1])
        data: Sections = lower.over(self.edition).data
        return data


def fit(layers: Layers, edition: int) -> Fit:
    edition = BLANK if layers.stack.is_blank else edition
    document = layers.over(edition)
    is_bare = edition == BLANK and not holds_a_game(layers.game, document.data)
    if layers.is_left_out or is_bare:
        return Fit(layers, edition, document, faults=document.faults)
    try:
        return Fit(layers, edition, document, build_over(edition, layers.game, document))
    except ContentError as error:
        return Fit(layers, edition, document, faults=tuple(error.faults))


def best_fit(layers: Layers) -> Fit:
    """The edition that the packs name. Where they disagree, the first unless that has faults."""
    named = {layer.pack.manifest.edition for layer in layers.stated}
    if layers.stack.is_blank or layers.is_left_out or FIRST not in named:
        return _unless_misfit(layers)
    chosen = fit(layers, FIRST)
    if chosen.faults and TODAY in named and not (today := fit(layers, TODAY)).faults:
        chosen = today
    reasons = [
        pack.fault(("edition",), cause, _AGREE)
        for pack in layers.stack.packs
        if pack.manifest.edition not in (None, chosen.edition)
        for cause in [
            _NAMED.fill(named=pack.manifest.edition, edition=chosen.edition, game=layers.game)
        ]
    ]
    return replace(chosen, reasons=tuple(reasons))


def _unless_misfit(layers: Layers) -> Fit:
    """Today's, unless it would break or alter a pack that names none, and the first would not."""
    today = fit(layers, TODAY)
    undated = [
        layer
        for layer in layers.stated
        if layer.pack.manifest.edition is None and any(layer.sections.values())
    ]
    if today.edition == BLANK or layers.faults or not undated:
        return today
    found = [fault for layer in undated for fault in misfits(layers.game, layer.sections)]
    if not (found or today.faults):
        return today
    first = fit(layers, FIRST)
    if first.faults:
        # An old pack's own mistake should not be lost among those that today's content adds.
        is_old = found and {f.path for f in first.faults} < {f.path for f in today.faults}
        return first if is_old else today
    reasons = [
        replace(each, cause=_KEPT_BACK.fill(cause=each.cause, game=layers.game), fix=_MOVING_ON)
        for each in found or [_as_misfit(undated[0], today.faults[0])]
    ]
    return replace(first, reasons=tuple(reasons))


def earliest_fit(layers: Layers) -> Fit:
    """The first edition, unless the pack needs something of today's."""
    first = fit(layers, FIRST)
    return best_fit(layers) if first.faults else first


def _as_misfit(layer: Layer, fault: Fault) -> Fault:
    cause = _BREAKS.fill(keys=".".join(map(str, fault.path)), cause=fault.cause)
    return Fault(Place(str(layer.pack.path)), (), cause)
