"""Writes docs/events.md from the event classes: `python tools/event_reference.py`."""

import inspect
from dataclasses import fields, is_dataclass
from pathlib import Path
from types import ModuleType
from typing import Any, get_args

from turnwright.autochess.battle import events as battle
from turnwright.autochess.run import events as run
from turnwright.core.events import Event
from turnwright.core.naming import snake_case
from turnwright.forest.rules import events as forest

PAGE = Path(__file__).parents[1] / "docs/events.md"
_HEAD = """\
# Events

<!-- Written by `python tools/event_reference.py` from the event classes. Do not edit. -->

Every `type` of event, with the fields of its `data`, as [the Python API](python-api.md) and
[the HTTP API](http-api.md) give them. A position is `(x, y)`. Later releases may add types and
fields, so pass over those that you do not know.
"""
_SECTIONS = {
    "DarkForest": (
        forest,
        "`who` and its like are character ids, and items are item ids. A seat gets only the events "
        "that its\ncharacter witnesses, so some of these are never in a view.",
    ),
    "An auto chess run": (run, "`recruit` is a recruit's `uid`."),
    "An auto chess battle": (battle, "Pieces go by id, and list entries and results by `uid`."),
}


def page() -> str:
    lines = [_HEAD]
    for title, (module, note) in _SECTIONS.items():
        events = _events(module)
        lines += [f"## {title}\n", note, *_table("Type", events)]
        if parts := _parts(events):
            lines += _table("Part", parts)
        lines.append("")
    return "\n".join(lines)


def _events(module: ModuleType) -> list[Any]:
    """Without the classes that only share fields between others."""
    kinds = [k for k in vars(module).values() if isinstance(k, type) and issubclass(k, Event)]
    return [kind for kind in kinds if not kind.__subclasses__()]


def _parts(kinds: list[Any]) -> list[Any]:
    """The classes that their fields hold, at any depth."""
    held = [part for kind in kinds for field in fields(kind) for part in _held(field.type)]
    return list(dict.fromkeys([*held, *_parts(held)])) if held else []


def _held(annotation: Any) -> list[Any]:
    inner = [part for argument in get_args(annotation) for part in _held(argument)]
    return [annotation] if is_dataclass(annotation) else inner


def _table(heading: str, kinds: list[Any]) -> list[str]:
    return ["", f"| {heading} | Fields | Note |", "| --- | --- | --- |", *map(_row, kinds)]


def _row(kind: Any) -> str:
    name = f"`{snake_case(kind.__name__)}`" if issubclass(kind, Event) else kind.__name__
    listed = [
        f"`{field.name}`" + "".join(f" ({part.__name__})" for part in _held(field.type))
        for field in fields(kind)
    ]
    # A dataclass without a docstring is given its signature as one.
    note = "" if kind.__doc__.startswith(f"{kind.__name__}(") else inspect.cleandoc(kind.__doc__)
    return f"| {name} | {', '.join(listed)} | {' '.join(note.split())} |"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
