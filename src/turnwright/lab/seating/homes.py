"""Keeps users' folders apart: two bots may each have a `helpers.py`, and each gets its own."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from types import ModuleType


class Home:
    """The import path, modules and working folder that hold only while one folder's code runs."""

    def __init__(self, folder: str) -> None:
        self._first: list[str] = []
        self._last = [folder]  # so that no neighbour hides a library from us
        self._modules: dict[str, ModuleType] = {}
        self._working_folder: Path | None = None

    @contextmanager
    def visit(self) -> Iterator[None]:
        path, working_folder = sys.path.copy(), Path.cwd()
        sys.path[:] = [*self._first, *path, *self._last]
        sys.modules.update(self._modules)
        known = len(sys.modules)
        if self._working_folder:
            os.chdir(self._working_folder)
        try:
            yield
        finally:
            self._keep_additions_to(path)
            if len(sys.modules) != known:
                self._adopt_modules(known)
            sys.path[:] = path
            for name in self._modules:
                sys.modules.pop(name, None)
            if (moved_to := Path.cwd()) != working_folder:
                self._working_folder = moved_to
                os.chdir(working_folder)

    def holds(self, module: str, file: str) -> bool:
        """Whether this module was found by way of the home's own entries in the path."""
        package, found = module.partition(".")[0] or "__main__", Path(file).absolute()
        return any(
            found.is_relative_to(stem) or found == Path(f"{stem}.py")
            for stem in (Path(root, package).absolute() for root in self._first + self._last)
        )

    def _keep_additions_to(self, path: list[str]) -> None:
        start = next((at for at, entry in enumerate(sys.path) if entry in path), 0)
        self._first = sys.path[:start]
        self._last = [entry for entry in sys.path[start:] if entry not in path]

    def _adopt_modules(self, known: int) -> None:
        """Only from those that are new: one that was there before may be in use elsewhere."""
        loaded = sys.modules.copy()
        new = [name for name in list(loaded)[known:] if "." not in name]
        own = {*self._modules, *(name for name in new if self._found(name, loaded[name]))}
        self._modules = {name: loaded[name] for name in loaded if name.partition(".")[0] in own}

    def _found(self, name: str, module: ModuleType) -> bool:
        # Not `getattr`, which would wake a library's lazy module.
        facts = vars(module) if type(module) is ModuleType else {}
        # A package with no `__init__.py` has only folders.
        file = facts.get("__file__") or next(iter(facts.get("__path__", ())), None)
        return file is not None and self.holds(name, file)


def home_of(file: str) -> Home:
    return _home_in(str(Path(file).parent))


_home_in = cache(Home)
