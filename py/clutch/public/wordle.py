"""Wordle. Any of `GameOptions` chooses the game."""

from collections.abc import Callable, Iterable
from contextvars import copy_context
from functools import wraps
from typing import NamedTuple, ParamSpec, TypeVar, Unpack

from clutch.budget import final, finished
from clutch.errors import InputError, WrongGameError
from clutch.letters import shows_dotless_i, with_dotless_i
from clutch.lexicon.meanings import Meaning, meanings_of
from clutch.phrases import quoted
from clutch.public.arguments import flag, items, text, time_limit, whole
from clutch.public.clues import GivenClues, GivenLetters, answers_in, known_in, rows_against
from clutch.public.games import GameOptions, GivenSecrets, boards_from, own_lists, ready_to_play
from clutch.wordle import rules
from clutch.wordle.clues import KnownLetters
from clutch.wordle.coach.review import Review, review_of
from clutch.wordle.hints import check
from clutch.wordle.hints.ladder import Hint, ladder, spelled_out
from clutch.wordle.listing import shapes as shaping
from clutch.wordle.listing.listing import Listing
from clutch.wordle.listing.orders import listing_of
from clutch.wordle.listing.words import Candidate, fitting_words
from clutch.wordle.mending.repairs import Repair, repairs
from clutch.wordle.notation import parse_word
from clutch.wordle.search.advice import DEFAULT_SECONDS, best_within
from clutch.wordle.search.play import Played, games_of
from clutch.wordle.search.results import Option
from clutch.wordle.variant import Variant

P = ParamSpec("P")
T = TypeVar("T")


def _in_own_context(function: Callable[P, T]) -> Callable[P, T]:
    """`boards_from` sets the alphabet whose capitals the sentences use, which must not outlast the call."""
    return wraps(function)(lambda *args, **kwargs: copy_context().run(function, *args, **kwargs))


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
    grey: Iterable[str] = "",
    gray: Iterable[str] = "",
    length: int | None = None,
) -> KnownLetters:
    """Clues by letter, such as `green="_o_en", yellow="n3", grey="slat"`. Slots count from 1.

    Greens and yellows are a pattern, `"o2,e4"`, `[["O", 2], ["E", 4]]` or `{"o": 2}`, and a yellow may have
    no slot. In place of the greys, `unguessed` may give the letters not yet tried.
    """
    if grey and gray:
        raise InputError("Give grey or gray, not both.")
    if length is not None:
        length = Variant(whole(length, "length")).checked().length
    try:
        return known_in(green, yellow, unguessed, grey or gray, length)
    except WrongGameError as error:
        raise InputError(error.advising(f"pass length={error.value} to known_letters")) from None


@_in_own_context
def arrangements(
    clues: GivenClues = (),
    *,
    order: str = "alphabetical",
    sayable: bool = False,
    pencil: str | None = None,
    **game: Unpack[GameOptions],
) -> Listing:
    """Every string that fits, lazily. It has `count` and `page(offset, limit)`, and slices like a list."""
    position = boards_from(clues, game).board().consistent()
    pencil = None if pencil is None else text(pencil, "pencil")
    return listing_of(position, order, pencil, sayable=flag(sayable, "sayable"))


@_in_own_context
def shapes(clues: GivenClues = (), *, limit: int | None = None, **game: Unpack[GameOptions]) -> list[str]:
    """Each way to place the known letters, such as `_ocha`. A long word can have millions: see `limit`."""
    found = shaping.shapes(boards_from(clues, game).board().consistent().constraint)
    return found.page(0, found.count if limit is None else limit)


@_in_own_context
def words(clues: GivenClues = (), **game: Unpack[GameOptions]) -> list[Candidate]:
    """The real words that fit, likeliest first: `word`, `chance`, `obscure`, `past` and `spelling`."""
    return fitting_words(boards_from(clues, game).board().consistent()).words


@_in_own_context
def fixes(clues: GivenClues, **game: Unpack[GameOptions]) -> list[Repair]:
    """For rows that no word fits, the smallest changes that would mend them, likeliest first."""
    return finished(repairs(boards_from(clues, game).board()))


@_in_own_context
def check_guess(word: str, clues: GivenClues = (), **game: Unpack[GameOptions]) -> check.GuessCheck:
    """Whether the word `fits` every clue and is `legal` in the mode, with the `reasons` if not."""
    return check.check_guess(boards_from(clues, game).board(), text(word, "The word"))


@_in_own_context
def hints(clues: GivenClues = (), **game: Unpack[GameOptions]) -> list[Hint]:
    """Each hint's `id`, `title`, `text` and `giveaway`. Only the last names any word."""
    position = boards_from(clues, game).board()
    return [finished(spelled_out(hint, position)) for hint in finished(ladder(position))]


@_in_own_context
def best_guess(
    clues: GivenClues = (), *, seconds: float = DEFAULT_SECONDS, **game: Unpack[GameOptions]
) -> BestGuess:
    """The guess that wins soonest and most often, as far as `seconds` of search can tell."""
    found = best_within(boards_from(clues, game), time_limit(seconds))
    return BestGuess(found.guess, found.expected, proven=found.proven, guaranteed=found.guaranteed)


@_in_own_context
def ranked_guesses(
    clues: GivenClues = (), *, seconds: float = DEFAULT_SECONDS, **game: Unpack[GameOptions]
) -> list[Option]:
    """The best guess and its runners-up, each with its `word`, `expected`, `win_chance` and `reason`."""
    return list(best_within(boards_from(clues, game), time_limit(seconds)).options)


@_in_own_context
def review(
    clues: GivenClues, *, answer: str | Iterable[str] | None = None, **game: Unpack[GameOptions]
) -> Review:
    """A list of each row's `best` guess, `skill`, `luck`, `reason` and `ignored` clues.

    The list has the game's `verdict`, `score` and `luck`, and Clutch's own guesses as `clutch`.
    With the `answer`, or one for each board, the guesses may be bare words.
    """
    game["answers"], game["guesses"], spelling = own_lists(game)
    given = None if answer is None else items(answer, "answer", "a word")
    boards = boards_from(clues if given is None else rows_against(given, clues, spelling), game)
    return final(review_of(boards, answers_in(given, boards, game.get("board"))))


def meaning(word: str) -> Meaning | None:
    """The English word's `kind` and a short `definition`, if the dictionary has it."""
    found = parse_word(text(word, "The word"))
    return meanings_of(len(found)).get(found)


@_in_own_context
def play(
    secrets: GivenSecrets, *, opener: str | None = None, thorough: bool = False, **game: Unpack[GameOptions]
) -> Played:
    """Play against one secret or many. Gives their guesses in `games`, and `total`, `mean` and `lost`."""
    start, games = ready_to_play(secrets, game)
    opener = None if opener is None else text(opener, "The opener")
    ended = games_of(start, games, opener, thorough=flag(thorough, "thorough"))
    return Played.of(games, dict(filter(None, ended)))
