"""Carries out a study for a command: the progress bar, the file, and what is printed."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from turnwright.cli.terminal import terminal
from turnwright.core.errors import TurnwrightError
from turnwright.core.text import Text
from turnwright.packs.pack_paths import Packs

if TYPE_CHECKING:
    from turnwright.lab.report.parts import Report
    from turnwright.lab.studies import Findings, Study
    from turnwright.packs.content import Content

_MEASURING = Text("Measuring", "测量中")
_FINDING = Text("  - {text}", "  - {text}")
_WRITTEN = Text("The report is in {path}", "报告已保存到 {path}")
_A_FOLDER = Text("it is a folder", "这是一个文件夹")


class CannotWriteReport(TurnwrightError):
    template = Text(
        "Cannot write the report to {path}: {cause}.", "无法把报告写入 {path}：{cause}。"
    )


@dataclass(frozen=True)
class Reporting:
    out: Path | None
    games: int | None
    seed: int
    workers: int | None
    as_json: bool
    pack: Packs

    def run(self, study: "Study", against: Packs = None) -> None:
        from turnwright.lab.report.html_file import report_html
        from turnwright.packs.content import load_content
        from turnwright.packs.whole_files import check_writable, replacing

        content = load_content(self.pack)
        if self.out:
            # Now, so that a bad path does not cost a minute's play.
            with _writing(self.out):
                check_writable(self.out)
        report, view = self.measure(study, content, against)
        if self.out:
            page = report_html(view, content)
            with _writing(self.out), replacing(self.out) as stream:
                stream.write(page.encode())
        if self.as_json:
            terminal.json(report.data)
            return
        tell(report)
        if self.out:
            terminal.say(_WRITTEN.fill(path=self.out))

    def measure(self, study: "Study", content: "Content", against: Packs = None) -> "Findings":
        from turnwright.lab.batch.workers import every_core
        from turnwright.lab.effort import SOLO_SECONDS, Effort
        from turnwright.lab.studies import carry_out

        with terminal.gauge(_MEASURING) as show:
            workers, solo = (self.workers, 0.0) if self.workers else (every_core(), SOLO_SECONDS)
            effort = Effort(self.games, self.seed, workers, show, solo_seconds=solo)
            return carry_out(study, content, effort, against)


@contextmanager
def _writing(out: Path) -> Iterator[None]:
    try:
        if out.is_dir():
            raise CannotWriteReport(path=out, cause=_A_FOLDER)
        out.parent.mkdir(parents=True, exist_ok=True)
        yield
    except OSError as error:
        raise CannotWriteReport(path=out, cause=error.strerror) from None


def tell(report: "Report") -> None:
    terminal.say(report.title)
    terminal.say(report.caption)
    for section in report.sections:
        if section.findings:
            terminal.say(section.title)
        for finding in section.findings:
            terminal.say(_FINDING.fill(text=finding.text))
