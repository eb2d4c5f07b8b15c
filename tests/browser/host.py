"""The site on loopback under a sub-path, with a record of what was sent and faults to order."""

import socket
import threading
from contextlib import suppress

from tools.server import SiteHandler, SiteServer


class _Handler(SiteHandler):
    def setup(self):
        super().setup()
        self.server.connections.append(self.connection)

    @property
    def fault(self):
        return next((fault for name, fault in self.server.faults.items() if self.path.endswith(name)), None)

    def do_GET(self):
        if self.fault == "missing":
            self.send_error(404)
        else:
            super().do_GET()

    def send_body(self, body):
        fault = self.fault
        self.server.sent.append((self.path, len(body)))
        super().send_body(body[: len(body) // 2] if fault else body)
        if fault == "hang":
            self.server.released.wait(120)
            super().send_body(body[len(body) // 2 :])
        self.close_connection |= fault == "cut"


class Host(SiteServer):
    """`faults` maps the end of a path to "missing", "cut" or "hang"."""

    def __init__(self, folder, prefix="/some/where/"):
        super().__init__(folder, prefix, handler=_Handler)
        self.faults, self.sent, self.connections = {}, [], []
        self.released = threading.Event()
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def __exit__(self, *_):
        self.stop()

    def stop(self):
        self.released.set()
        self.shutdown()
        self.server_close()
        for connection in self.connections:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
