"""Every figure and claim in a review's sentences, checked by brute force on small random games."""

import random
import re
from collections import Counter

import pytest

from clutch.budget import final
from clutch.phrases import percent
from clutch.wordle.coach.review import review_of
from clutch.wordle.position import Boards
from clutch.wordle.rules import fits, legal_in_hard_mode, rows_on_boards, score
from tests.unit.positions import position
from tests.unit.search.plain import fitting, optimum, random_game


def random_play(seed):
    """A player who guesses a word that fits about half the time."""
    rng, length = random.Random(seed), (5, 5, 4, 7, 11)[seed % 5]
    lexicon, _, hard, _ = random_game(seed, length=length)
    secret, tries, rows = rng.choice(list(lexicon.weights)), rng.randint(2, 4), ()
    while len(rows) < tries and secret not in (row.word for row in rows):
        allowed = [word for word in lexicon.guesses if not hard or legal_in_hard_mode(word, rows)]
        guess = rng.choice(rng.choice([allowed, fitting(lexicon, rows)]))
        rows += rows_on_boards([guess], [secret])
    return Boards.of_rows(position((), lexicon, hard, tries=tries).variant, rows, lexicon), secret


def check_ignored(sentence, guess, rows, variant):
    """Each is true of every answer that gives those marks, and false of the guess."""
    letter = next(each for each in variant.alphabet if variant.capitals(each) == sentence[0])
    slot = int(found[1]) - 1 if (found := re.search(r"slot (\d+)", sentence)) else None
    tiles = {
        (place, mark) for row in rows for place, mark in enumerate(row.marks) if row.word[place] == letter
    }
    shown = [sum(each == letter and mark != "b" for each, mark in zip(*row, strict=True)) for row in rows]
    if "green in" in sentence:
        assert (slot, "g") in tiles and guess[slot] != letter
    elif "ruled out of" in sentence:
        assert tiles & {(slot, "y"), (slot, "b")} and guess[slot] == letter
    elif "ruled out" in sentence:
        assert tiles and not any(shown) and letter in guess
    elif "only" in sentence:
        assert guess.count(letter) > max(shown) and any(mark == "b" for _, mark in tiles)
    else:
        assert "known to be in" in sentence and guess.count(letter) < max(shown)


def check_turn(turn, game, index):
    """Returns the wins and the guesses that it gave up, and the words for them."""
    lexicon, variant, rows = game.lexicon, game.variant, game.rows[:index]
    words, state = fitting(lexicon, rows), (lexicon, rows, variant.hard, variant.tries - index)
    total = sum(map(lexicon.weights.get, words))
    chances = {word: lexicon.weights[word] / total for word in words}
    (most, least), (wins, mean), best = (
        optimum(*state, turn.best),
        optimum(*state, turn.guess),
        optimum(*state),
    )
    assert least - 20 * most == pytest.approx(best[1] - 20 * best[0])
    assert (turn.before, turn.after) == (len(words), len(fitting(lexicon, game.rows[: index + 1])))

    extra = max(min(mean - least, mean - least + 20 * (most - wins)), 0)
    share = max(1 - extra, 0) * min(wins / most, 1)
    assert abs(turn.skill - 100 * share) < 1 and (turn.skill == 0) == (share < 1e-9)
    assert turn.cost == pytest.approx(max(mean - least + most - wins, 0) * (turn.skill < 100))

    assert bool(turn.ignored) != fits(turn.guess, rows)
    for sentence in turn.ignored:
        check_ignored(sentence, turn.guess, rows, variant)

    parts = Counter(score(turn.guess, word) for word in words if word != turn.guess)
    claims = {
        r"(?:It|it) had a chance of ([<\d.]+%)": percent(chances.get(turn.guess, 0)),
        r"[^it] had (?:a chance of )?([<\d.]+%)": percent(chances.get(turn.best, 0)),
        r"could leave (\d+) word": str(max(parts.values(), default=0)),
        r"won (.*?) of the time": percent(most),
        r"against ([<\d.]+%)": percent(wins),
    }
    for pattern, truth in claims.items():
        assert set(re.findall(pattern, turn.reason)) <= {truth}, turn.reason
    gains = {
        "a little quicker": (0, 0.25),
        "about half a guess": (0.25, 0.75),
        "about a guess": (0.75, 1.25),
        "more than a guess": (1.25, 9),
    }
    for gain, (low, high) in gains.items():
        assert gain not in turn.reason or low - 1e-9 <= extra <= high + 1e-9
    assert "could not be the answer" not in turn.reason or turn.guess not in words
    assert "ruled nothing out" not in turn.reason or list(parts.values()) == [len(words)]
    for pattern in re.findall(r"the (\S+) trap", turn.reason):
        alike = re.compile(pattern.replace("_", "."))
        assert sum(bool(alike.match(variant.capitals(word))) for word in words) >= 3
    for praise, floor in {
        "he best guess": 100,
        "early as good": 90,
        "A sound": 90,
        "A good": 75,
        "A fair": 50,
    }.items():
        assert praise not in turn.reason or turn.skill >= floor
    assert "would have" not in turn.reason or turn.skill < 90
    return most - wins, turn.cost


@pytest.mark.parametrize(
    "seed", [*range(40), *(pytest.param(each, marks=pytest.mark.thorough) for each in range(40, 200))]
)
def test_a_review_says_only_what_is_so(seed):
    game, secret = random_play(seed)
    review = final(review_of(game, (secret,)))
    given_up = [check_turn(turn, game, index) for index, turn in enumerate(review)]

    verdict, taken = review.verdict, len(game.rows)
    number = int(re.search(r"[Gg]uess (\d)", verdict)[1])
    assert ("got away" in verdict) == (game.ending == "lost")
    assert "would have lost" not in verdict or secret not in review.clutch
    for words, gap in {"level with": 0, "one more": 1, "two more": 2, "one fewer": -1}.items():
        assert words not in verdict or taken - len(review.clutch) == gap
    misses = [each for each, turn in zip(given_up, review, strict=True) if turn.guess != secret]
    if "It turned on" in verdict:
        assert given_up[number - 1][0] == pytest.approx(max(wins for wins, _ in misses))
    if "to learn from" in verdict:
        weak = [turn.cost for turn in review if turn.skill < 75 and turn.guess != secret]
        assert review[number - 1].cost == max(weak)
    if "bad luck" in verdict or "Every guess was sound" in verdict:
        assert all(wins < 0.0501 or "sound" in verdict for wins, _ in misses)
        assert all(turn.skill >= 75 or not turn.cost for turn in review)
