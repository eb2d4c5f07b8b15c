"""My code in the real page: from the tap to the verdict, and to a test that breaks it."""

import statistics
import sys
import time

from tests.bench.page import hosted_page
from tests.browser.player import random_words
from tests.solutions import FIRST, MINIMAX, PROBING, RANDOM


def seconds_to(player, code, button):
    player.paste(code)
    player.sees("Code pasted")
    player.page.wait_for_timeout(500)
    started = time.perf_counter()
    player.press(button)
    player.page.get_by_test_id("code-verdict").wait_for()
    return time.perf_counter() - started


def main(runs):
    solutions = {"first word": FIRST, "random": RANDOM, "minimax": MINIMAX, "minimax with probes": PROBING}
    with hosted_page() as (player, _):
        player.open().wait("offline", "ready").wait_for_snapshot().paste(" ".join(random_words(100)))
        player.sees("Words in the list")
        for name, code in solutions.items():
            # Each paste differs, so that it is a change.
            run = [seconds_to(player, f"{code}# {turn}", "Run") for turn in range(runs)]
            hunt = [
                seconds_to(player, f"{code}## {turn}", "Find a test that breaks it") for turn in range(runs)
            ]
            print(f"{name}: 100 secrets in {statistics.median(run):.1f} s")
            verdict = player.page.get_by_test_id("code-verdict").inner_text()
            print(f"  the hunt takes {statistics.median(hunt):.1f} s: {verdict}")


if __name__ == "__main__":
    main(1 if "--quick" in sys.argv else 3)
