"""Publishes content to a folder or a zip."""

import os
from hashlib import sha256
from pathlib import Path
from tempfile import gettempdir

from filelock import FileLock

from turnwright.core.text import Text
from turnwright.packs.content import Content
from turnwright.publish.errors import NothingToPlay, writing
from turnwright.publish.folder_output import check_folder, write_folder
from turnwright.publish.inventory import Files, with_inventory
from turnwright.publish.progress import Progress, silently
from turnwright.publish.runtime.folder import cached_runtime, given_runtime
from turnwright.publish.site import site_files
from turnwright.publish.zip_output import check_zip, write_zip

_BUILDING = Text("Building the site", "正在生成网站")


def is_zip(out: Path) -> bool:
    return out.suffix.lower() == ".zip"


def publish(
    content: Content, out: Path, runtime: Path | None = None, progress: Progress = silently
) -> Files:
    """With no `runtime`, takes the cache's. Gives the files that it wrote."""
    with writing(out):  # Before any download.
        (check_zip if is_zip(out) else check_folder)(_real(out))
    files = build_site(content, runtime, progress)
    write_site(files, out)
    return files


def build_site(content: Content, runtime: Path | None, progress: Progress) -> Files:
    if not content.games or ("autochess" in content.games and not content.autochess.recruits()):
        raise NothingToPlay
    folder = cached_runtime(progress) if runtime is None else given_runtime(runtime)
    progress(_BUILDING, None)
    return with_inventory(site_files(content, folder))


def write_site(files: Files, out: Path) -> None:
    real = _real(out)
    # Elsewhere, so that nothing is left beside the site.
    lock = Path(gettempdir(), f"turnwright-{sha256(os.fsencode(real)).hexdigest()[:16]}.lock")
    with writing(out), FileLock(lock):
        real.parent.mkdir(parents=True, exist_ok=True)
        beside = real.with_name(f".{real.name}.publishing")
        (write_zip if is_zip(out) else write_folder)(real, files, beside)


def _real(out: Path) -> Path:
    """A link stays a link, and what it points to is replaced."""
    return Path(os.path.realpath(out))
