"""A report as the plain JSON that `web/lab/report.js` draws."""

from collections.abc import Mapping
from math import isfinite
from typing import Any

from turnwright.core.text import Text
from turnwright.lab.report.links import link_code
from turnwright.lab.report.parts import Report
from turnwright.packs.content import Content


def report_view(report: Report, content: Content, before: Content | None = None) -> dict[str, Any]:
    sections = [
        {
            "id": section.id,
            "title": section.title,
            "note": section.note,
            "chart": section.chart,
            "table": section.table and vars(section.table),
            "findings": [
                {
                    "text": found.text,
                    "link": found.replay and link_code(found.replay, content, before),
                }
                for found in section.findings
            ],
        }
        for section in report.sections
    ]
    return {
        "title": plain(report.title),
        "caption": plain(report.caption),
        "sections": plain(sections),
        "revisions": None if report.revisions is None else [*map(vars, report.revisions)],
    }


def plain(value: Any) -> Any:
    if isinstance(value, Text):
        return {"en": value.en, "zh": value.zh}
    if isinstance(value, Mapping):
        return {key: plain(part) for key, part in value.items()}
    if isinstance(value, list | tuple):
        return [plain(part) for part in value]
    # JSON has no such numbers, and Plotly draws a gap for null.
    return None if isinstance(value, float) and not isfinite(value) else value
