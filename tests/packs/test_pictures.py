import shutil
import struct
from unicodedata import normalize

import pytest

from tests.packs.drawing import illustrated, mouse, png, svg
from turnwright.packs.autochess.appraisals import practice_digest
from turnwright.packs.content import load_content
from turnwright.packs.faults import ContentError, Place
from turnwright.packs.games import GAMES
from turnwright.packs.pictures import limits
from turnwright.packs.pictures.adding import add_picture
from turnwright.packs.pictures.checking import check_picture
from turnwright.packs.pictures.gathering import Gatherer
from turnwright.packs.schema import json_schema

RED, BLUE = png(), png((0, 0, 255))
JPEG = b"\xff\xd8\xff\xe0\0\x10JFIF\0\1\1\0\0\1\0\1\0\0\xff\xc0\0\x0b\x08\0\4\0\4\1\1\x11\0\xff\xd9"
WEBP = (
    b"RIFF"
    + struct.pack("<I", 26)
    + b"WEBPVP8L\x0d\0\0\0\x2f\0\0\0\x10\7\x10\x11\x11\x88\x88\xfe\7\0"
)


def drawn(content):
    shown = (each for each in content.gallery.portrayals if each.picture)
    return {".".join(map(str, each.at)): content.pictures[each.picture] for each in shown}


def gathered(folder, *written):
    gatherer = Gatherer([folder])
    names = [
        gatherer.take(each, Place(str(folder / "a.yaml"), 3), ("picture",)) for each in written
    ]
    return names, gatherer.gallery({})


def test_whatever_has_an_icon_may_have_a_picture():
    sections = [schema for game in GAMES for schema in json_schema(game).values()]
    models = [each for schema in sections for each in (schema, *schema.get("$defs", {}).values())]
    with_icons = [each["properties"] for each in models if "icon" in each.get("properties", {})]
    assert len(with_icons) >= 11
    assert all("picture" in properties for properties in with_icons)


def test_pictures_are_found_in_both_games_and_change_no_rule(tmp_path, content):
    piece, item = next(iter(content.autochess.pieces)), next(iter(content.forest.items))
    wolf = "{id: wolf, name: Wolf, life: 1, bag: {}, equip: [], picture: b.png}"
    texts = {
        "autochess/pieces.yaml": f"{piece}: {{picture: r.png}}",
        "forest/items.yaml": f"{item}: {{picture: r.png}}",
        "forest/rulesets.yaml": f"hunt: {{based_on: standard, name: Hunt, wanderers: [{wolf}], "
        f"items: {{{item}: {{picture: b.png}}}}}}",
    }
    loaded = load_content(illustrated(tmp_path, texts, {"r.png": RED, "b.png": BLUE}))
    assert drawn(loaded).items() >= {
        (f"pieces.{piece}", RED),
        (f"items.{item}", RED),
        ("rulesets.hunt.wanderers.0", BLUE),
        (f"rulesets.hunt.items.{item}", BLUE),
    }
    assert loaded.autochess.pieces[piece].look == content.autochess.pieces[piece].look
    assert loaded.forest.items == content.forest.items
    digests = {practice_digest(c.autochess, c.data["autochess"]) for c in (loaded, content)}
    assert len(digests) == 1


def test_each_pack_of_a_stack_has_its_own_files_even_in_a_zip(tmp_path):
    lower = illustrated(tmp_path / "lower", mouse("picture: art/a.png"), {"art/a.png": RED})
    zipped = shutil.make_archive(str(lower), "zip", lower)
    texts = {"autochess/families.yaml": "mice: {picture: art/a.png}"}
    top = illustrated(tmp_path / "top", texts, {"art/a.png": BLUE})
    assert drawn(load_content([zipped, top])) == {"pieces.pip": RED, "families.mice": BLUE}


def test_an_icon_that_names_a_file_is_its_picture_or_a_warning(tmp_path):
    folder = illustrated(tmp_path, mouse("icon: art/mouse.png"), {"art/mouse.png": RED})
    assert drawn(load_content(folder)) == {"pieces.pip": RED}
    (folder / "art/mouse.png").write_text("no picture")
    (warning,) = load_content(folder).gallery.warnings
    assert (warning.place.line, warning.path) == (5, ("pieces", "pip", "icon"))
    assert "`picture`" in warning.fix.en


def test_a_missing_picture_is_a_warning_with_the_nearest_name(tmp_path):
    loaded = load_content(illustrated(tmp_path, mouse("picture: mose.png"), {"mouse.png": RED}))
    assert loaded.pictures == {}
    assert any("mouse.png`?" in each.text().en for each in loaded.warnings)


def test_a_path_is_read_alike_on_every_system(tmp_path):
    illustrated(tmp_path, {}, {normalize("NFD", "Art/Café.PNG"): RED})
    names, gallery = gathered(tmp_path, "art/café.png", "ART\\CAFÉ.png", "./art//Café.PNG ")
    assert [gallery.pictures[name] for name in names] == [RED] * 3


@pytest.mark.parametrize(
    ("raw", "kind"), [(RED, "png"), (JPEG, "jpg"), (WEBP, "webp"), (svg(), "svg")]
)
def test_the_bytes_say_what_a_picture_is(raw, kind):
    assert check_picture(raw).name.endswith(f".{kind}")


@pytest.mark.parametrize(
    ("written", "raw", "cause"),
    [
        *(
            (path, RED, "inside the pack")
            for path in ("../a.png", "x\\..\\..\\a.png", "/a.png", "C:a.png", "\\\\pc\\a.png")
        ),
        ("https://example.invalid/a.png", RED, "inside the pack"),
        ("pack.yaml", RED, "must end in"),
        ("a.png", b"GIF89a\1\0\1\0", "not a PNG"),
        ("a.png", b"", "not a PNG"),
        ("a.png", b"<html/>", "not a PNG"),
        ("a.png", RED[:12], "damaged"),
        ("a.png", png(width=limits.MAX_SIDE + 1, height=1), "4097 × 1 pixels"),
        ("a.png", RED.ljust(limits.MAX_BYTES + 1), "over 2 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_fault_names_the_line_the_file_the_cause_and_a_fix(tmp_path, written, raw, cause):
    with pytest.raises(ContentError) as raised:
        gathered(illustrated(tmp_path, {}, {"a.png": raw}), written)
    (fault,) = raised.value.faults
    assert fault.place.line == 3
    assert written in fault.cause.en
    assert cause in fault.cause.en
    assert fault.fix


def test_a_link_does_not_lead_out_of_the_pack(tmp_path):
    outside = illustrated(tmp_path / "outside", {}, {"a.png": RED})
    folder = illustrated(tmp_path / "pack", {}, {})
    try:
        (folder / "a.png").symlink_to(outside / "a.png")
        (folder / "art").symlink_to(outside, target_is_directory=True)
    except OSError:
        pytest.skip("This system makes no links")
    for written in ("a.png", "art/a.png"):
        with pytest.raises(ContentError, match="a link leads"):
            gathered(folder, written)


def test_the_total_is_limited_and_counts_a_picture_once(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAX_PICTURES", 1)
    illustrated(tmp_path, {}, {"a.png": RED, "b.png": RED, "c.png": BLUE})
    assert len(gathered(tmp_path, "a.png", "b.png")[1].pictures) == 1
    with pytest.raises(ContentError, match="the pictures come to over"):
        gathered(tmp_path, "a.png", "c.png")


def test_an_added_picture_takes_no_other_files_name(tmp_path):
    lower = illustrated(tmp_path / "lower", {}, {"art/cat.png": RED})
    top = illustrated(tmp_path / "top", {}, {"Art/Mouse.png": RED})
    given = [("mouse.png", BLUE), ("MOUSE.jpg", RED), ("cat.png", BLUE), ("../nul", RED)]
    paths = [add_picture([lower, top], name, raw) for name, raw in given]
    assert paths == ["Art/mouse-2.png", "Art/Mouse.png", "Art/cat-2.png", "Art/nul-picture.png"]
    assert [(top / path).read_bytes() for path in paths] == [raw for _, raw in given]


@pytest.mark.parametrize(
    ("stated", "is_hidden"),
    [("icon: 🐁", True), ("icon: 🐁, picture: ''", False), ("icon: 🐁, picture: a.png", False)],
)
def test_an_icon_that_a_lower_picture_hides_is_warned_of(tmp_path, content, stated, is_hidden):
    def stating(keys):
        return {"autochess/pieces.yaml": f"{next(iter(content.autochess.pieces))}: {{{keys}}}"}

    lower = illustrated(tmp_path / "lower", stating("picture: a.png"), {"a.png": RED})
    gallery = load_content([lower, illustrated(tmp_path / "top", stating(stated), {})]).gallery
    assert [each.path[-1] for each in gallery.warnings] == ["icon"] * is_hidden


def test_a_long_path_as_an_icon_is_told_where_it_belongs(tmp_path):
    texts = {"autochess/pieces.yaml": "tabby: {icon: art/field-mouse.png}"}
    with pytest.raises(ContentError, match="under `picture`"):
        load_content(illustrated(tmp_path, texts, {}))


@pytest.mark.parametrize("icon", ["Ab", "Ｘ", "Ⅳ"])
@pytest.mark.parametrize(
    ("game", "file", "entry"), [("autochess", "pieces", "tabby"), ("forest", "items", "dagger")]
)
def test_an_icon_of_letters_stays_as_written(write, game, file, entry, icon):
    pack = write(f"pack/{game}/{file}.yaml", f"{entry}: {{icon: {icon}}}").parents[1]
    assert load_content(pack).data[game][file][entry]["icon"] == icon
