"""The game that a programmer's arguments name. The command names its games through this too."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import TypeAlias, TypedDict, cast

from clutch.errors import InputError
from clutch.languages import ENGLISH
from clutch.letters import ALPHABET_SHOWN, Word
from clutch.phrases import listed
from clutch.public.arguments import (
    FILE_NAME,
    GivenWords,
    Tell,
    flag,
    items,
    language_in,
    text,
    warn,
    whole,
    word_list,
)
from clutch.public.clues import GivenClues, clues_in
from clutch.reading.reading import Reading
from clutch.wordle.clues import Clues, KnownLetters
from clutch.wordle.game import Game, as_played, length_for, of_length, spelling_for, with_lists
from clutch.wordle.position import Boards, boards_of
from clutch.wordle.rules import BETWEEN_BOARDS
from clutch.wordle.variant import Variant, WordList, usual_tries

GivenSecrets: TypeAlias = GivenWords | Iterable[Iterable[str]]

_KNOWN_LETTERS = {"green", "yellow", "grey", "gray", "unguessed"}


class GameOptions(TypedDict, total=False):
    hard: bool
    answers: GivenWords | None
    guesses: GivenWords | None
    length: int | None
    tries: int | None
    language: str
    boards: int | None
    board: int | None
    left: int | None
    past: GivenWords | None
    refused: Iterable[str]
    familiar: bool | None


def boards_from(
    clues: GivenClues, options: GameOptions, tell: Tell = warn, secrets: WordList | None = None
) -> Boards:
    """With a `board`, just that one."""
    if unknown := options.keys() - GameOptions.__annotations__:
        known = listed(GameOptions.__annotations__, most=20)
        advice = " Give the result of known_letters as the clues." * bool(unknown & _KNOWN_LETTERS)
        raise TypeError(f"There is no argument {min(unknown)}. A game takes {known}.{advice}")

    def number(name: str) -> int | None:
        return None if (value := options.get(name)) is None else whole(value, name)

    hard, tries = flag(options.get("hard"), "hard"), number("tries")
    if isinstance(clues, Reading):
        hard, tries = hard or clues.hard, clues.tries if tries is None else tries
    own_answers, own_guesses, spelling = own_lists(options, tell)
    given, length, count = clues_in(clues, spelling), number("length"), number("boards")
    if length is None:
        length = length_for(given, own_answers, secrets, own_guesses, language=spelling.language)
    count = _boards_marked(given) if count is None else count
    tries = usual_tries(count) if tries is None else tries
    variant = Variant(length, tries, count, hard=hard, language=spelling.language)
    variant, notes = with_lists(variant, own_answers, own_guesses)
    ALPHABET_SHOWN.set(variant.alphabet)
    tell(*notes)
    familiar, past = options.get("familiar"), options.get("past")
    variant = variant._replace(
        familiar=not variant.has_own_words if familiar is None else flag(familiar, "familiar"),
        refused=_refused(options.get("refused", ()), variant),
        past=None if past is None else _past(past, variant, tell),
    )
    game = Game(variant, known=(given,)) if isinstance(given, KnownLetters) else Game(variant, given)
    boards, chosen = boards_of(game._replace(left=number("left"))), number("board")
    if chosen is None:
        return boards
    position = boards.board(chosen)
    return Boards(boards.variant, position.rows, (position,))


def own_lists(options: GameOptions, tell: Tell = warn) -> tuple[WordList | None, WordList | None, Variant]:
    """The answers, the guesses, and how a game on them spells words, which bears on all the other options."""
    for name in ("answers", "guesses", "past"):
        if isinstance(given := options.get(name), str) and FILE_NAME.fullmatch(given):
            raise InputError(f"A string is read as words. To read a file, pass {name}=Path({given!r}).")
    answers, guesses = options.get("answers"), options.get("guesses")
    language = language_in(options.get("language", ENGLISH))
    answers = None if answers is None else word_list(answers, "answers", tell=tell)
    if guesses is not None:
        guesses = word_list(guesses, "guesses", spelling_for(language, answers), tell)
    return answers, guesses, spelling_for(language, answers, guesses)


def ready_to_play(
    secrets: GivenSecrets, options: GameOptions, tell: Tell = warn
) -> tuple[Boards, list[tuple[Word, ...]]]:
    """The empty boards, and each game's secrets."""
    if options.get("board") is not None:
        raise InputError("A game is played on all its boards, so no board can be chosen.")
    options["answers"], options["guesses"], spelling = own_lists(options, tell)
    count = options.get("boards")
    if count is not None and Variant(boards=whole(count, "boards")).checked().boards > 1:
        games = _games_of_several(secrets, count, spelling)
        words = WordList(tuple(word for game in games for word in game))
        return boards_from((), options, tell, words), list(dict.fromkeys(games))
    words = word_list(cast(GivenWords, secrets), "secrets", spelling, tell)
    start = boards_from((), options, tell, words)
    kept, notes = of_length(words, start.variant, "secrets")
    tell(*notes)
    return start, [(word,) for word in dict.fromkeys(kept.words)]


def _boards_marked(clues: Clues) -> int:
    return 1 if isinstance(clues, KnownLetters) or not clues else clues[0].marks.count(BETWEEN_BOARDS) + 1


def _refused(given: Iterable[str], variant: Variant) -> tuple[Word, ...]:
    words = as_played(word_list(given, "refused", variant), variant.language).words
    for word in words:
        variant.check_word(word, f"The refused word {variant.capitals(word)}")
    return words


def _games_of_several(given: object, boards: int, spelling: Variant) -> list[tuple[Word, ...]]:
    """A game is a line of a file or a string, or an item of a list."""
    from clutch.reading.files import file_bytes
    from clutch.reading.text.games import read_games
    from clutch.reading.text.plain import MOST_BYTES, decoded

    if isinstance(given, PathLike):
        given = file_bytes(Path(given), MOST_BYTES)
    if isinstance(given, bytes):
        given = decoded(given)
    if not isinstance(given, str):
        games = (items(each, "A game", "its secrets") for each in items(given, "secrets", "a list of games"))
        given = "\n".join(" ".join(text(word, "A secret") for word in game) for game in games)
    return read_games(spelling.spelled(given), boards)


def _past(given: GivenWords, variant: Variant, tell: Tell) -> WordList | None:
    from clutch.reading.files import file_bytes, past_in
    from clutch.reading.text.plain import MOST_BYTES

    if isinstance(given, PathLike):
        return past_in(file_bytes(Path(given), MOST_BYTES), str(given), variant, tell)
    if isinstance(given, str | bytes):
        data = given.encode(errors="replace") if isinstance(given, str) else given
        return past_in(data, "the past answers", variant, tell)
    found = word_list(given, "past", variant)
    if not found.words:
        return None
    kept, notes = of_length(WordList(found.words), variant, "past answers")
    tell(*notes)
    return kept
