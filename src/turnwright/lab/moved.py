"""Lists what moved between two packs' games by more than chance."""

from turnwright.core.text import Text
from turnwright.lab.report.charts import interval_bars
from turnwright.lab.report.parts import Cell, Finding, Report, Section, Table
from turnwright.lab.shifts import Shift, Trial, shift
from turnwright.lab.stats import Interval, benjamini_hochberg

TITLE = Text("Before and after", "修改前后对比")
_MOST_CHARTED = 20

_NOTE = Text(
    "{games} {game|games} with each pack, and {count} {figure|figures} compared. A change is "
    "listed only if it stands out after allowing for that many comparisons. The chart has the "
    "clearest changes in rates, listed or not, each with its own 95% interval.",
    "每个内容包各 {games} 局，共比较 {count} 项数字。只有在校正多重比较后依然显著的变化才会列出。"
    "图中是最明显的比率变化（无论是否列出）及各自的 95% 区间。",
)
_MOVED = Text("{name}: from {before} to {after}.", "{name}：从 {before} 变为 {after}。")
_STILL = Text(
    "Nothing moved beyond chance. More games can show a smaller change.",
    "没有超出随机误差的变化。增加局数可以发现更小的变化。",
)
_CHANGE = Text("Change", "变化")
_COLUMNS = (
    Text("Figure", "项目"),
    Text("Before", "修改前"),
    Text("After", "修改后"),
    Text("p", "p"),
)


def trial_report(trial: Trial) -> Report:
    shifts = [s for key in trial.subjects if (s := shift(key, trial.before, trial.after))]
    shifts.sort(key=lambda s: s.difference.p)
    flags = benjamini_hochberg([s.difference.p for s in shifts])
    moved = [s for s, flagged in zip(shifts, flags, strict=True) if flagged]
    sections = [_moved_section(trial, shifts, moved)]
    if trial.novelties:
        title = Text("Added and removed", "新增与移除")
        note = Text("Only one of the packs has these.", "这些内容只存在于其中一个内容包。")
        # What a designer has just added is what they came to see.
        sections.insert(0, Section("novelties", title, note, findings=trial.novelties))
    rows: list[list[Cell]] = [
        [trial.subjects[s.key].name, *_figures(trial, s), f"{s.difference.p:.2g}"] for s in shifts
    ]
    note = Text("The clearest change comes first.", "变化最明显的排在最前。")
    sections.append(
        Section("figures", Text("Every figure", "全部数字"), note, table=Table(_COLUMNS, rows))
    )
    data = {
        "games": len(trial.after),
        "moved": [s.key for s in moved],
        "figures": {
            s.key: {"before": s.before, "after": s.after, **s.difference._asdict()} for s in shifts
        },
    }
    return Report(TITLE, sections, data | trial.data)


def _moved_section(trial: Trial, shifts: list[Shift], moved: list[Shift]) -> Section:
    findings = []
    for s in moved:
        old, new = _figures(trial, s)
        text = _MOVED.fill(name=trial.subjects[s.key].name, before=old, after=new)
        findings.append(Finding(text, trial.replay(s.example, "after")))
    if not moved and shifts:
        findings.append(Finding(_STILL, trial.replay(0, "after")))
    charted = [s for s in shifts if trial.subjects[s.key].percent][:_MOST_CHARTED]
    chart = interval_bars(
        [trial.subjects[s.key].name for s in charted],
        [Interval(*s.difference[:3]) for s in charted],
        _CHANGE,
        reference=0,
    )
    note = _NOTE.fill(games=len(trial.after), count=len(shifts))
    return Section("moved", Text("What moved", "哪些变了"), note, chart, findings=findings)


def _figures(trial: Trial, moved: Shift) -> tuple[str, str]:
    subject = trial.subjects[moved.key]
    return subject.show(moved.before), subject.show(moved.after)
