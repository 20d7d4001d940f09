"""Joins the pages' hundreds of files into a few, since each file costs Chromium milliseconds."""

import re
import shutil
import subprocess
import tempfile
from functools import cache
from pathlib import Path

from turnwright.packs.pictures import gallery
from turnwright.server.pages import WEB

_HERE = Path(__file__).parent
_PAGES_OWN = re.compile(r'(?:type="module" src|rel="stylesheet" href)="([^"]+)"')
_TESTS_OWN = re.compile(r"""import\(["']/([\w/-]+\.js)""")
# The list of pictures and the colours that this sheet imports are each pack's own.
_SHELL_SHEET = WEB / "shell" / "shell.css"
_OPTIONS = (
    "--bundle",
    "--splitting",
    "--format=esm",
    "--charset=utf8",
    "--tree-shaking=false",
    "--log-level=error",
    f"--external:*/{Path(gallery.LIST).name}",
    "--chunk-names=shell/[hash]",  # What the pages share finds the top folder from there.
)


@cache
def joined_files():
    """By address. There are none before `npm install`, and the pages then load as they ship."""
    esbuild = shutil.which("esbuild", path=_HERE.parents[1] / "node_modules" / ".bin")
    if esbuild is None:
        return {}
    with tempfile.TemporaryDirectory() as folder:
        places = (f"--outbase={WEB}", f"--outdir={folder}")
        subprocess.run([esbuild, *sorted(_entries()), *_OPTIONS, *places], check=True)
        files = Path(folder).rglob("*.*")
        return {f"/{file.relative_to(folder).as_posix()}": file.read_bytes() for file in files}


def _entries():
    """A module that a test imports is one too, so that it gets the page's own and no copy."""
    named = {
        (page.parent / name).resolve()
        for page in WEB.rglob("index.html")
        for name in _PAGES_OWN.findall(page.read_text("utf-8"))
    }
    tests = "".join(test.read_text("utf-8") for test in _HERE.glob("*.py"))
    return (named | {WEB / name for name in _TESTS_OWN.findall(tests)}) - {_SHELL_SHEET}
