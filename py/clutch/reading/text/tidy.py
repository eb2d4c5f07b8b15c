"""A list as it is shown to the player: no repeats, and one length."""

from collections import defaultdict

from clutch.errors import InputError
from clutch.letters import capitals
from clutch.master.rules import MOST_WORDS, checked_words
from clutch.phrases import counted, listed
from clutch.reading.reading import Reading, ReadRow
from clutch.reading.text.wordlist import usual_length
from clutch.wordle.notation import parse_word
from clutch.wordle.variant import LENGTHS, Variant

_FEWEST_IN_A_DICTIONARY = 200
_NOT_FOR_THE_MASTER = (
    f"Guess the Word takes up to {MOST_WORDS:,} words of A to Z. "
    "To play Wordle with this list, tap Wordle at the top, then Word lists."
)


def beside_a_board(reading: Reading, variant: Variant) -> Reading:
    """With Wordle open, a few bare words are guesses to colour, and any other list is for Guess the Word."""
    if _are_guesses(reading, variant):
        return Reading(tuple(ReadRow(word, "") for word in reading.words), notes=reading.notes)
    if reading.bare and len(reading.words) == 1:
        variant.check_word(word := parse_word(reading.words[0]), capitals(word))
    if len(set(reading.words)) > MOST_WORDS or not "".join(reading.words).isascii():
        raise InputError(_NOT_FOR_THE_MASTER)
    try:
        return for_the_master(reading)
    except InputError as error:
        raise InputError(f"That is no Wordle board, so it was read as a list. {error}") from None


def for_the_master(reading: Reading) -> Reading:
    """The reading with its list held to the rules and limits of Guess the Word."""
    if not reading.words:
        return reading
    reading = _without_weights_or_accents(reading)
    words, notes = checked_words(reading.words)
    return reading._replace(words=words).noting(*notes)


def _are_guesses(reading: Reading, variant: Variant) -> bool:
    """Whether a list is short enough for a board. A lone word must have the game's length."""
    lengths = set(map(len, reading.words))
    are_another_games = len(lengths) == 1 and min(lengths) in LENGTHS and len(reading.words) > 1
    suits = lengths == {variant.length} or are_another_games
    return reading.bare and suits and len(reading.words) <= variant.tries


def _without_weights_or_accents(reading: Reading) -> Reading:
    """Only a dictionary loses its accented words. In a short list they are refused by name."""
    if reading.weights:
        reading = reading._replace(weights=()).noting("Guess the Word leaves the weights out.")
    plain = tuple(filter(str.isascii, reading.words))
    if _FEWEST_IN_A_DICTIONARY <= len(plain) < len(reading.words):
        odd = listed(capitals(word) for word in reading.words if not word.isascii())
        return reading._replace(words=plain).noting(f"Left out {odd}: Guess the Word has only A to Z.")
    return reading


def tidied(reading: Reading) -> Reading:
    """Like `for_the_master`, but a list may be longer, weighted, or have letters beyond A to Z."""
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
