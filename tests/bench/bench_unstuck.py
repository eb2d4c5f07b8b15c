"""What Sayable hides, what the meanings cover, what familiar words cost, and what past answers save.

With `--taps`, the taps from a screenshot to the answer's clue, on twenty boards in the built page.
"""

import random
import sys
import time
from statistics import mean, median

import clutch
from clutch.wordle.hints.cards import Cards
from clutch.wordle.hints.field import Field
from clutch.wordle.listing.arrangements import Arrangements
from clutch.wordle.listing.sayable import Sayable, runs_of
from clutch.wordle.variant import Variant
from tests.bench.data import shared_words
from tests.bench.in_pyodide import in_pyodide
from tests.bench.simulated_games import PLAYERS, unsolved_rows
from tests.unit.positions import position

PAGE = 480
BOARDS = (
    "",
    "stare:ybyyy",
    "slate:bbybb chair:yyybb poach:bgyyy",
    "planet:bbbbyb",
    "atmospheric:bybbgybbbyy",
)


def sayable(answers):
    rng, runs = random.Random(0), runs_of(Variant())
    for player in PLAYERS:
        boards = []
        for answer in answers:
            rows = unsolved_rows(answer, player, rng, most=3)
            plain = Arrangements(position(rows).constraint)
            if len(rows) == 3 and plain.count > 100:
                said = Sayable(plain.constraint, runs)
                boards.append((plain.count, said.count, answer in said))
        before, after, kept = zip(*boards, strict=True)
        shorter, bare = median(before) / median(after), sum(count <= 2 for count in after) / len(after)
        print(f"Sayable, {player.__name__}, {len(boards)} boards: median {median(before)} to {median(after)}")
        print(
            f"  {shorter:.1f} times shorter (10); answer kept {sum(kept) / len(kept):.1%} (99.5%); ", end=""
        )
        print(f"two or fewer left {bare:.1%} (under 2%)")


def page_times():
    def milliseconds(work):
        start = time.perf_counter()
        work()
        return 1000 * (time.perf_counter() - start)

    lines = []
    for board in BOARDS:
        played = position(board)
        learning, fits = milliseconds(lambda each=played: runs_of(each.variant)), played.constraint
        runs = runs_of(played.variant)
        plain = median(milliseconds(lambda c=fits: Arrangements(c).page(0, PAGE)) for _ in range(9))
        said = median(milliseconds(lambda c=fits, r=runs: Sayable(c, r).page(0, PAGE)) for _ in range(9))
        lines.append(
            f"{board or 'empty board'}: {said:.1f} ms, plain {plain:.1f}; learning first {learning:.0f}"
        )
    return lines


def outcome(secrets, **game):
    played = clutch.play(secrets, **game)
    return f"{played.mean:.3f}, {len(played.lost)} lost"


def with_past(earlier, later, name):
    """One secret in nine is a repeat, as in the game."""
    secrets = later + random.Random(0).sample(earlier, len(later) // 8)
    print(
        f"{name}, {len(earlier):,} past and {len(secrets)} games: without them {outcome(secrets)}; ", end=""
    )
    print(
        f"with {outcome(secrets, past=earlier)}; and familiar {outcome(secrets, past=earlier, familiar=True)}"
    )


def stuck_boards(count):
    """Real answers, each kind of player in turn, and three to five guesses made."""
    rng, boards = random.Random(0), []
    while len(boards) < count:
        answer, played = rng.choice(shared_words("real_answers_to_2024")), 3 + len(boards) // 3 % 3
        rows = unsolved_rows(answer, PLAYERS[len(boards) % len(PLAYERS)], rng, most=played)
        boards += [(answer, rows)] * (len(rows) == played)
    return boards


def taps_to_the_clue(player, answer, rows):
    """Turns the cards in order. Picking the picture counts as a tap."""
    from tests.browser.player import screenshot_of

    page, cards = player.page, Cards(Field(position(rows)))
    with page.expect_file_chooser() as chooser:
        player.tap(player.button("Use a screenshot"))
    chooser.value.set_files(screenshot_of(",".join(map(str, rows))))
    player.taps += 1
    player.tap(page.get_by_test_id("tab-nudge"))
    for index in range(cards.words.index(answer) + 1):
        page.get_by_test_id("card").first.wait_for()
        if index == player.settled().page.get_by_test_id("card").count():
            player.tap(page.get_by_role("button", name="More cards"))
        player.tap(page.get_by_test_id("card").nth(index))
    clue = player.settled().page.get_by_test_id("card").nth(index).inner_text().splitlines()[-1]
    assert clue.endswith(cards.clue(answer))
    assert answer not in page.inner_text("body").lower()
    return player.taps, clue


def by_touch():
    """Its imports are here because this module is also loaded in Pyodide, which has no browser."""
    from tests.bench.page import hosted_page
    from tests.browser.player import Player

    counts = []
    with hosted_page() as (first, host):
        page = first.page
        for answer, rows in stuck_boards(20):
            taps, clue = taps_to_the_clue(Player(page, host.url).open(), answer, rows)
            print(*rows, f"| {taps} taps | {clue}", flush=True)
            counts.append(taps)
            page.goto(host.url + "manifest.webmanifest")
            page.evaluate("localStorage.clear()")
    print(f"Taps: median {median(counts)}, mean {mean(counts):.1f}, most {max(counts)} (about 5)")


def main():
    if "--taps" in sys.argv:
        by_touch()
        return
    step = 10 if "--quick" in sys.argv else 1
    real = shared_words("real_answers_to_2024")
    sayable(real[::step])
    print("Count and first page in Pyodide:", *in_pyodide(page_times), sep="\n  ")
    print(f"With a meaning: {sum(bool(clutch.meaning(each)) for each in real) / len(real):.1%} (95%)")
    for hard in (False, True):
        both = (outcome(real[::step], hard=hard, familiar=familiar) for familiar in (False, True))
        print(
            f"Real answers{', hard' * hard}, with any word and with familiar ones:",
            " and ".join(both),
            flush=True,
        )
    with_past(real[:-365], real[-365::step], "The last year of real answers")
    unused = sorted(set(shared_words("answers_2309")) - set(real))
    random.Random(1).shuffle(unused)
    with_past(real + unused[:365], unused[365::step], "Classic answers not yet used, a year on")


if __name__ == "__main__":
    main()
