"""The least that drives Firefox and WebKit as the system packages them: open a page, run a script."""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
import time
import urllib.request
from contextlib import contextmanager
from pathlib import Path

import pytest
from websockets.sync.client import connect

PATIENCE = 120


def required(program, name):
    if not program and os.environ.get("CLUTCH_ALL_BROWSERS"):
        pytest.fail(f"{name} is not installed")
    return program or pytest.skip(f"{name} is not installed")


@contextmanager
def running(command, home, **options):
    environment = os.environ | {"HOME": str(home), "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    process = subprocess.Popen(command, env=environment, start_new_session=True, **options)
    try:
        yield process
    finally:
        os.killpg(process.pid, signal.SIGTERM)
        process.wait()


@contextmanager
def firefox(folder):
    """Yields one function that opens an address, and one that awaits a JavaScript expression there."""
    program = required(shutil.which("firefox-esr") or shutil.which("firefox"), "Firefox")
    command = [program, "--headless", "--no-remote", "--profile", folder, "--remote-debugging-port", "0"]
    with running(command, folder, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as process:
        address = next(found[0] for line in process.stderr if (found := re.search(r"ws://\S+", line)))
        with connect(f"{address}/session", proxy=None, open_timeout=PATIENCE) as link:

            def call(method, **params):
                link.send(json.dumps({"id": 1, "method": method, "params": params}))
                return json.loads(link.recv(PATIENCE))["result"]

            call("session.new", capabilities={})
            context = call("browsingContext.create", type="tab")["context"]

            def visit(url):
                call("browsingContext.navigate", context=context, url=url, wait="complete")

            def evaluate(expression):
                outcome = call(
                    "script.evaluate", expression=expression, target={"context": context}, awaitPromise=True
                )
                return (
                    outcome["result"]["value"]
                    if "result" in outcome
                    else [outcome["exceptionDetails"]["text"]]
                )

            yield visit, evaluate


@contextmanager
def webkit(folder):
    """The same for WebKitGTK, which speaks classic WebDriver rather than BiDi, and needs a display."""
    driver = required(shutil.which("xvfb-run") and shutil.which("WebKitWebDriver"), "WebKit")
    browser = required(next(Path("/usr/lib").glob("*/webkit*gtk-*/MiniBrowser"), None), "MiniBrowser")
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]

    def call(path, body):
        request = urllib.request.Request(f"http://127.0.0.1:{port}/session{path}", json.dumps(body).encode())
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(
            request, timeout=PATIENCE
        ) as reply:
            return json.load(reply)["value"]

    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with running(["xvfb-run", "--auto-servernum", driver, f"--port={port}"], folder, **quiet):
        _wait_for_port(port)
        options = {"binary": str(browser), "args": ["--automation"]}
        wanted = {"webkitgtk:browserOptions": options, "timeouts": {"script": PATIENCE * 1000}}
        session = call("", {"capabilities": {"alwaysMatch": wanted}})["sessionId"]
        yield (
            lambda url: call(f"/{session}/url", {"url": url}),
            lambda expression: call(
                f"/{session}/execute/sync", {"script": f"return {expression}", "args": []}
            ),
        )


def _wait_for_port(port):
    for _ in range(PATIENCE * 10):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.1)
    raise TimeoutError("the WebKit driver did not start")
