"""Compiles a site's Python beforehand, which would otherwise be most of each start."""

import json
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from turnwright.publish.browser import bundles
from turnwright.publish.cache import keep, kept, place_for
from turnwright.publish.runtime.pins import PYTHON_VERSION, WHEELS

_COMPILER = Path(bundles.__file__)
_PATIENCE_SECONDS = 300
_UNDER_NODE = """
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [loader, compiler, wheels, ...names] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(loader));
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
for (const wheel of JSON.parse(wheels)) {
  pyodide.unpackArchive(new Uint8Array(readFileSync(wheel)), "wheel");
}
for (const name of names) pyodide.FS.writeFile(name, readFileSync(name));
pyodide.runPython(`import sys; sys.argv[1:] = ${JSON.stringify(names)}`);
pyodide.runPython(readFileSync(compiler, "utf8"));
for (const name of names) writeFileSync(name, pyodide.FS.readFile(name));
"""


def as_bytecode(sources: list[bytes], runtime: Path) -> list[bytes]:
    """Each bundle compiled, or as it is where nothing here makes that Pyodide's bytecode."""
    recipe = _COMPILER.read_bytes()
    places = {source: place_for("bytecode", recipe + source) for source in sources}
    found = {source: old for source, place in places.items() if (old := kept(place))}
    if missing := [source for source in sources if source not in found]:
        made = _compiled(missing, runtime)
        for source, bytecode in zip(missing, made, strict=False):
            found[source] = bytecode
            keep(places[source], bytecode)
    return [found.get(source, source) for source in sources]


def _compiled(sources: list[bytes], runtime: Path) -> list[bytes]:
    """Nothing if there is no compiler, or it fails, as a Node that is too old does.

    Without the columns of its tracebacks, bytecode is a smaller download.
    """
    with suppress(OSError, subprocess.SubprocessError), TemporaryDirectory() as folder:
        names = [f"{number}.bin" for number in range(len(sources))]
        if _shares_bytecode():
            command = [sys.executable, "-I", "-X", "no_debug_ranges", str(_COMPILER)]
        elif node := shutil.which("node"):
            Path(folder, "compile.mjs").write_text(_UNDER_NODE, encoding="utf-8")
            loader = runtime.resolve() / "pyodide.mjs"
            wheels = json.dumps([str(runtime.resolve() / wheel) for wheel in WHEELS])
            command = [node, "compile.mjs", str(loader), str(_COMPILER), wheels]
        else:
            return []
        for name, source in zip(names, sources, strict=True):
            Path(folder, name).write_bytes(source)
        subprocess.run(
            command + names,
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            check=True,
            timeout=_PATIENCE_SECONDS,
        )
        made = [Path(folder, name).read_bytes() for name in names]
        return [] if made == sources else made
    return []


def _shares_bytecode() -> bool:
    """All final releases of one minor version do, on every platform."""
    major, minor, _, level, _ = sys.version_info
    is_alike = (f"{major}.{minor}", level) == (PYTHON_VERSION, "final")
    return is_alike and sys.implementation.name == "cpython"
