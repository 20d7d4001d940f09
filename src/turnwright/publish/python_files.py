"""The Python that a site's worker imports, as one zip."""

import io
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

_OURS = Path(__file__).parents[1]
_PLAYED = ("core", "forest", "autochess", "packs", "records", "store", "play", "publish/browser")
_LIBRARIES = ("pydantic", "annotated_types", "typing_inspection", "typing_extensions")
_LIBRARIES += ("mypy_extensions",)


def python_zip(runtime: Path) -> bytes:
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for name, data in _files(runtime):
            archive.writestr(name, data)
    return packed.getvalue()


def _files(runtime: Path) -> Iterator[tuple[str, bytes]]:
    ours = [_OURS / "__init__.py", _OURS / "publish" / "__init__.py"]
    ours += [path for folder in _PLAYED for path in sorted((_OURS / folder).rglob("*.py"))]
    for path in ours:
        yield path.relative_to(_OURS.parent).as_posix(), path.read_bytes()
    for library in _LIBRARIES:
        spec = find_spec(library)
        assert spec is not None
        assert spec.origin is not None
        origin = Path(spec.origin)
        top = origin.parent if spec.submodule_search_locations else origin
        for path in sorted(top.rglob("*.py")) if top.is_dir() else [top]:
            yield path.relative_to(top.parent).as_posix(), path.read_bytes()
    with ZipFile(next(runtime.glob("pydantic_core-*.whl"))) as wheel:
        yield from ((name, wheel.read(name)) for name in wheel.namelist())
