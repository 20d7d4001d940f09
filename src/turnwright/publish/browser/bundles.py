"""Many files as one: a line of JSON with their sizes by path, and then their bytes.

`web/engine/pyodide.js` unpacks this far sooner than Python would a zip. Run by itself,
this module compiles the bundles that its arguments name, so it imports nothing of ours
but from the bundle in hand.
"""

import json
import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from itertools import accumulate
from pathlib import Path
from tempfile import TemporaryDirectory

# In place of the source's date and size, which nobody checks where there is no source.
_HEADER = MAGIC_NUMBER + bytes(12)
_GENERATED = "turnwright/publish/browser/generated"


def bundled(files: dict[str, bytes]) -> bytes:
    sizes = json.dumps({path: len(data) for path, data in files.items()})
    return b"".join([sizes.encode(), b"\n", *files.values()])


def unbundled(bundle: bytes) -> dict[str, bytes]:
    line, _, data = bundle.partition(b"\n")
    sizes: dict[str, int] = json.loads(line)
    ends = accumulate(sizes.values())
    return {path: data[end - sizes[path] : end] for path, end in zip(sizes, ends, strict=True)}


def compiled(bundle: bytes) -> bytes:
    """With this Python's bytecode in place of each module."""
    files = dict(_compiled(path, data) for path, data in unbundled(bundle).items())
    if f"{_GENERATED}.pyc" in files:
        files[f"{_GENERATED}.bin"] = _generated(files)
    return bundled(files)


def _generated(files: dict[str, bytes]) -> bytes:
    with TemporaryDirectory() as folder:
        for path, data in files.items():
            Path(folder, path).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, path).write_bytes(data)
        sys.path.insert(0, folder)
        made: bytes = import_module(_GENERATED.replace("/", ".")).gather_bytecode()
        return made


def _compiled(path: str, data: bytes) -> tuple[str, bytes]:
    if not path.endswith(".py"):
        return path, data
    # The libraries lose their docstrings. Our own code keeps its assertions, as on a server.
    optimize = 0 if path.startswith("turnwright/") else 2
    code = compile(data, path, "exec", dont_inherit=True, optimize=optimize)
    return f"{path}c", _HEADER + marshal.dumps(code)


if __name__ == "__main__":
    for file in map(Path, sys.argv[1:]):
        file.write_bytes(compiled(file.read_bytes()))
