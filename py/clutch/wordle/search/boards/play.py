"""Whole games on several boards, played as the page would advise them."""

from collections.abc import Sequence

from clutch.budget import Budget, Pausing, Stream
from clutch.errors import InputError
from clutch.letters import Word
from clutch.phrases import counted
from clutch.wordle.position import Boards
from clutch.wordle.rules import Row, rows_on_boards, score
from clutch.wordle.search.advice import THOROUGH_WORK
from clutch.wordle.search.boards.advice import BOARDS_PAGE_WORK, advise_situations
from clutch.wordle.search.boards.situations import Situations, can_be_advised, lone_words, situations_of
from clutch.wordle.search.play import guesses_as_answers, settled


def games_on_boards(
    start: Boards, games: Sequence[tuple[Word, ...]], opener: str | None = None, thorough: bool = False
) -> Stream[tuple[tuple[Word, ...], list[Word]]]:
    """Each game's secrets with its guesses, in order."""
    checked, count = start.positions[0].guess, len(start.positions)
    for secrets in games:
        if len(secrets) != count:
            raise InputError(
                f"A game of {count} boards has {count} secrets, not {counted(len(secrets), 'secret')}."
            )
    work = THOROUGH_WORK if thorough else BOARDS_PAGE_WORK
    return _games(start, [tuple(map(checked, each)) for each in games], opener and checked(opener), work)


def _games(
    start: Boards, games: list[tuple[Word, ...]], opener: Word | None, work: int
) -> Stream[tuple[tuple[Word, ...], list[Word]]]:
    opening = situations_of(start)
    for secrets in games:
        situations = opening
        guesses: list[Word] = []
        while len(guesses) < start.left and situations and all(each.group for each in situations.values()):
            guess = (not guesses and opener) or (yield from _choose(situations, work))
            opener = opener or guess
            guesses.append(guess)
            situations = {
                number: each.after(Row(guess, score(guess, secrets[number - 1])), each.parts(guess))
                for number, each in situations.items()
                if guess != secrets[number - 1]
            }
            if not all(each.group for each in situations.values()):
                # A secret is not among the answers, but it may be a word that can be guessed.
                rows = rows_on_boards([*(row.word for row in start.rows), *guesses], secrets)
                situations = situations_of(
                    Boards.of_rows(start.variant, rows, guesses_as_answers(start.lexicon))
                )
            yield None
        yield secrets, guesses


def _choose(situations: Situations, work: int) -> Pausing[Word]:
    first = next(iter(situations.values()))
    if not can_be_advised(situations):  # Only hidden words fit, and the player would have to play them.
        return first.table.words[first.group[0]]
    if lone := lone_words(situations):
        return first.table.words[lone[0]]
    return (yield from settled(advise_situations(situations, Budget(work), lead_only=True))).guess
