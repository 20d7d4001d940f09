"""The Python that a site runs: Pyodide, the libraries and our own code.

The files are gzipped here and opened by `web/engine/pyodide.js`, since not every host
compresses. They are not named `.gz`, which hosts treat in different ways.
"""

import gzip
import json
from collections.abc import Iterator
from pathlib import Path
from zipfile import ZipFile

from turnwright.publish.browser.bundles import bundled, unbundled
from turnwright.publish.bytecode import as_bytecode
from turnwright.publish.cache import keep, kept, place_for
from turnwright.publish.runtime.pins import WHEELS
from turnwright.publish.unused_modules import is_unused

_OURS = Path(__file__).parents[1]
_LEVEL, _WORTH_KEEPING_BYTES = 6, 2**20
_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_PLAYED = ("core", "forest", "autochess", "packs", "records", "store", "play", "publish/browser")


def python_files(runtime: Path, baked: dict[str, bytes]) -> dict[str, bytes]:
    """By their paths in the site. `runtime` has Pyodide's files and the libraries' wheels.

    The `baked` modules stay source, which Python prefers, so that all packs share the bytecode.
    """
    sources = [bundled(dict(_libraries(runtime))), bundled(dict(_ours()))]
    libraries, ours = as_bytecode(sources, runtime)
    lock = json.loads((runtime / "pyodide-lock.json").read_bytes())
    files = {f"runtime/{name}": (runtime / name).read_bytes() for name in _PYODIDE} | {
        "runtime/pyodide-lock.json": json.dumps(lock | {"packages": {}}).encode(),
        "runtime/libraries": libraries,
        "engine/code": bundled(unbundled(ours) | baked),
    }
    return {f"{path}.bin": gzipped(data) for path, data in files.items()}


def gzipped(data: bytes) -> bytes:
    if len(data) < _WORTH_KEEPING_BYTES:
        return gzip.compress(data, _LEVEL, mtime=0)
    place = place_for("gzipped", data)
    if not (small := kept(place)):
        keep(place, small := gzip.compress(data, _LEVEL, mtime=0))
    return small


def _libraries(runtime: Path) -> Iterator[tuple[str, bytes]]:
    for archive in ["python_stdlib.zip", *WHEELS]:
        with ZipFile(runtime / archive) as opened:
            for name in sorted(opened.namelist()):
                if name.endswith((".py", ".so")) and not is_unused(name):
                    yield name, opened.read(name)


def _ours() -> Iterator[tuple[str, bytes]]:
    """A compiled install has these sources too, beside what was made of them."""
    paths = [_OURS / "__init__.py", _OURS / "publish" / "__init__.py"]
    paths += [path for folder in _PLAYED for path in (_OURS / folder).rglob("*.py")]
    for name in sorted(path.relative_to(_OURS.parent).as_posix() for path in paths):
        if not is_unused(name):
            yield name, (_OURS.parent / name).read_bytes()
