"""Makes pages name their scripts and styles by content, so no cache can mix two releases."""

import json
import posixpath
import re
from base64 import b64encode
from hashlib import sha256

from turnwright.publish.inventory import Files

_MARK_LENGTH = 16
_TEXTS = (".html", ".js", ".css", ".svg")
_IN_A_PAGE = re.compile(r'(?:href|src)="([\w./-]+\.(?:js|css))(?=")')
_WORKER = re.compile(r'new URL\("([\w./-]+\.js)(?=", import\.meta\.url)')
_IMPORT = re.compile(r'^(?:@import url\(|import |(?:import|export|}) [^"\n]*?from )"([^"?]+)', re.M)
_FIRST_LOAD = re.compile(r"<link |<script")


def mark_of(data: bytes) -> str:
    return sha256(data).hexdigest()[:_MARK_LENGTH]


def fingerprinted(files: Files) -> Files:
    """An import map does it for a page's modules. Workers and styles have none, so they change."""
    # Git may change Windows line endings on the way to a host.
    site = _Site(
        {
            path: data.replace(b"\r\n", b"\n") if path.endswith(_TEXTS) else data
            for path, data in files.items()
        }
    )
    for path in files:
        if path.endswith(".css"):
            site.mark_imports(path)
        elif path.endswith(".js"):
            site.mark(path, _WORKER, deeply=True)
    for path in files:
        if path.endswith(".html"):
            site.mark(path, _IN_A_PAGE, deeply=False)
            site.map_imports(path)
    return site.files


class _Site:
    def __init__(self, files: Files) -> None:
        self.files = files
        self._done: set[str] = set()

    def mark_imports(self, path: str) -> None:
        if path not in self._done:
            self._done.add(path)
            self.mark(path, _IMPORT, deeply=True)

    def mark(self, path: str, references: re.Pattern[str], *, deeply: bool) -> None:
        def marked(found: re.Match[str]) -> str:
            target = posixpath.normpath(posixpath.join(posixpath.dirname(path), found[1]))
            if deeply:
                self.mark_imports(target)
            return f"{found[0]}?v={mark_of(self.files[target])}"

        self.files[path] = references.sub(marked, self.files[path].decode()).encode()

    def map_imports(self, page: str) -> None:
        """The browser refuses a module with other bytes, as from a site that is half uploaded."""
        top = "../" * page.count("/") or "./"
        modules = {top + path: data for path, data in self.files.items() if path.endswith(".js")}
        imports = {plain: f"{plain}?v={mark_of(data)}" for plain, data in sorted(modules.items())}
        integrity = {marked: _integrity(modules[plain]) for plain, marked in imports.items()}
        script = json.dumps({"imports": imports, "integrity": integrity}, separators=(",", ":"))
        text = self.files[page].decode()
        text = text.replace("script-src ", f"script-src '{_integrity(script.encode())}' ", 1)
        tag = f'<script type="importmap">{script}</script>\n    '
        self.files[page] = _FIRST_LOAD.sub(lambda found: tag + found[0], text, count=1).encode()


def _integrity(data: bytes) -> str:
    return f"sha256-{b64encode(sha256(data).digest()).decode()}"
