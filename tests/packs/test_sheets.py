import csv
import io
import re
import zipfile

import pytest
from openpyxl import Workbook, load_workbook

from turnwright.packs.content import load_content
from turnwright.packs.faults import ContentError
from turnwright.packs.sheets import importing
from turnwright.packs.sheets.exporting import export_sheet
from turnwright.packs.sheets.reading import read_grids
from turnwright.packs.sheets.table import ADDRESS, rows_of
from turnwright.packs.sheets.values import read_number, tidy
from turnwright.packs.sheets.workbook import MAX_UNPACKED_BYTES
from turnwright.packs.writing import PackWriter

HEADER = "game,section,id,field,value"
DAGGER = "forest,items,dagger,weapon.hit"
CLEAN = f"{HEADER},note\n{DAGGER},31,匕首\n"
STYLES, SHEET = "xl/styles.xml", "xl/worksheets/sheet1.xml"
FILTER = b"""<autoFilter ref="A1:E2"><filterColumn colId="2"><customFilters>
<customFilter operator="notEqual" val=" "/></customFilters></filterColumn></autoFilter>"""


@pytest.fixture
def imported(tmp_path):
    def import_bytes(raw):
        (tmp_path / "sheet").write_bytes(raw)
        return importing.import_sheet(tmp_path / "sheet", PackWriter(tmp_path / "pack"), "sheet")

    return import_bytes


def faults(imported, raw):
    with pytest.raises(ContentError) as caught:
        imported(raw)
    return [fault.text().en for fault in caught.value.faults]


def workbook(value, number_format="General"):
    book, saved = Workbook(), io.BytesIO()
    book.active.append(HEADER.split(","))
    book.active.append([*DAGGER.split(","), value])
    book.active["E2"].number_format = number_format
    book.save(saved)
    return saved.getvalue()


def zipped(parts):
    saved = io.BytesIO()
    with zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, raw in parts.items():
            archive.writestr(name, raw)
    return saved.getvalue()


@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_odd_names_stay_text_and_an_untouched_export_changes_nothing(tmp_path, imported, kind):
    (tmp_path / "pack/autochess").mkdir(parents=True)
    (tmp_path / "pack/pack.yaml").write_text("format: 1\n")
    (tmp_path / "pack/autochess/pieces.yaml").write_text("turtle: {name: {en: '=1+1', zh: No}}\n")
    raw = export_sheet(load_content(tmp_path / "pack"), kind)
    if kind == "csv":
        rows = csv.reader(io.StringIO(raw.decode("utf-8-sig")))
        assert next(row for row in rows if row[2] == "turtle")[3:5] == ["'=1+1", "No"]
    else:
        rows = load_workbook(io.BytesIO(raw), read_only=True).active
        name = next(row for row in rows if row[2].value == "turtle")[3]
        assert (name.value, name.data_type) == ("=1+1", "s")
    assert imported(raw) == []


@pytest.mark.parametrize(
    "raw",
    [
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace(",", "\t").encode("utf-16"),
        CLEAN.replace(",", ";").replace("31", "31,0").encode("gbk"),
        ("sep=|\n" + CLEAN.replace(",", "|")).encode(),
        ("Numbers; a; b; c; d; e; f\n\n" + CLEAN.replace("\n", "\n,,,\n")).encode(),
        CLEAN.upper().replace(",", " , ").replace("31", "３１．０").encode(),
        b"value,mine,field,id,section,game\n31,x,weapon.hit,dagger,items,forest",
        workbook(" 31 "),
        f"{HEADER},format\n{DAGGER},31,1.0\nTotal,,,,31,7".encode(),
        f"{HEADER},format\n{DAGGER},31,".encode(),
    ],
    ids=range(10),
)
def test_files_as_people_save_them_read_alike(tmp_path, raw):
    (tmp_path / "sheet").write_bytes(raw)
    [row] = rows_of("sheet", read_grids(tmp_path / "sheet", "sheet"))
    assert ",".join(tidy(row[column]).lower() for column in ADDRESS) == DAGGER
    assert read_number(row["value"]) == 31


def test_every_fault_is_told_at_once(imported):
    rows = [
        f"{DAGGER},2.5",
        f"{DAGGER},30",
        "forest,items,DAGER,agility,1",
        "forest,items,dagger,agility,1e99",
        "forest,items,dagger,initiative,1.000",
        "forest,rulesets,standard,match.extra_passage_chance,0,4",
        "autochess,behaviors,claw,terms.damage,2.5",
        "Total,,,,65",
    ]
    told = dict(
        line.split(": ", 1) for line in faults(imported, "\n".join([HEADER, *rows]).encode())
    )
    fixes = ["2 or 3", "at sheet:2", "`dagger`?", "limit", "1 or 1000", "comma", "whole number"]
    assert len(told) == len(fixes)
    for line, fix in enumerate(fixes, 2):
        assert fix in told[f"sheet:{line}"]


def test_a_formula_counts_as_its_saved_value(imported):
    unsaved = workbook("=30+1")
    [fault] = faults(imported, unsaved)
    assert fault.startswith("sheet:Sheet!E2:")
    assert "no saved value" in fault
    archive = zipfile.ZipFile(io.BytesIO(unsaved))
    parts = {
        name: archive.read(name).replace(b"</f><v />", b"</f><v>31</v>")
        for name in archive.namelist()
    }
    [edit] = imported(zipped(parts))
    assert edit.text().zh == "forest.items.dagger.weapon.hit（匕首）：25 -> 31"


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: workbook(1, "0%"), "`100%` is a percentage"),
        (lambda: workbook(31)[:-40], "not a readable"),
        (lambda: zipped({"a": bytes(MAX_UNPACKED_BYTES + 1)}), "bytes unpacked"),
        (lambda: altered(workbook(1), SHEET, lambda _: b"<a>" * 1_200_001), "XML elements"),
        (lambda: b"a" * 2_000_001, "2,000,000 bytes"),
        (lambda: b"a\n" * 20_001, "20,000 rows"),
        (lambda: b"a," * 101, "100 columns"),
        (lambda: f"{HEADER},format\nchess,a,b,c,1,2\n{DAGGER},3,2".encode(), "format `2`, and"),
        (lambda: b"", "no header"),
        (lambda: f"{HEADER},Value".encode(), "2 columns named `value`"),
        (lambda: f'{HEADER},note\n{DAGGER},3,"oh\n{DAGGER},4'.encode(), "does not end"),
    ],
)
def test_refusals(imported, make, cause):
    [fault] = faults(imported, make())
    assert cause in fault


def altered(raw, part, change):
    """The workbook with one part changed, or without it where `change` gives None."""
    archive = zipfile.ZipFile(io.BytesIO(raw))
    parts = {name: archive.read(name) for name in archive.namelist()}
    before = parts.pop(part)
    after = change(before)
    assert after != before
    return zipped(parts if after is None else {**parts, part: after})


def value_in(tmp_path, raw):
    (tmp_path / "sheet").write_bytes(raw)
    [row] = rows_of("sheet", read_grids(tmp_path / "sheet", "sheet"))
    return row["value"]


def test_every_locales_built_in_dates_and_percentages_are_known(tmp_path):
    raw = workbook(46085, "0.00")
    dates = [*range(14, 23), *range(27, 37), 45, 46, 47, *range(50, 59), *range(71, 82)]
    shown = dict.fromkeys(dates, "2026-03-04") | dict.fromkeys([9, 10, 67, 68], "4.6085e+06%")
    for number in {*range(90)} - {2}:
        new = b'numFmtId="%d"' % number
        styled = altered(raw, STYLES, lambda xml, new=new: xml.replace(b'numFmtId="2"', new))
        assert value_in(tmp_path, styled) == shown.get(number, "46085"), number


def test_custom_formats_are_told_apart(tmp_path):
    for code in [
        'm"月"d"日"',
        "[$-F800]dddd",
        "[h]",
        "[$-411]ggge",
        "[$-804]aaaa",
        "ว/ด/ปปปป",
        "bbbb",
    ]:
        assert value_in(tmp_path, workbook(46085, code)) == "2026-03-04", code
    for code in [
        '0" days"',
        "[Red]0;[Blue]-0",
        r"0\h",
        "0.0E+00",
        '0"%"',
        "G/通用格式",
        "0_m",
        "@",
    ]:
        assert value_in(tmp_path, workbook(46085, code)) == "46085", code


@pytest.mark.parametrize(
    "raw",
    [workbook(46085, "d-mmm"), f"{HEADER}\n{DAGGER},3月4日".encode("gbk")],
    ids=["xlsx", "csv"],
)
def test_a_date_is_refused_with_the_way_out(imported, raw):
    [fault] = faults(imported, raw)
    assert "is a date or a time. Set the cell's format to General" in fault


@pytest.mark.parametrize(
    ("part", "old", "new"),
    [
        (STYLES, b"</fills>", b"<fill/></fills>"),
        (STYLES, b"</fonts>", b'<font><family val="99"/><color rgb="red"/></font></fonts>'),
        (STYLES, b"</fonts>", b"<font>&\xff"),
        (STYLES, b"</styleSheet>", b'<dxfs><numFmt numFmtId="0" formatCode="d"/></dxfs>'),
        (SHEET, b"</sheetPr>", b'<tabColor rgb="red"/></sheetPr>'),
        (SHEET, b'<c r="A2"', b'<c s="999" r="A2"'),
        (SHEET, b"</row>", b'<c r="XFD1" s="1"/></row>'),
        (SHEET, b"</sheetData>", b"</sheetData>" + FILTER),
    ],
    ids=range(8),
)
def test_odd_styles_neither_stop_an_import_nor_hide_a_date(tmp_path, part, old, new):
    for code, shown in [("General", "46085"), ("yyyy/m/d", "2026-03-04")]:
        raw = altered(workbook(46085, code), part, lambda xml: xml.replace(old, new))
        assert value_in(tmp_path, raw) == shown


@pytest.mark.parametrize("styles", [None, b"", b"\xff\0junk"])
def test_a_workbook_needs_no_styles(tmp_path, styles):
    assert value_in(tmp_path, altered(workbook(31, "0.00"), STYLES, lambda _: styles)) == "31"


def test_shared_text_is_read_in_any_fonts_and_counts_at_each_use(tmp_path, imported):
    def sharing(string, more=b""):
        cell = b'<c r="E2" t="s"><v>0</v></c>'
        raw = altered(workbook(7), SHEET, lambda xml: re.sub(b'<c r="E2".*?</c>', cell + more, xml))
        archive = zipfile.ZipFile(io.BytesIO(raw))
        parts = {name: archive.read(name) for name in archive.namelist()}
        return zipped(parts | {"xl/sharedStrings.xml": b"<sst><si>%b</si></sst>" % string})

    runs = b"<r><rPr><sz/></rPr><t>3</t></r><r><t>1</t></r><rPh><t>x</t></rPh>"
    assert value_in(tmp_path, sharing(runs)) == "31"
    [fault] = faults(
        imported, sharing(b"<t>%b</t>" % (b"a" * 10**6), b'<c t="s"><v>0</v></c>' * 20)
    )
    assert "bytes unpacked" in fault


def test_an_entity_bomb_is_refused(imported):
    bomb = b'<!DOCTYPE a [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]><worksheet>&b;</worksheet>'
    [fault] = faults(imported, altered(workbook(31), SHEET, lambda _: bomb))
    assert "not a readable" in fault


def test_an_unclear_encoding_matters_only_in_what_is_imported(tmp_path, imported):
    assert value_in(tmp_path, CLEAN.replace("匕首", "Jäger").encode("cp1252")) == "31"
    [fault] = faults(imported, f"{HEADER}\nforest,items,Jäger,hit,3".encode("cp1252"))
    assert fault.startswith("sheet:2: the file's encoding is unclear")
    assert "Jäger,hit,3` in Windows-1252" in fault
