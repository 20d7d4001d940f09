"""Turns pydantic's errors into a designer's words, each at the keys that were written."""

import re
from collections.abc import Iterator

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from turnwright.core.text import Text
from turnwright.packs.faults import KeyPath, choose_from, nearest
from turnwright.packs.model import AllowedKeys, Invalid
from turnwright.packs.wording import (
    A_LIST,
    A_MAPPING,
    A_WHOLE_NUMBER,
    NOT_ALLOWED,
    expected,
    punctuation_fix,
    quoted,
)

# By the first word of an error's type, such as `int` in `int_parsing`.
_KINDS = {
    **dict.fromkeys(["model", "dict", "mapping", "dataclass"], A_MAPPING),
    **dict.fromkeys(["list", "tuple", "set", "frozen", "sequence"], A_LIST),
    "string": Text("text", "文字"),
    "int": A_WHOLE_NUMBER,
    "float": Text("a number", "数字"),
    "bool": Text("true or false", "布尔值（true 或 false）"),
}
_WRONG_KIND = ("_type", "_parsing", "_from_float")
_LIMITS = {
    "greater_than": Text("{found} must be more than {gt}", "{found} 必须大于 {gt}"),
    "greater_than_equal": Text("{found} must be at least {ge}", "{found} 不能小于 {ge}"),
    "less_than": Text("{found} must be less than {lt}", "{found} 必须小于 {lt}"),
    "less_than_equal": Text("{found} must be at most {le}", "{found} 不能大于 {le}"),
    "too_short": Text("too few entries: at least {min_length}", "项数太少：至少 {min_length} 项"),
    "too_long": Text("too many entries: at most {max_length}", "项数太多：最多 {max_length} 项"),
    "string_too_short": Text(
        "too few characters: at least {min_length}", "文字太短：至少 {min_length} 个字符"
    ),
    "string_too_long": Text(
        "too many characters: at most {max_length}", "文字太长：最多 {max_length} 个字符"
    ),
}


def explain(error: ValidationError, data: object, allowed: AllowedKeys) -> list[Invalid]:
    """One problem for each mistake in `data`."""
    by_path: dict[KeyPath, list[ErrorDetails]] = {}
    misspelt: set[KeyPath] = set()
    for detail in error.errors(include_url=False):
        path = _written_path(detail, data)
        by_path.setdefault(path, []).append(detail)
        if path and (meant := nearest(path[-1], _allowed_instead(detail, allowed))):
            misspelt.add((*path[:-1], meant))
    enclosing = {path[:length] for path in by_path for length in range(len(path))}

    problems = []
    for path, details in by_path.items():
        # Each branch of a union fails on its own; the one that got furthest is the one meant.
        telling = [detail for detail in details if _kind_wanted(detail) is None]
        if path in enclosing:
            telling = [d for d in telling if d["type"] not in ("too_short", "literal_error")]
        elif not telling:
            kinds = dict.fromkeys(filter(None, map(_kind_wanted, details)))
            found = details[0]["input"]
            problems.append(Invalid(expected(list(kinds), found), punctuation_fix(found), path))
        if telling and not (telling[0]["type"] == "missing" and path in misspelt):
            problem = _describe(telling[0], allowed)
            problems.append(Invalid(problem.cause, problem.fix, (*path, *problem.at)))
    return problems


def _kind_wanted(detail: ErrorDetails) -> Text | None:
    name = detail["type"]
    return _KINDS.get(name.partition("_")[0]) if name.endswith(_WRONG_KIND) else None


def _allowed_instead(detail: ErrorDetails, allowed: AllowedKeys) -> list[str]:
    if detail["type"] != "extra_forbidden":
        return []
    return allowed.get((detail["loc"][-1], id(detail["input"])), [])


def _describe(detail: ErrorDetails, allowed: AllowedKeys) -> Invalid:
    name, found, context = detail["type"], detail["input"], detail.get("ctx", {})
    if isinstance(raised := context.get("error"), Invalid):
        return raised
    if name == "missing":
        return _missing(detail["loc"][-1])
    if name == "extra_forbidden":
        key = detail["loc"][-1]
        cause = Text("unknown key {key}", "未知的键 {key}").fill(key=quoted(key))
        return Invalid(cause, choose_from(key, _allowed_instead(detail, allowed)))
    if name in _LIMITS:
        return Invalid(_LIMITS[name].fill(found=quoted(found), **context))
    if name in ("literal_error", "enum"):
        return _not_a_choice(found, context["expected"])
    if name.startswith("union_tag"):
        # A tag read from a key is given in quotes, and one computed by a function is not.
        keys = tuple(re.findall(r"'([^']*)'", context["discriminator"])[-1:])
        if name == "union_tag_invalid":
            return _not_a_choice(context["tag"], context["expected_tags"], keys)
        if keys:
            return _missing(keys[0])
    cause = NOT_ALLOWED.fill(found=quoted(found))
    return Invalid(cause, Text(detail["msg"], detail["msg"]) if raised else None)


def _missing(key: str | int) -> Invalid:
    if isinstance(key, int):
        return Invalid(Text(f"entry {key + 1} is missing", f"缺少第 {key + 1} 项"))
    return Invalid(Text(f"`{key}` is missing", f"缺少 `{key}`"), Text("Add it", "请补上"))


def _not_a_choice(found: object, listed: str, at: KeyPath = ()) -> Invalid:
    choices = [choice.strip("'") for choice in re.split(r", | or ", listed)]
    fix = punctuation_fix(found) or choose_from(found, choices)
    return Invalid(NOT_ALLOWED.fill(found=quoted(found)), fix, at)


def _written_path(detail: ErrorDetails, data: object) -> KeyPath:
    """An error's `loc` without the union tags and other steps that are not in the file."""
    steps = detail["loc"]
    absent = steps[-1:] if detail["type"] == "missing" else ()
    routes = list(_routes(steps[: len(steps) - len(absent)], data))
    exact = (path for path, value in routes if value is detail["input"])
    return (*next(exact, routes[0][0]), *absent)


def _routes(steps: KeyPath, data: object) -> Iterator[tuple[KeyPath, object]]:
    """Each way down `data` by some of `steps`, greediest first: a tag may also be a key."""
    parts = dict(enumerate(data)) if isinstance(data, list) else data
    for index, step in enumerate(steps):
        if isinstance(parts, dict) and step in parts:
            for path, value in _routes(steps[index + 1 :], parts[step]):
                yield (step, *path), value
    yield (), data
