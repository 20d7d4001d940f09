"""A game's few colours, and the pages' palette that follows from them. Each is `#rrggbb`."""

from collections.abc import Mapping
from typing import Final

# As in web/shell/tokens.css.
USUAL: Final = {"background": "#080b11", "text": "#ece7da", "accent": "#f3b552"}
WARNING_RED: Final = "#f4736b"  # The darkest of the colours that no game changes.
READABLE: Final = 4.5  # WCAG's least contrast for text.

_BLACK, _WHITE = "#000000", "#ffffff"
# How much of the text's colour each has, over the background.
_SHADES = {"--surface": 0.05, "--surface-raised": 0.11, "--line": 0.22, "--ink-dim": 0.76}


def palette(stated: Mapping[str, str]) -> dict[str, str]:
    """The pages' CSS properties that change. Each game keeps its mood unless it is overruled."""
    colours = {**USUAL, **stated}
    changed: dict[str, str] = {}
    if accent := stated.get("accent"):
        on_accent = max(_BLACK, _WHITE, key=lambda ink: contrast(ink, accent))
        changed |= {"--accent": accent, "--on-accent": on_accent}
    if "text" in stated:
        changed["--ink"] = colours["text"]
    if background := stated.get("background"):
        changed["--night"] = background
        changed |= {name: _mixed(background, colours["text"], n) for name, n in _SHADES.items()}
        changed["--haze"] = changed["--surface-raised"]
    return changed


def contrast_on_panels(ink: str, stated: Mapping[str, str]) -> float:
    return contrast(ink, palette({"background": USUAL["background"], **stated})["--surface"])


def dark_shade(colour: str) -> str:
    """Its lightest shade on which all the signs can be read."""
    shades = (_mixed(colour, _BLACK, step / 20) for step in range(21))
    return next(s for s in shades if contrast_on_panels(WARNING_RED, {"background": s}) >= READABLE)


def contrast(one: str, other: str) -> float:
    """WCAG's ratio, from 1 to 21."""
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: str) -> float:
    red, green, blue = (
        part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4
        for part in (byte / 255 for byte in bytes.fromhex(colour[1:]))
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _mixed(base: str, added: str, share: float) -> str:
    pairs = zip(bytes.fromhex(base[1:]), bytes.fromhex(added[1:]), strict=True)
    return "#" + bytes(round(old + (new - old) * share) for old, new in pairs).hex()
