"""Whole games, played as the page would advise them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from clutch.budget import Budget, Pausing, Stream
from clutch.errors import InputError
from clutch.letters import Word
from clutch.lexicon.lexicon import Lexicon
from clutch.phrases import counted
from clutch.wordle.position import Boards
from clutch.wordle.rules import Row, rows_on_boards, score, wins
from clutch.wordle.search.advice import THOROUGH_MOST_WORK, THOROUGH_WORK, advise, page_work
from clutch.wordle.search.boards.situations import Situations, can_be_advised, lone_words, situations_of
from clutch.wordle.search.results import Advice

Secrets: TypeAlias = tuple[Word, ...]
"""One for each board of a game."""


class Played(NamedTuple):
    games: dict[Word, list[Word]]
    """Each game's guesses, by its secret. The secrets of several boards are joined with spaces."""
    total: int
    mean: float
    lost: list[Word]

    @classmethod
    def of(cls, secrets: Sequence[Secrets], games: Mapping[Secrets, list[Word]]) -> "Played":
        total = sum(map(len, games.values()))
        lost = [" ".join(each) for each in secrets if not set(each) <= set(games[each])]
        return cls({" ".join(each): games[each] for each in secrets}, total, total / len(games), lost)


def games_of(
    start: Boards, games: Sequence[Secrets], opener: str | None = None, *, thorough: bool = False
) -> Stream[tuple[Secrets, list[Word]]]:
    """Each game's secrets with its guesses after the rows of `start`, as it ends.

    Games with the same marks so far share a search.
    """
    checked, count = start.positions[0].guess, len(start.positions)
    for secrets in games:
        if len(secrets) != count:
            raise InputError(f"A game of {counted(count, 'board')} has as many secrets, not {len(secrets)}.")
    first = None if opener is None else checked(opener)
    variant = start.variant._replace(boards=count)
    if thorough and count == 1 and variant.answers and variant.guesses:
        # This measures the least that two lists allow, and the published optima need some hidden words.
        start = Boards.of_rows(variant, start.rows, start.lexicon.with_nothing_hidden())

    def play_on(
        games: list[Secrets], guesses: list[Word], situations: Situations
    ) -> Stream[tuple[Secrets, list[Word]]]:
        is_over = not situations or len(guesses) == start.left
        if not (is_over or all(each.group for each in situations.values())):
            # A secret is not among the answers, but it may be a word that can be guessed.
            rows = rows_on_boards([*(row.word for row in start.rows), *guesses], games[0])
            situations = situations_of(Boards.of_rows(variant, rows, _guesses_as_answers(start.lexicon)))
        if is_over or not all(each.group for each in situations.values()):
            yield from ((secrets, list(guesses)) for secrets in games)
            return
        limits = _work_limits(len(situations), is_first=not guesses, thorough=thorough)
        guess = (not guesses and first) or (yield from _choose(situations, limits))
        by_marks: defaultdict[tuple[Row, ...], list[Secrets]] = defaultdict(list)
        for secrets in games:
            rows = tuple(Row(guess, score(guess, secrets[number - 1])) for number in situations)
            by_marks[rows].append(secrets)
        parts = {number: each.parts(guess) for number, each in situations.items()}
        for rows, alike in by_marks.items():
            following = {
                number: each.after(row, parts[number])
                for (number, each), row in zip(situations.items(), rows, strict=True)
                if not wins(row.marks)
            }
            yield None
            yield from play_on(alike, [*guesses, guess], following)

    return play_on(list(dict.fromkeys(tuple(map(checked, each)) for each in games)), [], situations_of(start))


def _work_limits(unsolved: int, *, is_first: bool, thorough: bool) -> list[int]:
    """The work for a move, and then for another search if it is in doubt whether any word must be lost."""
    if not thorough:
        return [page_work(unsolved)]
    if unsolved > 1:
        return [THOROUGH_WORK]
    return [THOROUGH_MOST_WORK] if is_first else [THOROUGH_WORK, THOROUGH_MOST_WORK]


def _choose(situations: Situations, limits: list[int]) -> Pausing[Word]:
    first = next(iter(situations.values()))
    if not can_be_advised(situations):  # Only hidden words fit, and the player would have to play them.
        return first.table.words[first.group[0]]
    if lone := lone_words(situations):
        return first.table.words[lone[0]]
    for work in limits:
        advice = yield from _settled(advise(situations, Budget(work), lead_only=True))
        if advice.options[0].worst or advice.no_certain_win or advice.proven:
            break
    return advice.guess


def _settled(stream: Stream[Advice]) -> Pausing[Advice]:
    """The first advice that is proven, or else the last. What follows a proof cannot change the guess."""
    for news in stream:
        if news is None:
            yield None
        elif (advice := news).proven:
            break
    return advice


@lru_cache(maxsize=1)
def _guesses_as_answers(lexicon: Lexicon) -> Lexicon:
    weights = dict.fromkeys(sorted({*lexicon.guesses, *lexicon.hidden}), 1.0)
    return Lexicon(weights, lexicon.guesses, hidden=lexicon.hidden, alphabet=lexicon.alphabet)
