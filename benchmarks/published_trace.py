"""Works out from Chromium's trace how long taps would take on a slower processor.

Chromium's own throttling leaves workers as they are, and keeps a core busy.
"""

import json
from collections import defaultdict

CATEGORIES = ["toplevel", "blink.user_timing"]
# Goes before a worker's script, to tell the one that takes taps.
MARKING = b"""addEventListener("message", ({ data }) => {
  if (data.asked?.path.endsWith("/commands")) performance.mark("command");
});
"""
_TASK = "ThreadControllerImpl::RunTask"

Timed = dict[str, list[float]]


def traced_times(trace: bytes, slowdown: int) -> dict[str, Timed]:
    """Of each `performance.measure`: what the page and its first worker did meanwhile, and its
    length had that work taken `slowdown` times as long. Waits, as for the disk, count once.
    """
    events = sorted(json.loads(trace)["traceEvents"], key=lambda event: event["ts"])
    marks = [event for event in events if event["cat"] == "blink.user_timing"]
    threads = {mark["tid"] for mark in marks if mark["ph"] == "b" or mark["name"] == "command"}
    tasks = [e for e in events if e["name"] == _TASK and e["tid"] in threads and e.get("tdur")]
    began, slowed, working = {}, defaultdict(list), defaultdict(list)
    for mark in marks:
        if mark["ph"] == "b":
            began[mark["name"]] = mark["ts"]
        elif mark["ph"] == "e":
            name, start, end = mark["name"], began[mark["name"]], mark["ts"]
            spent = sum(_share(task, start, end) for task in tasks)
            slowed[name].append((end - start + (slowdown - 1) * spent) / 1000)
            working[name].append(spent / 1000)
    return {"Slowed": slowed, "Processor": working}


def _share(task: dict, start: int, end: int) -> float:
    overlap = min(end, task["ts"] + task["dur"]) - max(start, task["ts"])
    return task["tdur"] * overlap / task["dur"] if overlap > 0 else 0
