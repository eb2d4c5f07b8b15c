"""Starts Chromium for the tests, the benchmarks and the pictures."""

from typing import Any

from tools.checks import chromium

PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}


def launch_options() -> dict[str, Any]:
    return {"executable_path": chromium(), "args": ["--disable-quic", "--disable-gpu"]}
