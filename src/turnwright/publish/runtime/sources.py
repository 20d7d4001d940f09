"""The ways to download the runtime. Each puts files in a folder, and none is trusted."""

import os
import shutil
import ssl
import subprocess
import sys
import tarfile
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from http.client import HTTPException
from pathlib import Path, PurePosixPath
from urllib.request import HTTPSHandler, build_opener
from zlib import error as ZlibError

from turnwright.publish.runtime.pins import PLATFORM, PYODIDE_VERSION, PYTHON_VERSION, release_of
from turnwright.publish.runtime.uv_index import uv_index

RELEASE_SETTING = "TURNWRIGHT_PYODIDE_URL"
_RELEASE = (
    "https://github.com/pyodide/pyodide/releases/download/"
    f"{PYODIDE_VERSION}/pyodide-core-{PYODIDE_VERSION}.tar.bz2"
)
_MOST_BYTES = 64 * 2**20
_SECONDS_OF_SILENCE = 30
_SECONDS_FOR_A_TOOL = 900


class Failed(Exception):
    """Says why, in the words of the tool or the system."""


@dataclass(frozen=True)
class Source:
    name: str
    # Takes the files' names, an empty folder, and a function to tell the share that is done.
    fetch: Callable[[Collection[str], Path, Callable[[float], None]], None]


def pyodide_sources() -> Iterator[Source]:
    # On Windows, `npm` alone is a script for another shell.
    if npm := shutil.which("npm.cmd" if sys.platform == "win32" else "npm"):
        yield Source("npm", partial(_through_npm, npm))
    address = os.environ.get(RELEASE_SETTING) or _RELEASE
    yield Source(address, partial(_from_release, address))


def wheel_sources() -> Iterator[Source]:
    """pip knows its own mirrors, proxies and certificates, but not those given to uv."""
    if index := uv_index():
        yield Source("pip (uv)", partial(_through_pip, {"PIP_INDEX_URL": index}))
    yield Source("pip", partial(_through_pip, {}))


def _through_npm(npm: str, names: Collection[str], folder: Path, _: object) -> None:
    # npm would wait over a minute between tries, and there is another way.
    _run(
        [npm, "pack", f"pyodide@{PYODIDE_VERSION}", "--fetch-retries=0", "--loglevel=error"], folder
    )
    _unpack(folder / f"pyodide-{PYODIDE_VERSION}.tgz", names, folder)


def _through_pip(settings: dict[str, str], names: Collection[str], folder: Path, _: object) -> None:
    command = [sys.executable, "-m", "pip", "download", "--quiet", "--no-input", "--no-deps"]
    command += ["--disable-pip-version-check", "--retries=2", "--only-binary=:all:", "--dest=."]
    command += [f"--platform={PLATFORM}", f"--python-version={PYTHON_VERSION}"]
    _run([*command, *("==".join(release_of(name)) for name in names)], folder, settings)


def _from_release(
    address: str, names: Collection[str], folder: Path, tell: Callable[[float], None]
) -> None:
    import truststore  # The system's certificates, which Python alone lacks on some Macs.

    opener = build_opener(HTTPSHandler(context=truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)))
    archive = bytearray()
    with _failing(), opener.open(address, timeout=_SECONDS_OF_SILENCE) as answer:
        size = int(answer.headers.get("Content-Length") or 0)
        while len(archive) < _MOST_BYTES and (part := answer.read(2**16)):
            archive += part
            if size:
                tell(len(archive) / size)
    (folder / "release").write_bytes(archive)
    _unpack(folder / "release", names, folder)


def _unpack(path: Path, names: Collection[str], folder: Path) -> None:
    with _failing(), tarfile.open(path) as archive:
        for member in archive:
            name = PurePosixPath(member.name).name
            wanted = name in names and member.isfile() and member.size < _MOST_BYTES
            if wanted and (file := archive.extractfile(member)):
                (folder / name).write_bytes(file.read())


def _run(command: Sequence[str], folder: Path, settings: dict[str, str] | None = None) -> None:
    with _failing():
        ended = subprocess.run(
            command,
            cwd=folder,
            env={**os.environ, **(settings or {})},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            errors="replace",
            timeout=_SECONDS_FOR_A_TOOL,
        )
    if ended.returncode:
        lines = [line for line in ended.stderr.splitlines() if line.strip()]
        errors = [line for line in lines if line.lower().startswith(("error", "npm err"))]
        raise Failed("; ".join((errors or lines)[:2]) or ended.returncode)


@contextmanager
def _failing() -> Iterator[None]:
    try:
        yield
    except (OSError, EOFError, ValueError, HTTPException, ZlibError) as error:
        raise Failed(error) from error
    except (tarfile.TarError, subprocess.TimeoutExpired) as error:
        raise Failed(str(error).splitlines()[0]) from error
