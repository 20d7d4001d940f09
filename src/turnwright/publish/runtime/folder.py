"""Gives a folder that holds the whole runtime, checked against its pins."""

import os
import shutil
from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from turnwright.core.text import Text
from turnwright.publish.errors import CannotFetch, IncompleteRuntime, writing
from turnwright.publish.progress import Progress, silently
from turnwright.publish.runtime import pins
from turnwright.publish.runtime.sources import Failed, Source, pyodide_sources, wheel_sources

CACHE_SETTING = "TURNWRIGHT_CACHE"

_DOWNLOADING = Text("Downloading {what}, only this once", "正在下载 {what}（只需一次）")
_LIBRARIES = Text("the Python libraries", "Python 库")
_MISSING = Text("missing", "缺失")
_DIFFERENT = Text("damaged, or of another version", "已损坏，或版本不同")
_NOT_AS_PINNED = Text("did not give the expected {names}", "没有给出预期的 {names}")


def cache_folder() -> Path:
    root = os.environ.get(CACHE_SETTING) or user_cache_path("turnwright", appauthor=False)
    return Path(root, f"runtime-{pins.PYODIDE_VERSION}").absolute()


def given_runtime(folder: Path) -> Path:
    """Makes no request."""
    if names := pins.lacking(folder, pins.all_pins()):
        faults = {
            name: _DIFFERENT if os.path.lexists(folder / name) else _MISSING for name in names
        }
        raise IncompleteRuntime(folder=folder, files=_listed(faults))
    return folder


def cached_runtime(progress: Progress = silently) -> Path:
    """Downloads what the cache lacks, or holds damaged."""
    cache = cache_folder()
    if pins.lacking(cache, pins.all_pins()):
        with writing(cache):
            cache.mkdir(parents=True, exist_ok=True)
            with FileLock(cache / "lock"):
                pyodide = f"Pyodide {pins.PYODIDE_VERSION}"
                _fill(cache, pins.PYODIDE, pyodide_sources(), pyodide, progress)
                _fill(cache, pins.WHEELS, wheel_sources(), _LIBRARIES, progress)
    return cache


def copy_runtime(folder: Path, progress: Progress = silently) -> None:
    cache = cached_runtime(progress)
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        for name in pins.lacking(folder, pins.all_pins()):
            shutil.copyfile(cache / name, folder / name)


def _fill(
    cache: Path,
    pinned: Mapping[str, str],
    sources: Iterable[Source],
    what: Text | str,
    progress: Progress,
) -> None:
    wanted = {name: pinned[name] for name in pins.lacking(cache, pinned)}
    if not wanted:
        return
    tell, arrivals = partial(progress, _DOWNLOADING.fill(what=what)), cache / "arriving"
    causes: dict[str, Text | Failed] = {}
    for source in sources:
        tell(None)
        shutil.rmtree(arrivals, ignore_errors=True)
        arrivals.mkdir(exist_ok=True)
        try:
            source.fetch(wanted, arrivals, tell)
            if wrong := pins.lacking(arrivals, wanted):
                causes[source.name] = _NOT_AS_PINNED.fill(names=", ".join(wrong))
                continue
            for name in wanted:
                (arrivals / name).replace(cache / name)
            return
        except Failed as failure:
            causes[source.name] = failure
        finally:
            shutil.rmtree(arrivals, ignore_errors=True)
    raise CannotFetch(what=what, causes=_listed(causes))


def _listed(causes: Mapping[str, object]) -> Text:
    line = Text("  {name}: {cause}", "  {name}：{cause}")
    lines = [line.fill(name=name, cause=cause) for name, cause in causes.items()]
    return Text("\n".join(line.en for line in lines), "\n".join(line.zh for line in lines))
