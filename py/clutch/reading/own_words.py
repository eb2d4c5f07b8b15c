"""A player's own list or past answers, suited to the game that is open."""

from datetime import date
from typing import Literal, NamedTuple

from clutch.languages import why_longer
from clutch.reading.text.own_list import read_word_list
from clutch.reading.text.past.answers import PastList, read_past
from clutch.reading.text.plain import MOST_BYTES, decoded_with_notes
from clutch.wordle.game import as_played, length_for, of_length
from clutch.wordle.variant import Variant, WordList


class OwnList(NamedTuple):
    words: WordList
    length: int
    notes: tuple[str, ...]


def own_list_in(source: str | bytes, role: Literal["answers", "guesses"], variant: Variant) -> OwnList:
    """The list's words of the game's length or, if it has only another, of that.

    A list of guesses is taken for all that the game accepts.
    """
    other = variant.guesses if role == "answers" else variant.answers
    found, notes = read_word_list(source, role, variant.alphabet if other else "")
    length, language = variant.length, variant.language
    if length not in map(len, as_played(found, language).words):
        length = length_for((), found, language=language)
    game = Variant(length, language=language).checked()
    kept, more = of_length(found._replace(whole=role == "guesses"), game, role)
    game._replace(answers=kept).checked()
    return OwnList(kept, length, (*notes, *more))


def past_answers_in(source: str | bytes, variant: Variant, today: date) -> PastList:
    text, notes = decoded_with_notes(source, MOST_BYTES)
    found = read_past(variant.spelled(text), variant.length, today)
    why = why_longer(text, variant.language).strip() if found.notes else ""
    return found._replace(notes=tuple(filter(None, (*found.notes, why, *notes))))
