"""Works out a stack's identity. Each key comes from the highest pack that states it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Final

from turnwright.core.text import Text
from turnwright.packs.colours import READABLE, WARNING_RED, contrast_on_panels, dark_shade
from turnwright.packs.faults import Fault, KeyPath, Place
from turnwright.packs.identity import TURNWRIGHT, Identity, Words
from turnwright.packs.looks import DARKER
from turnwright.packs.model import Name
from turnwright.packs.stack import Pack, Stack

# From a path as it is written, and where, to the picture's name.
TakePicture = Callable[[str, Place, KeyPath], str | None]

_FAINT: Final = Text(
    "{ink} will be hard to read: its contrast with the panels is {ratio:.1f}, under {least}",
    "{ink} 会很难看清：它与面板的对比度是 {ratio:.1f}，至少需要 {least}",
)
_LIGHTER: Final = Text("Make it lighter", "请把它调亮")
_SIGNS_FADE: Final = Text(
    "the boards and the signs are drawn for a dark background, and will be hard to read on this",
    "棋盘和各种标记是为深色背景设计的，在这个颜色上会很难看清",
)


def identity_of(stack: Stack, games: Sequence[str], take_picture: TakePicture) -> Identity:
    """`games` are those that can be played."""
    identity = TURNWRIGHT.copy()
    identity["games"] = list(games)
    for pack in stack.packs:
        stated = pack.manifest
        if stated.base == "none" and identity["base"] != "none":
            identity["base"], identity["name"] = "none", pack.name
            if identity["title"] == TURNWRIGHT["title"]:
                identity["title"] = {"en": pack.name, "zh": pack.name}
        identity["name"] = stated.name or identity["name"]
        identity["version"] = stated.version or identity["version"]
        identity["title"] = _words(stated.title) or identity["title"]
        identity["tagline"] = _words(stated.tagline) or identity["tagline"]
        identity["credits"] = _words(stated.credits) or identity["credits"]
    identity["colours"] = _colours(stack.packs)
    if covered := [pack for pack in stack.packs if pack.manifest.cover]:
        top, path = covered[-1], ("cover",)
        identity["cover"] = take_picture(top.manifest.cover, top.written.place(path), path)
    return identity


def colour_warnings(packs: Sequence[Pack]) -> Iterator[Fault]:
    for name, cause, fix in _hard_to_read(_colours(packs)):
        blamed = [pack for pack in packs if getattr(pack.manifest.colours, name)]
        yield blamed[-1].fault(("colours", name), cause, fix)


def _hard_to_read(stated: Mapping[str, str]) -> Iterator[tuple[str, Text, Text]]:
    if "background" in stated and contrast_on_panels(WARNING_RED, stated) < READABLE:
        yield "background", _SIGNS_FADE, DARKER.fill(shade=dark_shade(stated["background"]))
        return
    for name in ("text", "accent"):
        if name in stated and (ratio := contrast_on_panels(stated[name], stated)) < READABLE:
            # Rounded down, so that it never reads as enough.
            figures = {"ratio": int(ratio * 10) / 10, "least": READABLE}
            yield name, _FAINT.fill(ink=stated[name], **figures), _LIGHTER


def _colours(packs: Sequence[Pack]) -> dict[str, str]:
    return {name: colour for pack in packs for name, colour in pack.manifest.colours if colour}


def _words(name: Name | None) -> Words | None:
    return {"en": name.en, "zh": name.zh} if name and name.en else None
