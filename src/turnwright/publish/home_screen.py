"""What lets a site be installed: its web app manifests and its icons."""

import json
import sys
from base64 import b64encode
from contextlib import suppress
from pathlib import Path

from resvg_py import svg_to_bytes

from turnwright.packs.colours import USUAL
from turnwright.packs.content import Content
from turnwright.packs.identity import Identity
from turnwright.packs.pictures.gallery import MEDIA_TYPES
from turnwright.publish.inventory import Files
from turnwright.publish.jpegs import is_cmyk, orientation

_FOLDER = "app"
_OWN_ICON = Path(__file__).parents[1] / "web" / "shell" / "icon.svg"
_APPLE_SIDE, _SIDES = 180, (192, 512)
# Cut to its middle square, on an opaque ground: iOS paints what is clear black.
_SQUARE = """<svg xmlns="http://www.w3.org/2000/svg" width="{side}" height="{side}">
<rect width="100%" height="100%" fill="{background}"/>
<image x="{margin}%" y="{margin}%" width="{share}%" height="{share}%"
  transform="translate({half} {half}) {turn} translate(-{half} -{half})"
  preserveAspectRatio="xMidYMid slice" href="data:{kind};base64,{data}"/></svg>"""
# By EXIF orientation: a phone stores an upright photograph on its side.
_TURNS = {
    2: "scale(-1 1)",
    3: "rotate(180)",
    4: "scale(1 -1)",
    5: "scale(-1 1) rotate(90)",
    6: "rotate(90)",
    7: "scale(1 -1) rotate(90)",
    8: "rotate(270)",
}


def home_screen_files(content: Content) -> Files:
    """The icons are PNG, the only kind that every home screen takes."""
    identity = content.identity
    icons = {f"{_FOLDER}/{side}.png": _icon(content, side) for side in (_APPLE_SIDE, *_SIDES)}
    return icons | {
        f"{_FOLDER}/en.json": _manifest(identity, "en", identity["title"]["en"]),
        f"{_FOLDER}/zh.json": _manifest(identity, "zh-Hans", identity["title"]["zh"]),
    }


def with_home_screen(page: str, top: str) -> str:
    """`top` leads from the page to the site's top folder."""
    links = (
        f'  <link rel="manifest" href="{top}{_FOLDER}/en.json">\n'
        f'    <link rel="apple-touch-icon" href="{top}{_FOLDER}/{_APPLE_SIDE}.png">\n'
    )
    return page.replace("</head>", f"{links}  </head>", 1)


def _manifest(identity: Identity, language: str, title: str) -> bytes:
    """It states no `id`, which would be the same in every folder of a host."""
    icons = [
        {"src": f"{side}.png", "sizes": f"{side}x{side}", "type": "image/png", "purpose": purpose}
        for purpose in ("any", "maskable")
        for side in _SIDES
    ]
    manifest = {
        "name": title,
        "short_name": title,
        "lang": language,
        "start_url": "../index.html",
        "scope": "../",
        "display": "standalone",
        "background_color": _background(identity),
        "theme_color": _background(identity),
        "icons": icons,
    }
    return json.dumps(manifest).encode()


def _icon(content: Content, side: int) -> bytes:
    cover = content.identity["cover"]
    if cover and is_cmyk(content.pictures[cover]):  # resvg would draw it as stripes.
        cover = None
    picture = content.pictures[cover] if cover else _OWN_ICON.read_bytes()
    kind = (cover or _OWN_ICON.name).rpartition(".")[2]
    if kind == "svg" and b"<text" in picture:
        with suppress(ValueError):  # such as a size of 0
            picture, kind = _lettered(picture, side), "png"
    # A launcher may cut an icon round, which a cover bears better than a letter.
    margin = 0 if cover else 15
    square = _SQUARE.format(
        side=side,
        background=_background(content.identity),
        half=side / 2,
        turn=_TURNS.get(orientation(picture), ""),
        margin=margin,
        share=100 - 2 * margin,
        kind=MEDIA_TYPES[kind],
        data=b64encode(picture).decode(),
    )
    return svg_to_bytes(square, dpi=96, skip_system_fonts=True)


def _lettered(svg: bytes, side: int) -> bytes:
    """As a PNG, since resvg draws no text in an SVG that another holds."""
    # Its serif stands in for any font that is missing, and Linux seldom has the usual one.
    serif = "DejaVu Serif" if sys.platform == "linux" else None
    return svg_to_bytes(svg.decode(), width=2 * side, height=2 * side, dpi=96, serif_family=serif)


def _background(identity: Identity) -> str:
    return identity["colours"].get("background", USUAL["background"])
