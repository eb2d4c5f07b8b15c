"""Games to practise on: a secret for each board, or a tight spot that the right guess still beats."""

from collections import defaultdict
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from clutch.budget import Budget, Pausing
from clutch.errors import InputError
from clutch.letters import Word
from clutch.lexicon.lexicon import Lexicon
from clutch.wordle.hints.traps import trap_in
from clutch.wordle.lists import lexicon_of
from clutch.wordle.position import Position
from clutch.wordle.rules import Row, score
from clutch.wordle.search.planner import Planner
from clutch.wordle.search.situation import situation_of
from clutch.wordle.search.tree import EVERY_GUESS
from clutch.wordle.variant import Variant

_SMALLEST_FAMILY = 4
_GUESSES_LEFT = (2, 3)
_MOST_ROWS = 4
_MOST_LIKELY_WORDS = 16
_GUESSES_SAMPLED = 8
_ATTEMPTS, _ATTEMPTS_WITH_ALL_TRIES = 150, 25
"""Long words are down to a few after a guess or two, so their tight spots need a game of fewer tries."""
_WORK_PER_SPOT = 30_000


class Puzzle(NamedTuple):
    variant: Variant
    secrets: tuple[Word, ...]
    guesses: tuple[Word, ...] = ()
    """Those already on the board."""


def whole_game(variant: Variant, recent: Sequence[Word], random: Random) -> Puzzle:
    """`recent` are the secrets to avoid, newest first."""
    lexicon, secrets = lexicon_of(variant), list[Word]()
    words = _everyday_words(lexicon)
    if len(words) < variant.boards:
        raise InputError("This word list has too few everyday words to deal from.")
    for _ in range(variant.boards):
        secrets.append(_drawn([word for word in words if word not in secrets], recent, lexicon, random))
    return Puzzle(variant, tuple(secrets))


def tight_spot(variant: Variant, recent: Sequence[Word], random: Random) -> Pausing[Puzzle]:
    """On one board and outside hard mode, which would forbid the way out."""
    variant = variant._replace(boards=1, hard=False)
    lexicon = lexicon_of(variant)
    words, families = _everyday_words(lexicon), (yield from _families(lexicon))
    trapped = [word for word in words if word in families]
    everyday = Lexicon(dict.fromkeys(words, 1), (), alphabet=lexicon.alphabet)
    for attempt in range(_ATTEMPTS if trapped else 0):
        # The few traps of long words may all have been dealt lately, and then one has to come again.
        secret = _drawn(trapped, recent if attempt < _ATTEMPTS // 2 else (), lexicon, random)
        rows, fitting = tuple[Row, ...](), words
        while len(rows) < _MOST_ROWS and len(fitting) > min(_GUESSES_LEFT):
            guess = _unhelpful_guess(fitting, secret, families[secret], random)
            rows += (Row(guess, score(guess, secret)),)
            fitting = Position(variant, rows, lexicon=everyday).words
            yield None
            left = variant.tries - len(rows)
            if attempt >= _ATTEMPTS_WITH_ALL_TRIES:
                left = min(_GUESSES_LEFT)
            if left in _GUESSES_LEFT and left < len(fitting) <= _MOST_LIKELY_WORDS:
                shortened = variant._replace(tries=len(rows) + left)
                if (yield from _is_tight(Position(shortened, rows))):
                    return Puzzle(shortened, (secret,), tuple(row.word for row in rows))
    raise InputError("No tight spot was found: too few of these words look alike. Try a whole game.")


def _everyday_words(lexicon: Lexicon) -> list[Word]:
    barred = lexicon.obscure | lexicon.hidden
    return [word for word in lexicon.weights if word not in barred and lexicon.is_familiar(word)]


def _drawn(words: list[Word], recent: Sequence[Word], lexicon: Lexicon, random: Random) -> Word:
    """One that was not dealt lately or, of a short list, the one that was dealt longest ago."""
    dealt = set(recent)
    fresh = [word for word in words if word not in dealt] or [max(words, key=recent.index)]
    return random.choices(fresh, [lexicon.weights[word] for word in fresh])[0]


def _families(lexicon: Lexicon) -> Pausing[dict[Word, list[Word]]]:
    """For each word that has one, its largest set of likely words that differ in two neighbouring slots."""
    likely = [word for word in lexicon.weights if word not in lexicon.obscure]
    large: list[list[Word]] = []
    for slot in range(lexicon.length - 1):
        alike = defaultdict(list)
        for word in likely:
            alike[word[:slot] + word[slot + 2 :]].append(word)
        large += [family for family in alike.values() if len(family) >= _SMALLEST_FAMILY]
        yield None
    return {word: family for family in sorted(large, key=len) for word in family}


def _unhelpful_guess(fitting: list[Word], secret: Word, family: list[Word], random: Random) -> Word:
    """A word that fits the clues, as a player would choose, but leaves much of the family standing."""
    sample = [word for word in random.sample(fitting, min(_GUESSES_SAMPLED, len(fitting))) if word != secret]
    return max(sample, key=lambda guess: [score(guess, word) for word in family].count(score(guess, secret)))


def _is_tight(position: Position) -> Pausing[bool]:
    """A trap in which a familiar guess wins every likely word in time, and playing the likeliest may not."""
    if not (yield from trap_in(position)):
        return False
    likely = [word for word in position.words if word not in position.lexicon.obscure]
    situation = situation_of(position, likely)._replace(familiar=True)
    planner = Planner(situation, Budget(_WORK_PER_SPOT), strict=True)
    for advice in planner.advice():
        yield None
        if advice and advice.guaranteed:
            likeliest = yield from planner.rate(likely[0], Budget(_WORK_PER_SPOT), EVERY_GUESS)
            return likeliest.worst is None
    return False
