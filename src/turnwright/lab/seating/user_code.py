"""Runs a user's file so that one seed still gives one game. It is trusted, and not sandboxed."""

import builtins
import hashlib
import random
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from threading import RLock
from types import ModuleType
from typing import Any

from turnwright.core.text import Text
from turnwright.lab.seating.homes import home_of
from turnwright.packs.text_files import file_error

_CANNOT_LOAD = Text("running the file raised {error}", "运行这个文件时出错：{error}")
_LONGEST_ERROR = 200

# Streams and standard output belong to the whole process, and a cluster's worker may use threads.
_process = RLock()
# Dask's own threads draw from the usual stream at any moment, so a user's file gets this one.
_stream = random.Random()


@contextmanager
def user_code(seed: int) -> Iterator[None]:
    """Seeds `random` and NumPy's, for the file and its imports, and keeps `print` out of JSON."""
    with _process, redirect_stdout(sys.stderr):
        before = random.getstate()
        _stream.seed(seed)
        random.seed(seed + 1)
        if numpy_random := _numpy_random():
            numpy_random.seed(seed % 2**32)
        try:
            yield
        finally:
            random.setstate(before)


@cache
def load_module(path: str, source: str) -> ModuleType:
    mark = hashlib.sha256(repr((path, source)).encode()).hexdigest()[:12]
    module = ModuleType(f"bot_{mark}")
    vars(module).update(__file__=path, __builtins__={**vars(builtins), "__import__": _import})
    sys.modules[module.__name__] = module  # dataclasses and pickle look a class's module up
    try:
        with user_code(0), home_of(path).visit():
            exec(compile(source, path, "exec", dont_inherit=True), vars(module))
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        file, line, said = describe_error(error, path)
        raise file_error(file, _CANNOT_LOAD.fill(error=said), line=line) from None
    return module


def describe_error(error: BaseException, path: str) -> tuple[Path, int, str]:
    """The last of the user's files and lines that it passed through, and the error in a line."""
    if isinstance(error, SyntaxError) and error.filename and error.filename[0] != "<":
        return Path(error.filename), error.lineno or 0, f"{type(error).__name__}: {error.msg}"
    place = Path(path), 0
    for frame, line in traceback.walk_tb(error.__traceback__):
        file = frame.f_code.co_filename
        if file == path or home_of(path).holds(frame.f_globals.get("__name__", ""), file):
            place = Path(file), line
    said = " ".join("".join(traceback.format_exception_only(error)).split())
    brief = said if len(said) <= _LONGEST_ERROR else f"{said[:_LONGEST_ERROR]}…"
    return *place, brief


@cache
def _numpy_random() -> ModuleType | None:
    """Imported ahead of the bot, which might otherwise draw from it before it is seeded."""
    return import_module("numpy.random") if find_spec("numpy") else None


def _import(name: str, *arguments: Any, **options: Any) -> ModuleType:
    found = builtins.__import__(name, *arguments, **options)
    return _own_random() if found is random else found


@cache
def _own_random() -> ModuleType:
    twin = ModuleType("random")
    drawing = {name: getattr(_stream, name) for name in random.__all__ if hasattr(_stream, name)}
    vars(twin).update(vars(random) | drawing)
    return twin
