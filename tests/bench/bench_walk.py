"""A long random walk over the page: no error, no lost entry, and a worker whose memory levels off."""

import sys

from tests.bench.page import hosted_page, worker_megabytes
from tests.browser.walk import walk


def main():
    steps = 500 if "--quick" in sys.argv else 3000
    with hosted_page() as (player, _):
        player.open()
        taken = sum(1 for _ in walk(player, seed=2, steps=steps))
        print(f"{taken} steps with reloads and worker kills")
        sizes = [
            worker_megabytes(player)
            for step, _ in enumerate(walk(player, seed=3, steps=steps, restarts=False), 1)
            if step % (steps // 10) == 0
        ]
        print(
            f"{steps} steps in one worker; its MB at each tenth: {' '.join(f'{size:.0f}' for size in sizes)}"
        )
        print(f"uncaught errors: {player.errors or 'none'}")


if __name__ == "__main__":
    main()
