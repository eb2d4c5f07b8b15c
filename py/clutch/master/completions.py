"""The words to offer while a terminal's list is typed or mended."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from heapq import nlargest
from operator import getitem, ne

from clutch.letters import Word
from clutch.lexicon.terminal_words import TERMINAL_LENGTHS, terminal_weights

PLACES = 6
_ODDS_OF_A_SHARED_LETTER = 4.0
"""For a letter that the whole list has in that slot. A terminal's words are chosen to be alike."""
_MOST_LETTERS_MISREAD = 2


def offers(letters: str, length: int, others: Sequence[Word], mending: Word = "") -> list[Word]:
    """What the letters typed may go on to be, or what a doubtful or unknown word may be meant for."""
    if mending and not letters:
        return respellings(mending, others)
    places = completions(letters, length, others)
    is_unknown = len(letters) == length and letters not in others and not any(places)
    return respellings(letters, others) if is_unknown else places


def completions(letters: str, length: int, others: Sequence[Word]) -> list[Word]:
    """A word, or "", for each place. A word keeps its place for as long as the letters fit it."""
    places = [""] * PLACES
    fitting, likeliest = _unlisted(length, others), _ranking(length, others)
    for typed in range(1, len(letters) + 1):
        start = letters[:typed]
        fitting = [word for word in fitting if word.startswith(start)]
        kept = [word if word.startswith(start) else "" for word in places]
        newcomers = iter(likeliest(word for word in fitting if word not in kept))
        places = [word or next(newcomers, "") for word in kept]
    return places


def respellings(word: str, others: Sequence[Word]) -> list[Word]:
    """What a misread or mistyped word may be: first those that differ in fewest letters."""
    by_changes: list[list[Word]] = [[] for _ in range(_MOST_LETTERS_MISREAD + 1)]
    for other in _unlisted(len(word), others):
        if (changes := sum(map(ne, word, other))) <= _MOST_LETTERS_MISREAD:
            by_changes[changes].append(other)
    likeliest = _ranking(len(word), others)
    return [other for near in by_changes[1:] for other in likeliest(near)][:PLACES]


def _unlisted(length: int, listed: Sequence[Word]) -> list[Word]:
    if length not in TERMINAL_LENGTHS:
        return []
    taken = set(listed)
    return [word for word in terminal_weights(length) if word not in taken]


def _ranking(length: int, others: Sequence[Word]) -> Callable[[Iterable[Word]], list[Word]]:
    """Picks the likeliest few: common words, with letters where the list's other words have them."""
    slots = [Counter(word[slot : slot + 1] for word in others) for slot in range(length)]

    def odds(word: Word) -> float:
        # One more than their number, so that a single word is weak evidence.
        likeness = sum(map(getitem, slots, word)) / (len(others) + 1)
        return float(terminal_weights(length)[word] * _ODDS_OF_A_SHARED_LETTER**likeness)

    return lambda words: nlargest(PLACES, words, key=odds)
