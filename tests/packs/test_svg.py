from base64 import b64encode

import pytest

from tests.packs.drawing import png, svg
from turnwright.packs.model import Invalid
from turnwright.packs.pictures.svg import clean_svg

AWAY = "https://away.invalid/x"
HELD = f"data:image/png;base64,{b64encode(png()).decode()}"

INKSCAPE = b"""<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<!-- Created with Inkscape -->
<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="8mm"
  xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" inkscape:version="1.3"
  xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd"><sodipodi:namedview/>
<metadata/><linearGradient id="b" xlink:href="#a"/>
<g inkscape:label="Layer 1" transform="translate(-1,2)"><path style="fill:url(#b)" d="M0 0z"/></g>
</svg>"""
ILLUSTRATOR = b"""<?xml version="1.0" encoding="iso-8859-1"?>
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "http://www.w3.org/Graphics/SVG/1.1/DTD/svg11.dtd" [
  <!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/"><!ENTITY st1 "fill:#F00;">]>
<svg xmlns:i="&ns_ai;" xmlns="http://www.w3.org/2000/svg" xml:space="preserve">
<style type="text/css"><![CDATA[.st0{fill:url(#SVGID_1_);}]]></style>
<switch><foreignObject requiredExtensions="&ns_ai;"><i:pgfRef/></foreignObject>
<g i:extraneous="self"><rect style="&st1;"/></g></switch><i:pgf>eJzs</i:pgf></svg>"""
FIGMA = svg(
    '<g filter="url(#f)"><rect fill="url(#p)"/></g><filter id="f"><feGaussianBlur/></filter>'
    f'<pattern id="p"><use xlink:href="#i"/></pattern><image id="i" xlink:href="{HELD}"/>'
)


@pytest.mark.parametrize(
    ("raw", "kept"),
    [
        (INKSCAPE, ['href="#a"', 'style="fill:url(#b)"', 'transform="translate(-1,2)"']),
        (ILLUSTRATOR, [".st0{fill:url(#SVGID_1_);}", "<switch>", 'style="fill:#F00;"']),
        (FIGMA, ['filter="url(#f)"', "<feGaussianBlur", '<use href="#i"', HELD]),
        (svg("<text>鼠<tspan>a</tspan>b</text>").decode().encode("utf-16"), ["鼠", "</tspan>b"]),
        (b"\xef\xbb\xbf<svg><rect/></svg>", ['xmlns="http://www.w3.org/2000/svg"', "<rect"]),
        (svg("<text><desc>x</desc>a<tspan/>b<title/>c</text>"), ["<text>a<tspan />bc</text>"]),
        ('<?xml version="1.0" encoding="GB2312"?><svg id="图層"/>'.encode("gbk"), ["图層"]),
    ],
    ids=["inkscape", "illustrator", "figma", "utf-16", "bare", "notes in text", "gbk"],
)
def test_what_editors_export_loses_nothing_that_is_drawn(raw, kept):
    clean, has_lost = clean_svg(raw)
    assert [each for each in kept if each not in clean.decode()] == []
    assert not has_lost
    assert clean_svg(clean) == (clean, False)


@pytest.mark.parametrize(
    "inside",
    [
        "<script>away()</script>",
        '<h:script xmlns:h="http://www.w3.org/1999/xhtml">away()</h:script>',
        '<rect onclick="away()"/>',
        '<a href=" javascript:away()"><rect/></a>',
        f'<a href="#a" ping="{AWAY}"/>',
        f'<a><set attributeName="href" to="{AWAY}"/></a>',
        f'<foreignObject><img xmlns="http://www.w3.org/1999/xhtml" src="{AWAY}"/></foreignObject>',
        f'<image xlink:href="{AWAY}"/><feImage href="away.png"/><use href="away.svg#a"/>',
        f'<image href="data:image/png;base64,{b64encode(svg()).decode()}" />',
        f'<g xml:base="{AWAY}"><use href="#a"/></g>',
        f'<rect fill="url({AWAY})" style="cursor: \\75rl( \'{AWAY}\' ), auto"/>',
        f'<style>@import url({AWAY}); @media all {{ * {{ mask: URL("{AWAY}") }} }}</style>',
        f'<style>* {{ background: -webkit-image-set("{AWAY}" 1x) }}</style>',
        f"<style>* {{ fill: ur<g/>l({AWAY}) }}</style>",
        f"<style>@font-face {{ src: url({AWAY}",
    ],
)
def test_nothing_is_left_that_runs_or_fetches(inside):
    closed = inside + "</style>" * (inside.count("<style") - inside.count("</style"))
    sheet = f'<?xml-stylesheet href="{AWAY}"?>'.encode()
    clean, _ = clean_svg(sheet + svg(closed, 'onload="away()"'))
    assert b"away" not in clean
    assert b"data:" not in clean


def test_an_import_by_a_string_is_no_import():
    clean, has_lost = clean_svg(svg(f'<style>@\\69mport "{AWAY}"; rect {{ fill: red }}</style>'))
    assert b"mport" not in clean
    assert b"fill: red" in clean
    assert has_lost


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (b'<!DOCTYPE svg [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>' + svg("&b;"), "DOCTYPE"),
        (b'<!DOCTYPE svg [<!ENTITY a SYSTEM "pack.yaml">]>' + svg("&a;"), "DOCTYPE"),
        (b'<!DOCTYPE svg [<!ENTITY a "' + b"a" * 9999 + b'">]>' + svg("&a;" * 9999), "DOCTYPE"),
        (svg("<g>" * 500 + "</g>" * 500), "too deep"),
        (svg(f'<g style="{"(" * 5000}"/>'), "too deep"),
        (svg("\n<g>"), "its line 2"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_cleaned_is_refused(raw, cause):
    with pytest.raises(Invalid, match=cause):
        clean_svg(raw)
