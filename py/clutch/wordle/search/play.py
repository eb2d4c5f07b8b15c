"""Whole games, played as the page would advise them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

from clutch.budget import Budget
from clutch.lexicon.lexicon import Lexicon
from clutch.wordle.candidates import candidates
from clutch.wordle.clues import constraint_of
from clutch.wordle.rules import MAX_ROWS, SOLVED, Marks, Row, Word, score
from clutch.wordle.search.advice import advise_on
from clutch.wordle.search.features import shown_by
from clutch.wordle.search.situation import Situation, situation_of


def play(
    secrets: Sequence[Word],
    lexicon: Lexicon,
    *,
    hard: bool,
    work: float,
    opener: Word | None = None,
    most_work: float = 0,
) -> Iterator[tuple[Word, list[Word]]]:
    """Each secret with its guesses, as its game ends. Games with the same marks so far share a search.

    `work` bounds the search for each move. The first move may take `most_work`, and so may one for which
    a certain win has been neither found nor ruled out.
    """

    def play_on(
        secrets: Sequence[Word], rows: tuple[Row, ...], situation: Situation | None
    ) -> Iterator[tuple[Word, list[Word]]]:
        over = len(rows) == MAX_ROWS or (rows and rows[-1].marks == SOLVED)
        if situation is None and not over:
            situation = _among_all_guesses(rows, lexicon, hard)
        if over or situation is None or not situation.has_a_word_to_show:
            yield from ((secret, [row.word for row in rows]) for secret in secrets)
            return
        guess = (
            opener
            if opener and not rows
            else _choose(situation, work if rows else max(work, most_work), most_work)
        )
        by_marks: defaultdict[Marks, list[Word]] = defaultdict(list)
        for secret in secrets:
            by_marks[score(guess, secret)].append(secret)
        outcomes = situation.outcomes(guess)
        for marks, alike in by_marks.items():
            row = Row(guess, marks)
            yield from play_on(alike, (*rows, row), outcomes.get(shown_by(row)))

    return play_on(secrets, (), situation_of(list(lexicon.weights), (), lexicon, hard, MAX_ROWS))


def _choose(situation: Situation, work: float, most_work: float) -> Word:
    if len(situation.group) == 1:
        return situation.table.words[situation.group[0]]
    for advice in filter(None, advise_on(situation, Budget(work))):
        if advice.proven:
            break
    if work < most_work and advice.options[0].worst is None and not advice.no_certain_win:
        return _choose(situation, most_work, most_work)
    return advice.guess


def _among_all_guesses(rows: tuple[Row, ...], lexicon: Lexicon, hard: bool) -> Situation:
    """The secret is not among the answers, but it may be a word that can be guessed."""
    wider = _guesses_as_answers(lexicon)
    return situation_of(candidates(constraint_of(rows), wider), rows, wider, hard, MAX_ROWS - len(rows))


@lru_cache(maxsize=1)
def _guesses_as_answers(lexicon: Lexicon) -> Lexicon:
    return Lexicon.equally_likely(lexicon.guesses)
