"""Wordle. Beside `hard`, `answers` and `guesses`, any of `GameOptions` chooses the game."""

from collections.abc import Iterable
from typing import NamedTuple, Unpack

from clutch.budget import finished
from clutch.errors import InputError, WrongGameError
from clutch.languages import ENGLISH
from clutch.letters import shows_dotless_i, with_dotless_i
from clutch.lexicon.meanings import Meaning, meanings_of
from clutch.phrases import quoted
from clutch.public.arguments import (
    GivenClues,
    GivenLetters,
    GivenWords,
    flag,
    items,
    language_in,
    letters_placed,
    rows_against,
    text,
    time_limit,
    whole,
)
from clutch.public.games import GameOptions, GivenSecrets, boards_from, own_lists, ready_to_play
from clutch.wordle import rules
from clutch.wordle.clues import KnownLetters
from clutch.wordle.hints import check
from clutch.wordle.hints.ladder import Hint, ladder, spelled_out
from clutch.wordle.listing import shapes as shaping
from clutch.wordle.listing.listing import Listing
from clutch.wordle.listing.orders import listing_of
from clutch.wordle.listing.words import Candidate, fitting_words
from clutch.wordle.mending.repairs import Repair, repairs
from clutch.wordle.notation import parse_unguessed, parse_word
from clutch.wordle.search.advice import DEFAULT_SECONDS
from clutch.wordle.search.play import Played
from clutch.wordle.search.results import Option
from clutch.wordle.search.review import Turns
from clutch.wordle.search.whole_game import best_within, games_of, review_of
from clutch.wordle.variant import PLAIN, Variant


class BestGuess(NamedTuple):
    guess: str
    expected: float
    """The mean number of further guesses, this one included."""
    proven: bool
    guaranteed: bool
    """It wins in time whichever candidate is the answer."""


def score(guess: str, answer: str) -> str:
    """The marks that the game gives: `b` grey, `y` yellow, `g` green."""
    if shows_dotless_i(text(guess, "The guess") + text(answer, "The answer")):
        guess, answer = with_dotless_i(guess), with_dotless_i(answer)
    words = parse_word(guess), parse_word(answer)
    if len(words[0]) != len(words[1]):
        raise InputError(
            f"{quoted(guess)} has {len(words[0])} letters, but {quoted(answer)} has {len(words[1])}."
        )
    return rules.score(*words)


def known_letters(
    green: GivenLetters = "",
    yellow: GivenLetters = "",
    unguessed: Iterable[str] | None = None,
    *,
    length: int = PLAIN.length,
) -> KnownLetters:
    """Clues given as `"o2,e4"` or `[["O", 2], ["E", 4]]`, the same for the yellows, and `"qwip"`.

    Slots count from 1. Without `unguessed`, every letter is available.
    """
    length = Variant(whole(length, "length")).checked().length
    if unguessed is not None:
        unguessed = "".join(
            text(each, "Each of unguessed") for each in items(unguessed, "unguessed", "letters")
        )
    try:
        greens, yellows = letters_placed(green, "green", length), letters_placed(yellow, "yellow", length)
    except WrongGameError as error:
        raise InputError(error.advising(f"pass length={error.value} to known_letters")) from None
    return KnownLetters.placing(greens, yellows, parse_unguessed(unguessed), length)


def arrangements(
    clues: GivenClues = (),
    *,
    order: str = "alphabetical",
    sayable: bool = False,
    pencil: str | None = None,
    answers: GivenWords | None = None,
    guesses: GivenWords | None = None,
    **game: Unpack[GameOptions],
) -> Listing:
    """Every string that fits, lazily. It has `count` and `page(offset, limit)`, and slices like a list."""
    position = boards_from(clues, False, answers, guesses, **game).board().consistent()
    return listing_of(
        position, order, None if pencil is None else text(pencil, "pencil"), flag(sayable, "sayable")
    )


def shapes(
    clues: GivenClues = (),
    *,
    limit: int | None = None,
    answers: GivenWords | None = None,
    guesses: GivenWords | None = None,
    **game: Unpack[GameOptions],
) -> list[str]:
    """Each way to place the known letters, such as `_ocha`. A long word can have millions: see `limit`."""
    found = shaping.shapes(
        boards_from(clues, False, answers, guesses, **game).board().consistent().constraint
    )
    return found.page(0, found.count if limit is None else limit)


def words(
    clues: GivenClues = (),
    *,
    answers: GivenWords | None = None,
    guesses: GivenWords | None = None,
    **game: Unpack[GameOptions],
) -> list[Candidate]:
    """The real words that fit, likeliest first: `word`, `chance`, `obscure`, `past` and `spelling`."""
    return fitting_words(boards_from(clues, False, answers, guesses, **game).board().consistent()).words


def fixes(
    clues: GivenClues,
    *,
    answers: GivenWords | None = None,
    guesses: GivenWords | None = None,
    **game: Unpack[GameOptions],
) -> list[Repair]:
    """For rows that no word fits, the smallest changes that would mend them, likeliest first."""
    boards = boards_from(clues, False, answers, guesses, **game)
    return finished(repairs(boards.board()))


def check_guess(
    word: str,
    clues: GivenClues = (),
    *,
    hard: bool = False,
    answers: GivenWords | None = None,
    guesses: GivenWords | None = None,
    **game: Unpack[GameOptions],
) -> check.GuessCheck:
    """Whether the word `fits` every clue and is `legal` in the mode, with the `reasons` if not."""
    return check.check_guess(
        boards_from(clues, hard, answers, guesses, **game).board(), text(word, "The word")
    )


def hints(
    clues: GivenClues = (),
    *,
    hard: bool = False,
    answers: GivenWords | None = None,
    guesses: GivenWords | None = None,
    **game: Unpack[GameOptions],
) -> list[Hint]:
    """Each hint's `id`, `title`, `text` and `giveaway`. Only the last names any word."""
    position = boards_from(clues, hard, answers, guesses, **game).board()
    return [finished(spelled_out(hint, position)) for hint in finished(ladder(position))]


def best_guess(
    clues: GivenClues = (),
    *,
    hard: bool = False,
    seconds: float = DEFAULT_SECONDS,
    answers: GivenWords | None = None,
    guesses: GivenWords | None = None,
    **game: Unpack[GameOptions],
) -> BestGuess:
    """The guess that wins soonest and most often, as far as `seconds` of search can tell."""
    found = best_within(boards_from(clues, hard, answers, guesses, **game), time_limit(seconds))
    return BestGuess(found.guess, found.expected, found.proven, found.guaranteed)


def ranked_guesses(
    clues: GivenClues = (),
    *,
    hard: bool = False,
    seconds: float = DEFAULT_SECONDS,
    answers: GivenWords | None = None,
    guesses: GivenWords | None = None,
    **game: Unpack[GameOptions],
) -> list[Option]:
    """The best guess and its runners-up, each with its `word`, `expected`, `win_chance` and `reason`."""
    return list(best_within(boards_from(clues, hard, answers, guesses, **game), time_limit(seconds)).options)


def review(
    clues: GivenClues,
    *,
    answer: str | Iterable[str] | None = None,
    hard: bool = False,
    answers: GivenWords | None = None,
    guesses: GivenWords | None = None,
    **game: Unpack[GameOptions],
) -> Turns:
    """A list of each row's `best` guess, `skill`, `luck` and `reason`. The list has the game's `score`.

    With the `answer`, or one for each board, the guesses may be bare words.
    """
    answers, guesses, spelling = own_lists(answers, guesses, language_in(game.get("language", ENGLISH)))
    rows = clues if answer is None else rows_against(answer, clues, spelling)
    return Turns(filter(None, review_of(boards_from(rows, hard, answers, guesses, **game))))


def meaning(word: str) -> Meaning | None:
    """The English word's `kind` and a short `definition`, if the dictionary has it."""
    found = parse_word(text(word, "The word"))
    return meanings_of(len(found)).get(found)


def play(
    secrets: GivenSecrets,
    *,
    opener: str | None = None,
    thorough: bool = False,
    hard: bool = False,
    answers: GivenWords | None = None,
    guesses: GivenWords | None = None,
    **game: Unpack[GameOptions],
) -> Played:
    """Play against one secret or many. Gives their guesses in `games`, and `total`, `mean` and `lost`."""
    start, games = ready_to_play(secrets, hard, answers, guesses, **game)
    ended = games_of(start, games, None if opener is None else text(opener, "The opener"), thorough)
    return Played.of(games, dict(filter(None, ended)))
