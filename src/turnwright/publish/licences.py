"""The page of licences for all that a site carries.

Pyodide's archives hold no licence, so its own and those of what is built into it are kept in
`licence_texts`. The libraries' come from their wheels.
"""

import json
from collections.abc import Iterator
from html import escape
from importlib.metadata import distribution
from pathlib import Path
from zipfile import ZipFile

from turnwright.publish.runtime.pins import PYODIDE_VERSION, PYTHON_VERSION, WHEELS, release_of

_TEXTS = Path(__file__).parent / "licence_texts"
_PYODIDE_SOURCE = f"""Pyodide's source code, under the licence below, is at
https://github.com/pyodide/pyodide/tree/{PYODIDE_VERSION}
Its Python and the libraries here may be compiled to bytecode, and unused modules are left out.
It includes SQLite, XZ Utils and LLVM's runtime libraries, whose terms ask for no notice here.

"""
_OTHERS = {
    f"Python {PYTHON_VERSION}": "Python",
    "Expat, libffi, libmpdec, zlib … (Python)": "Python-incorporated",
    "bzip2": "bzip2",
    "Zstandard": "zstd",
    "Emscripten, musl, HACL* … (MIT)": "MIT",
    "Apache-2.0": "Apache-2.0",
    "Unicode-3.0": "Unicode-3.0",
}
_PAGE = """<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>Licences · 许可证</title>
    <link rel="icon" href="../shell/icon.svg">
    <link rel="stylesheet" href="../shell/shell.css">
    <link rel="stylesheet" href="../home/licences.css">
  </head>
  <body>
    <header class="top-bar">
      <a class="button quiet" href="../{home}" aria-label="Home · 首页">←</a>
      <h1>Licences · <span lang="zh-Hans">许可证</span></h1>
    </header>
    <main class="licences">
      <p>This game runs on the software below.<br>
        <span lang="zh-Hans">本游戏使用了以下软件。</span></p>
{sections}
    </main>
  </body>
</html>
"""


def licences_page(runtime: Path, home: str) -> bytes:
    sections = (
        f'<details class="panel"><summary>{escape(name)}</summary>'
        f"<pre>{escape(text)}</pre></details>"
        for name, text in _licences(runtime)
    )
    return _PAGE.format(home=home, sections="\n".join(sections)).encode()


def _licences(runtime: Path) -> Iterator[tuple[str, str]]:
    ours = distribution("turnwright")
    yield f"Turnwright {ours.version}", ours.read_text("licenses/LICENSE") or "MIT"
    yield f"Pyodide {PYODIDE_VERSION}", _PYODIDE_SOURCE + _kept("MPL-2.0")
    for wheel in WHEELS:
        library = " ".join(release_of(wheel))
        with ZipFile(runtime / wheel) as archive:
            for name in archive.namelist():
                if ".dist-info/licenses/" in name:
                    yield library, archive.read(name).decode()
                elif ".dist-info/sboms/" in name:
                    yield f"{library}: crates", "\n".join(_crates(archive.read(name)))
    yield from ((name, _kept(text)) for name, text in _OTHERS.items())


def _kept(name: str) -> str:
    return (_TEXTS / f"{name}.txt").read_text(encoding="utf-8")


def _crates(bill_of_materials: bytes) -> Iterator[str]:
    for crate in json.loads(bill_of_materials)["components"]:
        terms = ", ".join(licence["expression"] for licence in crate["licenses"])
        yield f"{crate['name']} {crate['version']} ({terms}) {crate.get('author', '')}".strip()
