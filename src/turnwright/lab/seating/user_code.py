"""Runs a user's file so that one seed still gives one game. It is trusted, and not sandboxed."""

import builtins
import hashlib
import random
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from functools import cache
from pathlib import Path
from threading import RLock
from types import ModuleType
from typing import Any

from turnwright.core.text import Text
from turnwright.packs.text_files import file_error

_CANNOT_LOAD = Text("running the file raised {error}", "运行这个文件时出错：{error}")
_LONGEST_ERROR = 200

# Streams and standard output belong to the whole process, and a cluster's worker may use threads.
_process = RLock()
# Dask's own threads draw from the usual stream at any moment, so a user's file gets this one.
_stream = random.Random()


@contextmanager
def user_code(seed: int) -> Iterator[None]:
    """Seeds `random`, for the file and for what it imports, and keeps `print` out of the JSON."""
    with _process, redirect_stdout(sys.stderr):
        before = random.getstate()
        _stream.seed(seed)
        random.seed(seed + 1)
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
    # The file may import its neighbours. They come last, so that none hides a library from us.
    if (folder := str(Path(path).parent)) not in sys.path:
        sys.path.append(folder)
    try:
        with user_code(0):
            exec(compile(source, path, "exec", dont_inherit=True), vars(module))
    except KeyboardInterrupt:
        raise
    except BaseException as error:
        line, said = describe_error(error, path)
        raise file_error(Path(path), _CANNOT_LOAD.fill(error=said), line=line) from None
    return module


def describe_error(error: BaseException, path: str) -> tuple[int, str]:
    """The last line of the user's file that it passed through, or 0, and the error in a line."""
    if isinstance(error, SyntaxError) and error.filename == path:
        return error.lineno or 0, f"{type(error).__name__}: {error.msg}"
    lines = [n for f, n in traceback.walk_tb(error.__traceback__) if f.f_code.co_filename == path]
    said = " ".join("".join(traceback.format_exception_only(error)).split())
    brief = said if len(said) <= _LONGEST_ERROR else f"{said[:_LONGEST_ERROR]}…"
    return lines[-1] if lines else 0, brief


def _import(name: str, *arguments: Any, **options: Any) -> ModuleType:
    found = builtins.__import__(name, *arguments, **options)
    return _own_random() if found is random else found


@cache
def _own_random() -> ModuleType:
    twin = ModuleType("random")
    drawing = {name: getattr(_stream, name) for name in random.__all__ if hasattr(_stream, name)}
    vars(twin).update(vars(random) | drawing)
    return twin
