"""Serves a site to this computer alone, as a plain static host would."""

import mimetypes
import sys
from collections.abc import Mapping
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from pathlib import PurePosixPath
from socketserver import ThreadingTCPServer
from urllib.parse import quote, unquote, urlsplit

# A browser keeps its saves by port. This is none of `turnwright serve`'s.
_USUAL_PORT = 8700
# Python's own table, without the Windows registry, which often calls scripts text/plain.
_MEDIA_TYPES = mimetypes.MimeTypes().types_map[True] | {".webp": "image/webp"}


class Preview(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 128
    # To Windows this means sharing a port that is in use.
    allow_reuse_address = sys.platform != "win32"

    def __init__(self, files: Mapping[str, bytes], name: str) -> None:
        """Each site has a folder of its own, since a browser tells games apart by that."""
        self.files, self.folder = files, f"/{name}/"
        try:
            super().__init__(("127.0.0.1", _USUAL_PORT), _Handler)
        except OSError:
            super().__init__(("127.0.0.1", 0), _Handler)
        self.address = f"http://127.0.0.1:{self.server_address[1]}{quote(self.folder)}"

    def handle_error(self, request: object, client_address: object) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            raise


class _Handler(BaseHTTPRequestHandler):
    server: Preview

    def do_GET(self) -> None:
        path, folder = unquote(urlsplit(self.path).path), self.server.folder
        name = path.removeprefix(folder) + ("index.html" if path.endswith("/") else "")
        if path in ("/", folder[:-1]):
            self.send_response(HTTPStatus.FOUND)
            self.send_header("Location", quote(folder))
            self.end_headers()
        elif (data := self.server.files.get(name)) is None:
            self.send_error(HTTPStatus.NOT_FOUND)
        else:
            kind = _MEDIA_TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
            self.send_response(HTTPStatus.OK)
            self.send_header("Content-Type", kind)
            self.send_header("Content-Length", str(len(data)))
            self.send_header("Cache-Control", "no-cache")
            self.end_headers()
            self.wfile.write(data)

    def log_message(self, format: str, *args: object) -> None:
        pass
