"""A loopback server that behaves as GitHub Pages does: HTTP/1.1, gzip, and ten minutes of caching."""

import gzip
import sys
import zlib
from functools import lru_cache
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlsplit

_COMPRESSED_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}
_OTHER_TYPES = {".png": "image/png", ".zip": "application/zip"}


class SiteHandler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: "SiteServer"

    def do_GET(self) -> None:
        file = self.server.file_at(unquote(urlsplit(self.path).path))
        if file is None:
            self.send_error(HTTPStatus.NOT_FOUND)
            return
        body = file.read_bytes()
        tag = f'"{zlib.crc32(body):x}"'
        unchanged = self.headers.get("If-None-Match") == tag
        self.send_response(HTTPStatus.NOT_MODIFIED if unchanged else HTTPStatus.OK)
        self.send_header("Cache-Control", "max-age=600")
        self.send_header("ETag", tag)
        if unchanged:
            self.end_headers()
            return
        content_type = (_COMPRESSED_TYPES | _OTHER_TYPES).get(file.suffix, "application/octet-stream")
        self.send_header("Content-Type", content_type)
        if file.suffix in _COMPRESSED_TYPES and "gzip" in self.headers.get("Accept-Encoding", ""):
            body = _gzipped(body)
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.send_body(body)

    def send_body(self, body: bytes) -> None:
        if self.command != "HEAD":
            self.wfile.write(body)

    def do_HEAD(self) -> None:
        self.do_GET()

    def log_message(self, format: str, *args: Any) -> None:
        """A line for every file would bury the address."""


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(
        self, folder: Path, prefix: str = "/", port: int = 0, handler: type[SiteHandler] = SiteHandler
    ) -> None:
        super().__init__(("127.0.0.1", port), handler)
        self.folder, self.prefix = folder, prefix
        self.url = f"http://127.0.0.1:{self.server_port}{prefix}"

    def file_at(self, path: str) -> Path | None:
        if not path.startswith(self.prefix) or "\0" in path:
            return None
        root = self.folder.resolve()
        file = (root / (path.removeprefix(self.prefix) or "index.html")).resolve()
        return file if file.is_relative_to(root) and file.is_file() else None

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # A closed tab is no fault of ours.
            super().handle_error(request, client_address)


@lru_cache(maxsize=128)
def _gzipped(body: bytes) -> bytes:
    return gzip.compress(body, compresslevel=6, mtime=0)
