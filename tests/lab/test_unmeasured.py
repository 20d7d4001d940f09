"""A rate from no games is marked, and stays out of charts and verdicts."""

from dataclasses import replace

from turnwright.lab.autochess.balance import autochess_report
from turnwright.lab.effort import Effort
from turnwright.lab.forest import balance
from turnwright.lab.forest.facts import match_facts
from turnwright.lab.report.parts import NOT_MEASURED


def test_a_piece_that_fought_no_battle_has_no_rate(content):
    report = autochess_report(content, Effort(games=1))
    pieces = report.data["pieces"]
    unmet = [piece for piece in pieces if not piece["battles"]]
    assert [piece["measured"] for piece in pieces] == [piece["battles"] > 0 for piece in pieces]
    assert {(p["win_rate"], p["low"], p["high"], p["flagged"]) for p in unmet} == {(0, 0, 1, False)}
    sections = [section for section in report.sections if section.id.startswith("pieces-")]
    charted = [x for each in sections if each.chart for x in each.chart["data"][0]["x"]]
    assert len(charted) == len(pieces) - len(unmet)
    marked = [row[1] for each in sections for row in each.table.rows if NOT_MEASURED in row]
    assert sorted(marked) == sorted(piece["id"] for piece in unmet)
    said = " ".join(found.text.en for each in sections for found in each.findings)
    assert all(content.autochess.pieces[piece["id"]].look.name.en in said for piece in unmet)


def test_a_share_of_nothing_neither_meets_nor_misses_its_target(content, monkeypatch):
    match = match_facts(content.forest.standard, 1)
    quiet = replace(match, deaths=(), encounters=0, lethal_encounters=0, winner=None, bags=())
    monkeypatch.setattr(balance, "survey", lambda *_: [quiet])
    monkeypatch.setattr(balance, "trials", lambda *_: [[False]] * 4 + [[True]])
    report = balance.forest_report(content, Effort(games=1))
    unmeasured = {m["id"]: m["met"] for m in report.data["measures"] if not m["measured"]}
    assert unmeasured == {"lethal": False, "story": False, "death:closing": False}
    sections = {section.id: section for section in report.sections}
    assert [row[3] for row in sections["targets"].table.rows if NOT_MEASURED in row] == ["-"] * 3
    for empty in (sections["deaths"], sections["items"]):
        assert (empty.chart, empty.findings[0].text.en[:12]) == (None, "Not measured")
