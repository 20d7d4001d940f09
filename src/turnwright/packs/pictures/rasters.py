"""Knows a PNG, a JPEG or a WebP by its bytes."""

import re
from io import BytesIO

import imagesize

from turnwright.core.text import Text
from turnwright.packs.model import Invalid
from turnwright.packs.pictures.limits import MAX_SIDE

_SIGNATURES = re.compile(
    rb"(?P<png>\x89PNG\r\n\x1a\n)|(?P<jpg>\xff\xd8\xff)|(?P<webp>RIFF....WEBP)", re.DOTALL
)
_TOO_MANY_PIXELS = Text(
    "the picture is {width} × {height} pixels, and a side may have {most}",
    "图片为 {width} × {height} 像素，而每边最多 {most} 像素",
)

EXPORT_AGAIN = Text(
    "Export it again from a drawing program, as PNG, JPEG, WebP or SVG",
    "请用绘图软件重新导出为 PNG、JPEG、WebP 或 SVG",
)
SCALE_DOWN = Text(
    "Scale it down: 256 pixels a side is enough for an icon", "请把它缩小：图标每边 256 像素就够了"
)


def raster_kind(raw: bytes) -> str | None:
    """None if it is none of the three. Raises `Invalid` if it is one that cannot be used."""
    signed = _SIGNATURES.match(raw)
    if signed is None:
        return None
    width, height = imagesize.get(BytesIO(raw))
    if min(width, height) < 1:
        raise Invalid(Text("the picture is damaged", "图片已损坏"), EXPORT_AGAIN)
    if max(width, height) > MAX_SIDE:
        raise Invalid(_TOO_MANY_PIXELS.fill(width=width, height=height, most=MAX_SIDE), SCALE_DOWN)
    return signed.lastgroup
