"""The built site in Chromium, for the benchmarks that measure the page itself."""

import tempfile
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.host import Host
from tests.browser.player import Player
from tools.browser import PHONE, launch_options
from tools.site import build_site


@contextmanager
def hosted_page():
    """Yields a player with a profile on disk, as on a real phone, and the host that serves them."""
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        build_site(Path(scratch) / "site")
        with Host(Path(scratch) / "site") as host:
            profile = playwright.chromium.launch_persistent_context(
                Path(scratch) / "profile", **launch_options(), **PHONE
            )
            yield Player(profile.new_page(), host.url), host
            profile.close()


def worker_megabytes(player):
    return player.in_worker("pyodide._module.HEAP8.length / 1e6")


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]
