import codecs

import pytest
from hypothesis import given
from hypothesis import strategies as st

from turnwright.packs.encodings import encoding_of, utf8_bytes
from turnwright.packs.faults import ContentError
from turnwright.packs.text_files import read_as_saved, read_text

UTF8 = (
    "Jäger|Café|Éa|Größe|Łoś|Şah|Fiġi|Hương|Шаман|Яга|Уж|Демʼян|Λύκος|μs|זאב|ذئب|Գայլ|"
    "ねこ|고양이|แมว|小猫|猫|2×2|×|90°|½ Cat|Cat ©|Cat Ω|Cat’s|🐱|🪤|ʕ•ᴥ•ʔ|Cafe\u0301|"
    "{en: é, zh: Cat}|Cat # ½"
)
GBK = (
    "小猫|黑猫|狼|麒麟|蝙蝠|玉麒麟|小貓|龍|馬|張飛|喆|猫の家|★|"
    "Boss龙|X战警|小Q龙|A型|HP上限|T恤|Q版|Boss骷髅"
)


@pytest.fixture
def file(tmp_path):
    return tmp_path / "pieces.yaml"


def refusal(file, raw):
    file.write_bytes(raw)
    with pytest.raises(ContentError) as caught:
        read_text(file)
    [fault] = caught.value.faults
    return fault


@pytest.mark.parametrize(
    ("encoding", "names"), [("utf-8", UTF8), ("gbk", GBK)], ids=["utf8", "gbk"]
)
def test_a_name_comes_out_right(file, encoding, names):
    for name in names.split("|"):
        text = f"cat:\n  name: {name}\n"
        file.write_bytes(text.encode(encoding))
        read, found = read_as_saved(file)
        assert (read, read.encode(found)) == (text, file.read_bytes())


def test_signs_may_draw_a_map(file):
    file.write_bytes("drawing: |\n  ····\n  ·°··\n".encode())
    assert read_text(file) == "drawing: |\n  ····\n  ·°··\n"


@pytest.mark.parametrize(
    ("encoding", "called", "names"),
    [
        ("gbk", "GBK", "猫|猫2|鹿|小蟹|战士|圆圆|小Q|鹿 # 猫|HP药水"),
        ("cp1252", "Windows-1252", "Jäger|Café|Größe|Ação|AÇÃO|Éa|Dégel|Íñigo|Cat’s|20°C|¡Ándale"),
        ("big5", "Big5", "小貓|戰士|大力士"),
        ("shift_jis", "Shift-JIS", "ねこ|黒猫|ドラゴン"),
    ],
    ids=["gbk", "cp1252", "big5", "shift_jis"],
)
def test_a_name_in_doubt_is_refused_with_its_readings(file, encoding, called, names):
    for name in names.split("|"):
        text = f"cat:\r\n  name: {name}\r\n"
        fault = refusal(file, text.encode(encoding))
        assert fault.place.line == 2
        assert f"`name: {name}` in {called}" in fault.cause.en
        assert f"按 {called} 是 `name: {name}`" in fault.cause.zh
        assert "UTF-8 with BOM" in fault.fix.en
        file.write_bytes(text.encode("utf-8-sig"))
        assert name in read_text(file)


@pytest.mark.parametrize("mark", [b"", codecs.BOM_UTF8])
def test_a_line_pasted_in_another_encoding_is_named(file, mark):
    raw = mark + "a: 小猫\nb: 黑猫\n".encode() + "c: Jäger\n".encode("cp1252")
    assert refusal(file, raw).place.line == 3


@given(st.text(st.characters(min_codepoint=32, max_codepoint=0x7FF), max_size=4))
def test_what_we_write_is_read_back(name):
    raw = utf8_bytes(f"name: {name}\n")
    assert raw.decode("utf-8-sig") == f"name: {name}\n"
    assert raw.startswith(codecs.BOM_UTF8) or encoding_of(raw) == "utf-8"
