"""Writes an SVG anew from its drawing alone, so that it is harmless under any headers or none."""

import re
from base64 import b64decode, b64encode
from urllib.parse import unquote
from xml.etree.ElementTree import Element, ParseError, tostring

from defusedxml.ElementTree import DefusedXMLParser  # type: ignore[import-untyped]

from turnwright.core.text import Text
from turnwright.packs.encodings import GBK
from turnwright.packs.model import Invalid
from turnwright.packs.pictures.gallery import MEDIA_TYPES
from turnwright.packs.pictures.limits import MAX_BYTES
from turnwright.packs.pictures.rasters import EXPORT_AGAIN, raster_kind
from turnwright.packs.pictures.svg_styles import without_addresses

_SVG = "http://www.w3.org/2000/svg"
_XLINK_HREF = "{http://www.w3.org/1999/xlink}href"
_XML_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
_DRAWN = re.compile(
    "svg|g|a|defs|symbol|use|switch|style|image|path|rect|circle|ellipse|line|polyline|polygon|"
    "text|tspan|textPath|linearGradient|radialGradient|stop|pattern|clipPath|mask|marker|filter|"
    "fe[A-Z][A-Za-z]+"
)
# Others go unremarked: they are an editor's own notes, or fallbacks that change nothing.
_MISSED = re.compile("script|set|animate.*")
_MAX_DEPTH = 100
_EAST_ASIAN = re.compile(
    rb"<\?xml[^>]*encoding\s*=\s*.(gb[\w-]+|big5|shift.jis|euc-[jk][pr])", re.IGNORECASE
)

_NOT_A_PICTURE = Text("the file is not a PNG, JPEG, WebP or SVG", "文件不是 PNG、JPEG、WebP 或 SVG")
_BROKEN = Text("the SVG is damaged at its line {line}", "SVG 的第 {line} 行已损坏")
_TOO_INVOLVED = Text(
    "the SVG is nested too deep, or its DOCTYPE does more than name some text",
    "SVG 嵌套太深，或其 DOCTYPE 不只是为文字命名",
)


def clean_svg(raw: bytes) -> tuple[bytes, bool]:
    """And whether it lost script, animation or a link to another file. Raises `Invalid`."""
    root = _parse(raw)
    if _name(root) != "svg":
        raise Invalid(_NOT_A_PICTURE, EXPORT_AGAIN)
    copier = _Copier()
    try:
        drawing = copier.copy(root, 0)
    except RecursionError:  # from brackets in a style
        raise Invalid(_TOO_INVOLVED, EXPORT_AGAIN) from None
    drawing.set("xmlns", _SVG)
    return tostring(drawing, encoding="unicode").encode(), copier.has_lost


def _parse(raw: bytes) -> Element:
    uses = raw.count(b"&")

    def refuse(*_: object) -> None:
        raise Invalid(_TOO_INVOLVED, EXPORT_AGAIN)

    def check_entity(_name: str, is_parameter: bool, value: str | None, *_: object) -> None:
        # Illustrator names its namespaces and styles so. One within another could be a bomb.
        if is_parameter or value is None or "&" in value or len(value) * uses > 4 * MAX_BYTES:
            refuse()

    parser = DefusedXMLParser()
    parser.parser.EntityDeclHandler = check_entity
    parser.parser.AttlistDeclHandler = refuse
    try:
        parser.feed(_readable(raw.lstrip()))
        root: Element = parser.close()
    except Invalid:
        raise
    except (ParseError, ValueError, LookupError) as error:
        line = error.position[0] if isinstance(error, ParseError) else 1
        cause = _BROKEN.fill(line=line) if b"<svg" in raw else _NOT_A_PICTURE
        raise Invalid(cause, EXPORT_AGAIN) from None
    return root


def _readable(raw: bytes) -> bytes | str:
    """Expat reads none of the Chinese, Japanese and Korean encodings."""
    if declared := _EAST_ASIAN.match(raw):
        name = declared[1].decode().lower()
        return raw.decode(GBK if name.startswith("gb") else name, "replace")
    return raw


def _name(element: Element) -> str:
    return element.tag.removeprefix(f"{{{_SVG}}}")


class _Copier:
    def __init__(self) -> None:
        self.has_lost = False

    def copy(self, element: Element, depth: int) -> Element:
        if depth > _MAX_DEPTH:
            raise Invalid(_TOO_INVOLVED, EXPORT_AGAIN)
        name = _name(element)
        twin = Element(name, self._attributes(element))
        if name == "style":
            twin.text = self._css("".join(element.itertext()))
            return twin
        texts = [[element.text or ""]]  # before the first child that is kept, and after each
        for child in element:
            if _DRAWN.fullmatch(_name(child)):
                twin.append(self.copy(child, depth + 1))
                texts.append([])
            else:
                self.has_lost |= _MISSED.fullmatch(_name(child)) is not None
            texts[-1].append(child.tail or "")
        twin.text, *tails = map("".join, texts)
        for kept, tail in zip(twin, tails, strict=True):
            kept.tail = tail
        return twin

    def _attributes(self, element: Element) -> dict[str, str]:
        kept = {}
        for name, value in element.items():
            if name in ("href", _XLINK_HREF):
                if target := _target(_name(element), value.strip()):
                    kept["href"] = target
                self.has_lost |= not target
            elif name.lower().startswith("on") or name == "ping":
                self.has_lost = True
            elif name == _XML_SPACE or not name.startswith("{"):
                kept[name] = self._css(value)
        return kept

    def _css(self, css: str) -> str:
        clean = without_addresses(css)
        self.has_lost |= clean != css
        return clean


def _target(element: str, address: str) -> str | None:
    """A part of the same file, or a raster that the address itself holds."""
    if address.startswith("#"):
        # To an `image`, that is the address of a file to fetch.
        return None if element == "image" else address
    held = re.fullmatch(r"data:[^,]*;base64,(.*)", address, re.DOTALL)
    if held is None or element not in ("image", "feImage"):
        return None
    try:
        raw = b64decode(unquote(held[1]) + "==")
    except ValueError:
        return None
    kind = raster_kind(raw)
    return kind and f"data:{MEDIA_TYPES[kind]};base64,{b64encode(raw).decode()}"
