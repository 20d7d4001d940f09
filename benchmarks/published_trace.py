"""Gives the taps' processor time from Chromium's trace, which a busy machine hardly alters."""

import json
from collections import defaultdict

CATEGORIES = ["toplevel", "blink.user_timing"]
_TASK = "ThreadControllerImpl::RunTask"


def processor_times(trace: bytes) -> dict[str, list[float]]:
    """For each `performance.measure`, what the page and its first worker did meanwhile."""
    events = sorted(json.loads(trace)["traceEvents"], key=lambda event: event["ts"])
    marks = [event for event in events if event["cat"] == "blink.user_timing"]
    threads = {mark["tid"] for mark in marks if mark["ph"] == "b" or mark["name"] == "command"}
    tasks = [e for e in events if e["name"] == _TASK and e["tid"] in threads and e.get("tdur")]
    began, timed = {}, defaultdict(list)
    for mark in marks:
        if mark["ph"] == "b":
            began[mark["name"]] = mark["ts"]
        elif mark["ph"] == "e":
            spent = sum(_share(task, began[mark["name"]], mark["ts"]) for task in tasks)
            timed[mark["name"]].append(spent / 1000)
    return timed


def _share(task: dict, start: int, end: int) -> float:
    overlap = min(end, task["ts"] + task["dur"]) - max(start, task["ts"])
    return task["tdur"] * overlap / task["dur"] if overlap > 0 else 0
