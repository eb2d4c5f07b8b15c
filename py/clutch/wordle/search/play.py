"""Whole games, played as the page would advise them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from clutch.budget import Budget, Pausing, Stream
from clutch.letters import Word
from clutch.lexicon.lexicon import Lexicon
from clutch.wordle.position import Position
from clutch.wordle.rules import Marks, Row, is_solved, score
from clutch.wordle.search.advice import PAGE_WORK, THOROUGH_MOST_WORK, THOROUGH_WORK, advise
from clutch.wordle.search.results import Advice
from clutch.wordle.search.situation import Situation, situation_of


class Played(NamedTuple):
    games: dict[Word, list[Word]]
    """Each game's guesses, by its secret. The secrets of several boards are joined with spaces."""
    total: int
    mean: float
    lost: list[Word]

    @classmethod
    def of(
        cls, secrets: Sequence[tuple[Word, ...]], games: Mapping[tuple[Word, ...], list[Word]]
    ) -> "Played":
        total = sum(map(len, games.values()))
        lost = [" ".join(each) for each in secrets if not set(each) <= set(games[each])]
        return cls({" ".join(each): games[each] for each in secrets}, total, total / len(games), lost)


def games_on_one_board(
    start: Position, secrets: Sequence[str], opener: str | None, thorough: bool
) -> Stream[tuple[Word, list[Word]]]:
    """Each secret with its guesses, as its game ends. Games with the same marks so far share a search."""
    first = None if opener is None else start.guess(opener)
    work, most_work = (THOROUGH_WORK, THOROUGH_MOST_WORK) if thorough else (PAGE_WORK, PAGE_WORK)

    def play_on(
        secrets: Sequence[Word], rows: tuple[Row, ...], situation: Situation
    ) -> Stream[tuple[Word, list[Word]]]:
        over = not situation.left or is_solved(rows[-1:])
        if not (over or situation.group):
            # The secret is not among the answers, but it may be a word that can be guessed.
            any_word = guesses_as_answers(start.lexicon)
            situation = situation_of(Position(start.variant, start.rows + rows, lexicon=any_word))
        if over or not situation.group:
            yield from ((secret, [row.word for row in rows]) for secret in secrets)
            return
        guess = (not rows and first) or (
            yield from _choose(situation, work if rows else most_work, most_work)
        )
        by_marks: defaultdict[Marks, list[Word]] = defaultdict(list)
        for secret in secrets:
            by_marks[score(guess, secret)].append(secret)
        parts = situation.parts(guess)
        for marks, alike in by_marks.items():
            row = Row(guess, marks)
            yield from play_on(alike, (*rows, row), situation.after(row, parts))

    return play_on(list(dict.fromkeys(map(start.guess, secrets))), (), situation_of(start))


def _choose(situation: Situation, work: float, most_work: float) -> Pausing[Word]:
    """A move may take `most_work` while it is in doubt whether any candidate must be lost."""
    # A hidden word is played only once nothing else fits, as the player would have to.
    if len(situation.group) == 1 or not situation.has_a_word_to_show:
        return situation.table.words[situation.group[0]]
    advice = yield from settled(advise(situation, Budget(work), lead_only=True))
    if work < most_work and advice.options[0].worst is None and not (advice.no_certain_win or advice.proven):
        return (yield from _choose(situation, most_work, most_work))
    return advice.guess


def settled(stream: Stream[Advice]) -> Pausing[Advice]:
    """The first advice that is proven, or else the last. What follows a proof cannot change the guess."""
    for news in stream:
        if news is None:
            yield None
        elif (advice := news).proven:
            break
    return advice


@lru_cache(maxsize=1)
def guesses_as_answers(lexicon: Lexicon) -> Lexicon:
    weights = dict.fromkeys(sorted({*lexicon.guesses, *lexicon.hidden}), 1.0)
    return Lexicon(weights, lexicon.guesses, hidden=lexicon.hidden, alphabet=lexicon.alphabet)
