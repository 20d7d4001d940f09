"""The runtime's files, each with its SHA-256."""

from collections.abc import Mapping
from hashlib import file_digest
from pathlib import Path

PYODIDE_VERSION = "314.0.8"
PYTHON_VERSION = "3.14"
PLATFORM = "pyemscripten_2026_0_wasm32"

# npm's package and Pyodide's release are different archives of these same files.
PYODIDE = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
}
WHEELS = {
    "annotated_types-0.8.0-py3-none-any.whl": (
        "f072f4d804ea359e4eaf198b1af7a8b0943881a87f31bb764f8bf219bb9419e0"
    ),
    "mypy_extensions-1.2.0-py3-none-any.whl": (
        "993e7a20aa5671eb41a7132cf555af30062da99729601601b9a8382b11cae768"
    ),
    "pydantic-2.14.4-py3-none-any.whl": (
        "653a2ad9f6d8858529c77c72717d0ea991d6c6837fe683246b2f4b2bbfc3fadc"
    ),
    f"pydantic_core-2.50.5-cp314-cp314-{PLATFORM}.whl": (
        "b2910ec0fa5aeb9bef70156f2b79f4783978fdcfaa7b2f1b5d1814458d2e79a1"
    ),
    "typing_extensions-4.16.0-py3-none-any.whl": (
        "481caa481374e813c1b176ada14e97f1f67a4539ce9cfeb3f350d78d6370c2e8"
    ),
    "typing_inspection-0.4.5-py3-none-any.whl": (
        "bc210535442b39e1bf2805e0c7a17dfd6a4ace760c84c7f7d16245d23a6b1c39"
    ),
}


def all_pins() -> dict[str, str]:
    return PYODIDE | WHEELS


def lacking(folder: Path, pins: Mapping[str, str]) -> list[str]:
    """The files that `folder` does not hold with the very bytes."""
    return [name for name, pinned in pins.items() if _digest(folder / name) != pinned]


def release_of(wheel: str) -> tuple[str, str]:
    """The library's name and version."""
    name, version, *_ = wheel.split("-")
    return name.replace("_", "-"), version


def _digest(path: Path) -> str | None:
    try:
        with path.open("rb") as file:
            return file_digest(file, "sha256").hexdigest()
    except OSError:
        return None
