"""Describes what `lab/report/view.py` makes of a report."""

from typing import Any

from pydantic import BaseModel, Field

from turnwright.core.text import Text
from turnwright.server.workbench.entries import EntryRevision


class FindingView(BaseModel):
    text: Text
    link: str | None


class TableView(BaseModel):
    columns: list[Text]
    rows: list[list[Text | str | int | float | None]]


class SectionView(BaseModel):
    id: str
    title: Text
    note: Text
    chart: dict[str, Any] | None
    table: TableView | None
    findings: list[FindingView]


class ReportView(BaseModel):
    title: Text
    caption: Text
    sections: list[SectionView]
    revisions: list[EntryRevision] | None = Field(description="What a tuning would save.")
