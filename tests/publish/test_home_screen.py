"""A site's icons and manifests, as Chromium finds them."""

import shutil
from base64 import b64decode, b64encode
from dataclasses import replace

import pytest

from tests.publish.little_site import little_site, upload
from turnwright.packs.pictures.gallery import Gallery
from turnwright.publish.home_screen import home_screen_files

# A wide picture that is red in its middle square alone.
WIDE = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 10">
<path d="M0 0h8v10H0zM22 0h8v10h-8z" fill="blue"/><path d="M8 0h14v5H8z" fill="red"/></svg>"""
DRAW = """async ([source, places, type]) => {
  const picture = Object.assign(new Image(), { src: source });
  await picture.decode();
  const { width, height } = picture;
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const pen = canvas.getContext("2d");
  pen.drawImage(picture, 0, 0, width, height);
  const colours = places.map(([x, y]) => [...pen.getImageData(x, y, 1, 1).data]);
  return { size: [width, height], colours, file: canvas.toDataURL(type).split(",")[1] };
}"""


def test_a_cover_of_any_kind_becomes_a_square_opaque_png(browser, content, monkeypatch):
    monkeypatch.setattr("turnwright.publish.home_screen._SIDES", ())  # Only one is looked at.
    with browser.new_context() as context:
        page = context.new_page()

        def drawn(data, media_type, places=(), into="image/png"):
            source = f"data:{media_type};base64,{b64encode(data).decode()}"
            return page.evaluate(DRAW, [source, list(places), into])

        covers = {"a.svg": WIDE.encode()}
        for name, kind in (("a.png", "png"), ("a.jpg", "jpeg"), ("a.webp", "webp")):
            made = drawn(WIDE.encode(), "image/svg+xml", into=f"image/{kind}")
            covers[name] = b64decode(made["file"])
        for name, data in covers.items():
            identity = content.identity | {"cover": name, "colours": {"background": "#000000"}}
            game = replace(content, identity=identity, gallery=Gallery({name: data}))
            icon = home_screen_files(game)["app/180.png"]
            seen = drawn(icon, "image/png", [[5, 20], [175, 20], [90, 160]])
            assert (icon[:4], seen["size"]) == (b"\x89PNG", [180, 180])
            red, black = (pytest.approx([red, 0, 0, 255], abs=12) for red in (255, 0))
            assert seen["colours"] == [red, red, black], name
        for turn in range(2, 9):
            exif = b"\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"
            photo = b"\xff\xd8" + exif + bytes([turn, *[0] * 6]) + covers["a.jpg"][2:]
            identity = content.identity | {"cover": "a.jpg"}
            game = replace(content, identity=identity, gallery=Gallery({"a.jpg": photo}))
            width, height = drawn(photo, "image/jpeg")["size"]
            step, corners = min(width, height) / 4, [(-1, -1), (1, 1)]
            places = [[width / 2 + x * step, height / 2 + y * step] for x, y in corners]
            shown = drawn(photo, "image/jpeg", places)["colours"]
            icon = home_screen_files(game)["app/180.png"]
            seen = drawn(icon, "image/png", [[45, 45], [135, 135]])["colours"]
            assert seen == [pytest.approx(each, abs=12) for each in shown], turn


def test_a_covers_words_are_on_its_icon(content, monkeypatch):
    monkeypatch.setattr("turnwright.publish.home_screen._SIDES", ())

    def icon(words, size=""):
        cover = WIDE.replace("</svg>", f'<text x="10" y="9" font-size="9">{words}</text></svg>')
        gallery = Gallery({"a.svg": cover.replace("<svg", f"<svg {size}").encode()})
        game = replace(content, identity=content.identity | {"cover": "a.svg"}, gallery=gallery)
        return home_screen_files(game)["app/180.png"]

    assert icon("M") != icon("")
    assert icon("M", 'width="0"').startswith(b"\x89PNG")


def test_chromium_would_install_a_site_with_no_cover(browser, host, content, tmp_path):
    # The headless shell, and any private window, installs nothing.
    whole = next(filter(None, map(shutil.which, ("chromium", "google-chrome"))), None)
    if whole is None:
        pytest.skip("This test needs a whole Chromium.")
    address = upload(host, little_site(content, "old"))
    with browser.browser_type.launch_persistent_context(tmp_path, executable_path=whole) as context:
        page = context.pages[0]
        tools = context.new_cdp_session(page)
        assert tools.send("Page.getInstallabilityErrors")["installabilityErrors"] != []
        page.goto(address)
        assert tools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        assert tools.send("Page.getAppId")["appId"] == address
