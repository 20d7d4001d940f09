"""A static host that is as unhelpful as real ones can be."""

import gzip
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import PurePosixPath
from threading import Thread
from urllib.parse import unquote, urlsplit

MEDIA_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".png": "image/png",
    ".json": "application/json",
}


class Host(ThreadingHTTPServer):
    """Serves no folder's index, knows neither .wasm nor .mjs, and drops names with _ or a dot.

    `sites` has each subfolder's files on disk, `changed` has bytes to send in a path's place
    (None for a 404), `asked` gathers the paths, and `is_down` breaks every connection.
    It sends `headers` with every file, gzipped if they say so. A path in `cut` stops halfway,
    and breaks off once its event is set.
    """

    request_queue_size = 128
    media_types = MEDIA_TYPES

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.sites, self.changed, self.asked, self.is_down = {}, {}, [], False
        self.headers, self.cut = {}, {}

    def add(self, folder, at="games/mine"):
        """Gives the subfolder's address, which ends in a slash. Open its `index.html`."""
        self.sites[f"/{at}/"] = folder
        return f"{self.origin}/{at}/"

    def read(self, path):
        if path in self.changed:
            return self.changed[path]
        for at, folder in self.sites.items():
            file = folder / path.removeprefix(at)
            if path.startswith(at) and "/_" not in path and "/." not in path and file.is_file():
                return file.read_bytes()
        return None

    def handle_error(self, request, client_address):
        """A page that is left drops its downloads."""


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        path = unquote(urlsplit(self.path).path)
        self.server.asked.append(path)
        if self.server.is_down:
            self.close_connection = True
            return
        if (data := self.server.read(path)) is None:
            self.send_error(404)
            return
        self.send_response(200)
        for name, value in self.server.headers.items():
            self.send_header(name, value)
        if "Content-Encoding" in self.server.headers:
            data = gzip.compress(data, 1)
        kind = self.server.media_types.get(PurePosixPath(path).suffix, "application/octet-stream")
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        cut = self.server.cut.get(path)
        self.wfile.write(data[: len(data) // 2] if cut else data)
        if cut:
            self.close_connection = True
            cut.wait()

    def log_message(self, *_):
        pass


@contextmanager
def hosting():
    with Host() as host:
        Thread(target=host.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
