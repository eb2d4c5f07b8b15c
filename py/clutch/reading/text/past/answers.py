"""Past answers as fan sites give them. Any word left out may be today's answer, so no message quotes one."""

from datetime import date
from typing import NamedTuple

from clutch.errors import InputError
from clutch.letters import Word, lowered
from clutch.phrases import counted
from clutch.reading.text.past.days import days_of
from clutch.reading.text.past.entries import entries_in


class PastList(NamedTuple):
    words: tuple[Word, ...]
    """Each once, in the order given."""
    newest: str | None
    """The ISO date of the latest answer kept, if the text tells."""
    notes: tuple[str, ...]


def read_past(text: str, length: int, today: date) -> PastList:
    """The answers of that length from before `today`."""
    entries, left_out = entries_in(text, length, today)
    days, is_clear, assumed = days_of(entries, length, today)
    dated = [(lowered(entry["word"]), day) for entry, day in zip(entries, days, strict=True)]
    past = [(day, word) for word, day in dated if day and day < today]
    # An alphabetical list on the same page repeats today's answer without its date.
    withheld = {word for word, day in dated if day and day >= today} - {word for _, word in past}
    words = tuple(dict.fromkeys(word for word, _ in dated if word not in withheld))
    if not words:
        raise InputError("Every answer in the list is for today or later, so none is a past answer.")
    spoilers = f"Left out {counted(len(withheld), 'answer')} for today or later." if withheld else ""
    newest = max(past)[0].isoformat() if past and is_clear else None
    return PastList(words, newest, tuple(filter(None, (spoilers, *left_out, assumed))))
