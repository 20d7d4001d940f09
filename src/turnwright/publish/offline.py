"""Makes a site's files one release, which loads with a progress bar and then plays offline."""

import json
import re
from html import escape

from turnwright.packs.content import Content
from turnwright.publish.fingerprints import fingerprinted, mark_of
from turnwright.publish.home_screen import home_screen_files, with_home_screen
from turnwright.publish.inventory import Files
from turnwright.publish.loading_screen import with_loading_screen

SERVICE_WORKER = "service-worker.js"
_SOURCE = f"engine/{SERVICE_WORKER}"
_MODULE_SYNTAX = re.compile(r"^(export |import .*\n)", re.M)


def as_release(site: Files, content: Content) -> Files:
    """The last step of making a site: a file that changes after it is refused by browsers."""
    python = _listed({path: data for path, data in site.items() if _is_for_python(path)})
    total_bytes = sum(len(site[path]) for path in python)
    files = site | home_screen_files(content)
    source = (files["engine/shelf.js"] + files.pop(_SOURCE)).decode().replace("\r\n", "\n")
    pages = [path for path in files if path.endswith(".html")]
    for path in pages:
        top = "../" * path.count("/")
        page = with_home_screen(files[path].decode(), top)
        files[path] = with_loading_screen(page, top, content.identity, total_bytes).encode()
    files = fingerprinted(files)

    release_id = mark_of(json.dumps(_listed(files)).encode())
    about = escape(json.dumps({"id": release_id, "files": python}))
    head = f'  <meta name="release" content="{about}">\n  </head>'.encode()
    files |= {path: files[path].replace(b"</head>", head, 1) for path in pages}
    # Firefox runs no module as a service worker. The list is inside it, since a browser looks for
    # an update by comparing this file.
    release = json.dumps({"id": release_id, "files": _listed(files)})
    worker = f"{_MODULE_SYNTAX.sub('', source)}\nserve({release});\n"
    return files | {SERVICE_WORKER: worker.encode()}


def _is_for_python(path: str) -> bool:
    return path.startswith(("engine/", "runtime/")) and not path.endswith((".js", ".css"))


def _listed(files: Files) -> dict[str, dict[str, str | int]]:
    return {
        path: {"mark": mark_of(files[path]), "size": len(files[path])} for path in sorted(files)
    }
