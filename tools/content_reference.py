"""Writes docs/content-reference.md from the JSON Schemas: `python tools/content_reference.py`."""

import json
import re
from itertools import groupby
from pathlib import Path
from typing import Any

from turnwright.packs.autochess.models.verbs.base import Args
from turnwright.packs.manifest import Manifest
from turnwright.packs.model import MAX_ID_LENGTH
from turnwright.packs.schema import Schema, written_schema
from turnwright.packs.sections import section_models

PAGE = Path(__file__).parent.parent / "docs" / "content-reference.md"

_INTRODUCTION = f"""\
# Content reference

<!-- Written by `python tools/content_reference.py` from src/turnwright/packs. Do not edit. -->

Every key that a [pack](packs.md) can hold. [Writing recipes](recipes.md) and
[Writing DarkForest content](forest-content.md) have examples.

- A section's files map ids to entries. Each section's first table is that of one entry.
- An *id* starts with a letter, and has up to {MAX_ID_LENGTH} of `a-z`, `0-9` and `_`.
- A *term* is the id of one of the recipe's own `terms`. A number cannot stand in its place.
- The *holder* is the piece whose list has the recipe.
- A range such as 0 to 100 takes whole numbers only.
- Only a *required* key must be given, and not even that in a change to a shipped entry.
- A value that may *stand alone* needs no key: `move: toward` is `move: {{way: toward}}`.
- The [auto chess's rules](autochess-rules.md) explain *settle*, *window*, *felled* and *result*,
  and [DarkForest's](forest-rules.md) *exposure*, *noise* and *wound*.
"""
_GAMES = {"autochess": "Auto chess", "forest": "DarkForest"}
# What is not named here takes its title from the keys that lead to it.
_TITLES = {
    "ConditionModel": "Condition",
    "MeasureModel": "Count",
    "CrowdModel": "Crowd",
    "SplashModel": "Splash",
    "AmountModel": "Amount",
    "EntryModel": "List entry",
    "EntryChoiceModel": "Choice of entry",
    "ScopeModel": "Scope",
    "StepModel": "Step",
    "Name": "Name",
    "TermOfModel": "Term of a scope",
    "LevelModel": "Level",
    "Battle verbs": "Verbs",
    "behaviors.watch.area": "Areas",
    "Crowd.area": "Areas",
    "Amount.of": "Roles",
    "behaviors.when": "Triggers",
    "behaviors.watch.who": "Sides",
    "behaviors.target.pick": "Picks",
    "Condition.is": "States",
    "Count.name": "Named counts",
    "Scope.name": "Named scopes",
    "relics.holders": "Holders",
    "rulesets.match.bots": "Bots",
}
_STEP_NOTES = {
    "Verbs": "*The piece* is the one that the step acts on.",
    "Shop verbs": "These act on the run and its shop, not on the board.",
    "Groups": "These are no verbs: they hold other steps, and may hold each other.",
}


def page() -> str:
    writer = _Writer()
    writer.section("##", "pack.yaml", "pack", written_schema(Manifest))
    contents = [f"| The pack | {_link('pack.yaml')} |"]
    for game, title in _GAMES.items():
        writer.blocks.append([f"## {title}"])
        sections = section_models(game)
        for section, model in sections.items():
            writer.section("###", f"{game}/{section}", section, written_schema(model))
        contents.append(f"| {title} | {', '.join(_link(f'{game}/{name}') for name in sections)} |")
    words = ("Triggers", "Terms", "Sides", "Areas", "Picks", "Condition", "Count", "Amount")
    contents.append(f"| A recipe's steps | {', '.join(map(_link, ['Step', *_STEP_NOTES]))} |")
    contents.append(f"| In a recipe | {', '.join(map(_link, words))} |")
    blocks = [["| For | See |", "| --- | --- |", *contents], *writer.blocks]
    return "\n\n".join([_INTRODUCTION.rstrip(), *("\n".join(lines) for lines in blocks)]) + "\n"


class _Writer:
    """Gives each mapping and each set of words one table, below the first key that takes it."""

    def __init__(self) -> None:
        self.blocks: list[list[str]] = []
        self._definitions: dict[str, Schema] = {}
        self._titles: dict[str, str] = {}
        self._words: dict[str, list[str]] = {}

    def section(self, level: str, title: str, path: str, schema: Schema) -> None:
        self._definitions |= schema.get("$defs", {})
        self._mapping(f"{level} {title}", path, schema)

    def _mapping(self, heading: str, path: str, schema: Schema, about: str = "") -> None:
        """`about` is given for a verb, whose table leaves out the keys that all verbs take."""
        full = schema.get("anyOf", [schema])[0]
        lines = [heading]
        self.blocks.append(lines)  # Now, so that it stands above the tables of its parts.
        notes, rows = [about or _english(full)], []
        for key, part in full["properties"].items():
            if about and key in Args.model_fields:
                continue
            if key == full.get("x-short"):
                notes.append(f"The value of `{key}` may stand alone.")
            default = "required" if key in full.get("required", ()) else _default(part)
            rows.append([f"`{key}`", self._kind(part, f"{path}.{key}"), default, _english(part)])
        if any(notes):
            lines += ["", " ".join(filter(None, notes))]
        if rows:
            lines += _table(["Key", "Type", "Default", "Meaning"], rows)

    def _kind(self, schema: Schema, path: str) -> str:
        if "anyOf" in schema:
            first, *others = [form for form in schema["anyOf"] if form.get("type") != "null"]
            kind = self._kind({**first, "maxItems": schema.get("maxItems")}, path)
            return f"{kind}; or one without the list" if others else kind
        if "$ref" in schema:
            return self._reference(schema["$ref"].rpartition("/")[2], path)
        if "enumDescriptions" in schema:
            return self._choices(schema, path)
        if "enum" in schema or "const" in schema:
            return _either(schema.get("enum") or [schema["const"]])
        if schema["type"] == "array":
            length = _span(schema.get("minItems"), schema.get("maxItems"))
            return f"list{length and f' of {length}'}, each: {self._kind(schema['items'], path)}"
        if schema["type"] == "object":
            return self._table_by_id(schema, path)
        return _scalar(schema)

    def _table_by_id(self, schema: Schema, path: str) -> str:
        if not isinstance(values := schema.get("additionalProperties"), dict):
            return "mapping"
        keys = "one character" if schema["propertyNames"].get("maxLength") == 1 else "id"
        if "properties" in schema:
            keys = _link("Terms", "term")
            rows = [[f"`{term}`", _english(part)] for term, part in schema["properties"].items()]
            about = "These ship, and a pack can add more. Most mean whatever a step uses them for."
            self.blocks.append(["#### Terms", "", about, *_table(["Term", "Meaning"], rows)])
        size = _span(schema.get("minProperties"), schema.get("maxProperties"))
        return f"{keys} → {self._kind(values, path)}{size and f' ({size} entries)'}"

    def _reference(self, name: str, path: str) -> str:
        if name not in self._titles:
            self._titles[name] = title = _TITLES.get(name, path)
            if name == "StepModel":
                self._verbs(self._definitions[name]["anyOf"][0])
            else:
                self._mapping(f"#### {title}", title, self._definitions[name])
        return _link(self._titles[name], None if name in _TITLES else "mapping")

    def _verbs(self, step: Schema) -> None:
        shared = written_schema(Args)
        both = f"{_english(step)} {_english(shared)}"
        self._mapping("#### Step", "Step", {**shared, "description": both})
        for name in ("AmountModel", "EntryChoiceModel", "ScopeModel"):
            self._reference(name, "")  # Or they would come in between the verbs.
        for group, members in groupby(step["properties"], lambda v: step["x-groups"][v]["en"]):
            title = _TITLES.get(group, group)
            kind = "Group" if title == "Groups" else "Verb"
            verbs = list(members)
            links = ", ".join(_link(f"{kind} {verb}", f"`{verb}`") for verb in verbs)
            self.blocks.append([f"#### {title}", "", f"{links}.", "", _STEP_NOTES[title]])
            for verb in verbs:
                part = step["properties"][verb]
                arguments = self._definitions[part["anyOf"][0]["$ref"].rpartition("/")[2]]
                self._mapping(f"##### {kind} `{verb}`", verb, arguments, _english(part))

    def _choices(self, schema: Schema, path: str) -> str:
        meanings = [text.partition("\n")[0] for text in schema["enumDescriptions"]]
        rows = [[f"`{word}`", text] for word, text in zip(schema["enum"], meanings, strict=True)]
        # Keys that take some of the same words share a table.
        title = next((t for t, block in self._words.items() if _row(rows[0]) in block), None)
        if title is None:
            title = _TITLES.get(path, path)
            self._words[title] = [f"#### {title}", *_table(["Word", "Meaning"], [])]
            self.blocks.append(self._words[title])
        self._words[title] += [row for row in map(_row, rows) if row not in self._words[title]]
        if title == "Sides":
            return f"{_link(title, 'side')}: {_either(schema['enum'])}"
        return f"one of the {_link(title, title.lower())}"


def _english(schema: Schema) -> str:
    return str(schema.get("description", "")).partition("\n")[0]


def _default(schema: Schema) -> str:
    value = schema.get("default")
    if value in (None, "", []) or isinstance(value, dict):
        return ""
    return "`" + json.dumps(value, ensure_ascii=False).replace('"', "") + "`"


def _scalar(schema: Schema) -> str:
    if schema["type"] == "boolean":
        return "`true` or `false`"
    if schema["type"] == "string":
        length = _span(schema.get("minLength"), schema.get("maxLength"))
        return str(schema.get("format") or f"text{length and f' ({length} characters)'}")
    span = _span(schema.get("minimum"), schema.get("maximum"))
    return span if schema["type"] == "integer" else f"decimal, {span}"


def _span(least: Any, most: Any) -> str:
    if most is None:
        return "" if least is None else f"{least:,} or more"
    return f"up to {most:,}" if least is None else f"{least:,} to {most:,}"


def _either(words: list[str]) -> str:
    *first, last = [f"`{word}`" for word in words]
    return f"{', '.join(first)} or {last}" if first else last


def _link(title: str, words: str | None = None) -> str:
    anchor = re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")
    return f"[{words or title}](#{anchor})"


def _table(head: list[str], rows: list[list[str]]) -> list[str]:
    return ["", *map(_row, [head, ["---"] * len(head), *rows])]


def _row(cells: list[str]) -> str:
    return "| " + " | ".join(cell.replace("|", "\\|") for cell in cells) + " |"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
