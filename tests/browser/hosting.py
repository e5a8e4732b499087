"""A static host on loopback that can misbehave as real ones do. It sends no CORS headers."""

import gzip
import mimetypes
import threading
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from fnmatch import fnmatch
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, Self
from urllib.parse import unquote, urlsplit

TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".wasm": "application/wasm"}
COMPRESSED = ("text/", "application/json", "application/wasm", "application/xml", "image/svg")
CHUNK = 16 * 1024


@dataclass(frozen=True)
class Served:
    """One request: its path from the host's root, its status and the size of its body."""

    path: str
    status: int
    size: int


@dataclass
class Host:
    """Serves `folder` at `url`, which is known on entry, before the folder need exist.

    Any field may be changed while it runs. Patterns are globs on a request's path: `*.wasm`.
    """

    folder: Path
    prefix: str = "/campaign/rules/"
    types: dict[str, str] = field(default_factory=dict)
    """Content types by suffix, in place of the right ones."""
    blocked: list[str] = field(default_factory=list)
    """Patterns that get a 404."""
    cut_off: list[str] = field(default_factory=list)
    """Patterns whose connection closes halfway through the body."""
    stalled: list[str] = field(default_factory=list)
    """Patterns that stop halfway through the body and stay open."""
    gzip: bool = False
    slash: str = "added"
    """What becomes of a folder's last slash: "added" or "removed" by a redirect, or "ignored"."""
    policy: str = ""
    """The Content Security Policy that it sends."""
    max_age: int = 0
    """Seconds for which a browser may reuse a file without asking."""
    latency: float = 0
    """Seconds before each response."""
    rate: float | None = None
    """Bytes a second, shared among all connections."""
    log: list[Served] = field(default_factory=list)

    def __enter__(self) -> Self:
        self.closed = threading.Event()
        self._line = threading.Lock()
        self._line_free_at = 0.0
        self._server = _Server(self)
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.closed.set()
        self._server.shutdown()
        self._server.server_close()

    @property
    def origin(self) -> str:
        return f"http://127.0.0.1:{self._server.server_port}"

    @property
    def url(self) -> str:
        return self.origin + self.prefix

    def requests(self, pattern: str) -> list[Served]:
        return [served for served in self.log if fnmatch(served.path, pattern)]

    def wait_to_send(self, size: int) -> None:
        """Wait for as long as `size` more bytes take at the host's rate."""
        if self.rate:
            with self._line:
                due = max(self._line_free_at, time.monotonic()) + size / self.rate
                self._line_free_at = due
            time.sleep(max(0, due - time.monotonic()))


class _Server(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, host: Host) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.host = host


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: _Server

    def handle(self) -> None:
        # Browsers drop connections as they please.
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        """Keep quiet: `Host.log` is the record."""

    def do_GET(self) -> None:
        host = self.server.host
        address = urlsplit(self.path)
        path = unquote(address.path)
        time.sleep(host.latency)
        file = host.folder / path[len(host.prefix) :]
        if path.endswith("/") or (host.slash != "added" and file.is_dir()):
            file /= "index.html"
        inside = f"{path}/".startswith(host.prefix) and file.resolve().is_relative_to(
            host.folder.resolve()
        )
        if path == "/favicon.ico":
            # Browsers ask for it unbidden, and log a 404 as an error.
            self._respond(path, 204, {})
        elif not inside or not file.exists() or _matches(path, host.blocked):
            self._respond(path, 404, {"Content-Type": "text/plain"}, b"Not found")
        elif file.is_dir():
            self._respond(path, 301, {"Location": address._replace(path=f"{path}/").geturl()})
        elif host.slash == "removed" and path.endswith("/") and path != "/":
            self._respond(path, 308, {"Location": address._replace(path=path[:-1]).geturl()})
        else:
            self._send_file(path, file)

    def _send_file(self, path: str, file: Path) -> None:
        host = self.server.host
        kind = (TYPES | host.types).get(file.suffix) or mimetypes.guess_type(file)[0]
        kind = kind or "application/octet-stream"
        headers = {
            "Content-Type": kind,
            "Cache-Control": f"max-age={host.max_age}",
            "ETag": f'"{file.stat().st_mtime_ns}-{file.stat().st_size}"',
        }
        if self.headers["If-None-Match"] == headers["ETag"]:
            self._respond(path, 304, headers)
        elif host.gzip and kind.startswith(COMPRESSED):
            body = _gzipped(file, headers["ETag"])
            self._respond(path, 200, headers | {"Content-Encoding": "gzip"}, body)
        else:
            self._respond(path, 200, headers, file.read_bytes())

    def _respond(self, path: str, status: int, headers: dict[str, str], body: bytes = b"") -> None:
        host = self.server.host
        stalls, breaks = _matches(path, host.stalled), _matches(path, host.cut_off)
        self.send_response(status)
        for name, value in headers.items():
            self.send_header(name, value)
        if host.policy:
            self.send_header("Content-Security-Policy", host.policy)
        if status not in (204, 304):
            self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        if stalls or breaks:
            body = body[: len(body) // 2]
            self.close_connection = True
        host.log.append(Served(path, status, len(body)))
        for start in range(0, len(body), CHUNK):
            chunk = body[start : start + CHUNK]
            host.wait_to_send(len(chunk))
            self.wfile.write(chunk)
        if stalls:
            host.closed.wait()


def _matches(path: str, patterns: Iterable[str]) -> bool:
    return any(fnmatch(path, pattern) for pattern in patterns)


@cache
def _gzipped(file: Path, version: str) -> bytes:
    """Compressed once for each version of a file, as a real host's edge would keep it."""
    return gzip.compress(file.read_bytes(), compresslevel=6)
