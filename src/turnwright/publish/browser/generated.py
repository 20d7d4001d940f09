"""Bytecode for the methods that `dataclasses` writes as text, and would compile at each start.

It is looked up by the whole text, so a class whose text has none is compiled as usual.
"""

import dataclasses
import marshal
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

FILE = Path(__file__).with_suffix(".bin")


def use_bytecode() -> None:
    """To be called before any other import."""
    with suppress(FileNotFoundError):
        known = marshal.loads(FILE.read_bytes())

        def run(text: str, *spaces: dict[str, Any]) -> None:
            exec(marshal.loads(known[text]) if text in known else text, *spaces)

        vars(dataclasses)["exec"] = run


def gather_bytecode() -> bytes:
    """The file's bytes. It takes a fresh process, with the site's version of Python."""
    known = {}

    def run(text: str, *spaces: dict[str, Any]) -> None:
        code = compile(text, "<string>", "exec", dont_inherit=True)
        known[text] = marshal.dumps(code)
        exec(code, *spaces)

    vars(dataclasses)["exec"] = run
    import_module("turnwright.play.directory").all_routes()
    return marshal.dumps(known)
