"""A list as it is shown to the player: no repeats, and one length."""

from collections import defaultdict

from clutch.errors import InputError
from clutch.letters import capitals
from clutch.master.rules import MOST_WORDS, checked_words
from clutch.phrases import counted, listed
from clutch.reading.reading import Reading
from clutch.reading.text.wordlist import usual_length

_FEWEST_IN_A_DICTIONARY = 200


def for_the_master(reading: Reading) -> Reading:
    """The reading with its list held to the rules and limits of Guess the Word."""
    if not reading.words:
        return reading
    reading = fit_for_the_master(reading)
    words, notes = checked_words(reading.words)
    return reading._replace(words=words).noting(*notes)


def fit_for_the_master(reading: Reading) -> Reading:
    """Without weights, or a dictionary's accented words. In a short list those are refused by name."""
    if reading.weights:
        reading = reading._replace(weights=()).noting("Guess the Word leaves the weights out.")
    plain = tuple(filter(str.isascii, reading.words))
    if _FEWEST_IN_A_DICTIONARY <= len(plain) < len(reading.words):
        odd = listed(capitals(word) for word in reading.words if not word.isascii())
        return reading._replace(words=plain).noting(f"Left out {odd}: Guess the Word has only A to Z.")
    return reading


def tidied(reading: Reading) -> Reading:
    """The same, but a list may be as Wordle's are: longer, weighted, and with letters beyond A to Z."""
    words = tuple(dict.fromkeys(reading.words))
    if len(words) <= MOST_WORDS and "".join(words).isascii() and not reading.weights:
        return for_the_master(reading)
    length = usual_length(words)
    if odd := [capitals(word) for word in words if len(word) != length]:
        raise InputError(
            f"The words must be one length: most have {length} letters, "
            f"but {listed(odd)} {'does' if len(odd) == 1 else 'do'} not."
        )
    weights: dict[str, float] = defaultdict(float)
    for word, weight in zip(reading.words, reading.weights, strict=False):
        weights[word] += weight
    if repeats := len(reading.words) - len(words):
        reading = reading.noting(f"Dropped {counted(repeats, 'duplicate')}.")
    return reading._replace(words=words, weights=tuple(weights.values()))
