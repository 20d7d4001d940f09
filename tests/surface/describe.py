"""The public surface as it is now. `python -m tests.surface.describe` adds it to the promise."""

import tempfile
from pathlib import Path

import typer

from tests.surface.python_names import Implied, python_lines
from turnwright.cli.app import app
from turnwright.packs.content import load_content
from turnwright.server import create_app

PROMISED = Path(__file__).with_name("promised.txt")


def surface(content, data):
    described = create_app(content, data).openapi()
    commands = command_lines("turnwright", typer.main.get_command(app))
    return {*python_lines(), *commands, *route_lines(described)}


def worth_promising(lines):
    return {line for line in lines if not isinstance(line, Implied)}


def promised():
    return set(PROMISED.read_text(encoding="utf-8").splitlines())


def command_lines(name, command):
    yield f"command {name}"
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    for each in command.params:
        words = [f"argument {arguments.index(each)}"] if each in arguments else each.opts
        for word in words:
            yield f"command {name} {word}" + ("" if each.required else " optional")
    for word, child in getattr(command, "commands", {}).items():
        yield from command_lines(f"{name} {word}", child)


def route_lines(described):
    for path, methods in described["paths"].items():
        for method, operation in methods.items():
            place = f"route {method.upper()} {path}"
            yield place
            for each in operation.get("parameters", ()):
                yield f"{place} {each['in']} {each['name']}"
            answers = {s: a for s, a in operation["responses"].items() if s.startswith("2")}
            for part, body in {"takes": operation.get("requestBody", {}), **answers}.items():
                for kind, held in body.get("content", {}).items():
                    yield from _types(f"{place} {part} {kind}", held.get("schema", {}))
    for name, schema in described["components"]["schemas"].items():
        for key, field in schema.get("properties", {}).items():
            optional = "" if key in schema.get("required", ()) else "?"
            yield from _types(f"schema {name}.{key}{optional}", field)


def _types(place, schema):
    """A line for each form that it may take, so that a new form only adds a line."""
    options = schema.get("anyOf") or schema.get("oneOf") or ()
    inner = schema.get("items") or schema.get("additionalProperties")
    for option in options:
        yield from _types(place, option)
    if isinstance(inner, dict):
        yield from _types(f"{place} {schema['type']} of", inner)
    elif not options:
        plain = schema.get("const") or schema.get("$ref", "").rpartition("/")[2]
        for form in schema.get("enum") or [plain or schema.get("type", "any")]:
            yield f"{place} {form}"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        lines = promised() | worth_promising(surface(load_content(), Path(folder)))
    PROMISED.write_text("".join(f"{line}\n" for line in sorted(lines)), encoding="utf-8")
