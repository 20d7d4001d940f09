"""The pages' own scripts and style sheets, as `data:` addresses for a file that stands alone.

Each stays a module or a sheet of its own, and the browser links them. Only the paths by which they
name each other change, since nothing can be relative to a `data:` address.
"""

import posixpath
from base64 import b64encode
from importlib.resources import files
from pathlib import Path

_WEB = Path(__file__).parents[2] / "web"


def plotly_script() -> Path:
    return Path(str(files("plotly") / "package_data" / "plotly.min.js"))


def import_map(script: str) -> dict[str, dict[str, str]]:
    """Holds a script and all that it imports, each under its path in `web/`."""
    imports: dict[str, str] = {}
    waiting = {script}
    while waiting:
        name = waiting.pop()
        source = _read(name)
        for path, other in _named_in(source, name).items():
            source = source.replace(path, f'"{other}"')
            waiting.add(other)
        imports[name] = _address("text/javascript", source)
        waiting -= imports.keys()
    return {"imports": dict(sorted(imports.items()))}


def style_sheet(name: str) -> str:
    """A rule that imports a sheet and all that it imports."""
    return f'@import url("{_sheet_address(name)}");'


def _sheet_address(name: str) -> str:
    source = _read(name)
    for path, other in _named_in(source, name).items():
        source = source.replace(path, f'"{_sheet_address(other)}"')
    return _address("text/css", source)


def _named_in(source: str, name: str) -> dict[str, str]:
    """The other files of its kind that a file names, by their quoted paths from it."""
    named: dict[str, str] = {}
    for file in _WEB.rglob(f"*{Path(name).suffix}"):
        other = file.relative_to(_WEB).as_posix()
        path = posixpath.relpath(f"/{other}", f"/{posixpath.dirname(name)}")
        named |= {quoted: other for quoted in (f'"{path}"', f'"./{path}"') if quoted in source}
    return named


def _read(name: str) -> str:
    return (_WEB / name).read_text(encoding="utf-8")


def _address(media_type: str, source: str) -> str:
    return f"data:{media_type};charset=utf-8;base64,{b64encode(source.encode()).decode()}"
