"""A game as one value, and how one is put together from the parts that a player names."""

from itertools import compress
from typing import NamedTuple

from clutch.errors import InputError, WrongGameError
from clutch.languages import ENGLISH, folded, why_longer
from clutch.letters import A_TO_Z, DOTLESS_I, capitals, in_order, main_script, shows_dotless_i
from clutch.phrases import counted, listed
from clutch.wordle.clues import Clues, KnownLetters
from clutch.wordle.layouts import usual_letters
from clutch.wordle.rules import Row
from clutch.wordle.variant import LENGTHS, PLAIN, Variant, WordList


class Game(NamedTuple):
    """A variant and its clues. `boards_of` checks it."""

    variant: Variant = PLAIN
    rows: tuple[Row, ...] = ()
    known: tuple[KnownLetters, ...] = ()
    """In place of rows: one for each board."""
    left: int | None = None
    """The guesses left, where there are no rows to count."""
    board: int | None = None
    """Set, from 0, where the clues are those of just one of the variant's boards."""


def length_for(clues: Clues, *lists: WordList | None, language: str = ENGLISH) -> int:
    """The clues' own length, else that of the first list with only one, else the plain game's."""
    if isinstance(clues, KnownLetters):
        if len(clues.green) != PLAIN.length:
            return len(clues.green)
    elif clues:
        return len(clues[0].word)
    for given in filter(None, lists):
        for words in (as_played(given, language).words, given.words):
            lengths = set(map(len, words))
            if len(lengths) == 1 and min(lengths) in LENGTHS:
                return min(lengths)
    return PLAIN.length


def of_length(written: WordList, variant: Variant, role: str) -> tuple[WordList, list[str]]:
    """The list's words that suit the game, as its language spells them, and a note on any others."""
    if not written.words:
        raise InputError(f"The list of {role} is empty.")
    given, length = as_played(written, variant.language), variant.length
    suits = [len(word) == length for word in given.words]
    if all(suits):
        return given, []
    why = _why_left_out(written, variant)
    if not any(suits):
        lengths = sorted(set(map(len, given.words)))
        cause = (
            f"None of the {role} has this game's {length} letters: they have {listed(lengths, 'or')}.{why}"
        )
        playable = [each for each in lengths if each in LENGTHS]
        raise WrongGameError(cause, "length", playable[0]) if playable else InputError(cause)
    kept = given._replace(
        words=tuple(compress(given.words, suits)), weights=tuple(compress(given.weights, suits))
    )
    others = counted(suits.count(False), "word")
    return kept, [f"Kept the {role} of {length} letters, and left out {others} of another length.{why}"]


def with_lists(
    variant: Variant, answers: WordList | None, guesses: WordList | None
) -> tuple[Variant, list[str]]:
    """The variant on the player's lists, and notes on what they lost."""
    notes: list[str] = []

    def suited(given: WordList | None, role: str) -> WordList | None:
        if given:
            given, more = of_length(given, variant, role)
            notes.extend(more)
        return given

    variant._replace(answers=None, guesses=None).checked()  # A bad length is not the lists' fault.
    chosen = variant._replace(answers=suited(answers, "answers"), guesses=suited(guesses, "guesses"))
    return chosen.checked(), notes


def as_played(given: WordList, language: str) -> WordList:
    """As the language spells the words. A stray dotless i gains a dot, or it would make the game Turkish."""
    text = "\n".join(given.words)
    played = folded(text if shows_dotless_i(text) else text.replace(DOTLESS_I, "i"), language)
    return given if played == text else given._replace(words=tuple(played.split("\n")))


def spelling_for(language: str, *lists: WordList | None) -> Variant:
    """Enough of a game to say how words are `spelled`, since its length may depend on them."""
    text = "".join("".join(as_played(given, ENGLISH).words) for given in lists if given)
    letters = usual_letters(set(text), main_script(text)) | {"ё"}.intersection(text)
    return Variant(language=language, alphabet=in_order({*A_TO_Z, *letters}))


def _why_left_out(written: WordList, variant: Variant) -> str:
    """Of words such as MÖBEL, which seem to have the game's length."""
    length, language = variant.length, variant.language
    grown = [word for word in written.words if len(word) == length < len(folded(word, language))]
    if not grown:
        return ""
    return (
        f"{why_longer(''.join(grown), language)} That makes {listed(map(capitals, grown), most=3)} too long."
        " If your game has such letters on its tiles, leave the language as English."
    )
