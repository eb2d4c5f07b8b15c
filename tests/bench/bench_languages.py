"""The Spanish, French, Portuguese and German words: their size, and how they fare on real answers."""

import gzip
import sys
import time

from clutch.languages import ENGLISH, LANGUAGES
from clutch.lexicon.builtin import PACKS, builtin_lexicon, pack_name
from clutch.wordle.position import Position
from clutch.wordle.variant import Variant
from tests.bench.data import shared_words
from tests.unit.searches import play


def report_packs(language):
    lengths = LANGUAGES[language].lengths
    packs = [(PACKS / pack_name(length, language)).read_bytes() for length in lengths]
    slowest = 0
    for length in lengths:
        start = time.process_time()
        builtin_lexicon(length, language)
        slowest = max(slowest, time.process_time() - start)
    print(
        f"{LANGUAGES[language].name}: largest pack {max(map(len, packs)):,} bytes (target 300,000), "
        f"all gzipped {sum(len(gzip.compress(pack)) for pack in packs):,} (target 250,000), "
        f"slowest load {slowest * 1000:.0f} ms (target 30)"
    )


def report_play(language, step):
    answers = shared_words(f"real_answers_{language}_sample")
    present = [word for word in answers if word in builtin_lexicon(5, language).weights]
    print(f"  {len(present)} of {len(answers)} present, {len(present) / len(answers):.1%} (target 99%)")
    secrets = present[::step]
    for familiar in (False, True):
        start = Position(Variant(language=language, familiar=familiar).checked(), ())
        games = dict(play(start, secrets))
        mean = sum(map(len, games.values())) / len(games)
        lost = sum(secret not in games[secret] for secret in secrets)
        print(
            f"  {'familiar' if familiar else 'all'} words: mean {mean:.3f} (target 3.60), "
            f"lost {lost} of {len(secrets)}, {lost / len(secrets):.1%} (target 1%)",
            flush=True,
        )


def main():
    for language in LANGUAGES:
        if language != ENGLISH:
            report_packs(language)
            report_play(language, step=20 if "--quick" in sys.argv else 1)


if __name__ == "__main__":
    main()
