"""The Python that a site runs: Pyodide, the libraries and our own code.

The large files are gzipped here and opened by `web/engine/pyodide.js`, since not every host
compresses. They are not named `.gz`, which hosts treat in different ways.
"""

import gzip
import json
from collections.abc import Iterator
from pathlib import Path
from zipfile import ZipFile

from turnwright.publish.browser.bundles import bundled
from turnwright.publish.bytecode import as_bytecode
from turnwright.publish.unused_modules import is_unused

_OURS = Path(__file__).parents[1]
_PLAYED = ("core", "forest", "autochess", "packs", "records", "store", "play", "publish/browser")


def python_files(runtime: Path) -> dict[str, bytes]:
    """By their paths in the site. `runtime` has Pyodide's files and the libraries' wheels."""
    sources = [bundled(dict(_libraries(runtime))), bundled(dict(_ours()))]
    libraries, ours = as_bytecode(sources, runtime)
    lock = json.loads((runtime / "pyodide-lock.json").read_bytes())
    large = {
        "runtime/pyodide.asm.mjs.bin": (runtime / "pyodide.asm.mjs").read_bytes(),
        "runtime/pyodide.asm.wasm.bin": (runtime / "pyodide.asm.wasm").read_bytes(),
        "runtime/libraries.bin": libraries,
        "engine/code.bin": ours,
    }
    return {path: gzip.compress(data, 6, mtime=0) for path, data in large.items()} | {
        "runtime/pyodide.mjs": (runtime / "pyodide.mjs").read_bytes(),
        "runtime/pyodide-lock.json": json.dumps(lock | {"packages": {}}).encode(),
    }


def _libraries(runtime: Path) -> Iterator[tuple[str, bytes]]:
    for archive in [runtime / "python_stdlib.zip", *sorted(runtime.glob("*.whl"))]:
        with ZipFile(archive) as opened:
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
