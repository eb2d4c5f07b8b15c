"""The lists of a file that has several, and which of them are wanted."""

import re
from typing import Literal, NamedTuple, TypeAlias

from clutch.phrases import listed, quoted
from clutch.reading.reading import Reading

Role: TypeAlias = Literal["answers", "guesses", "words"]
"""What a list is read for. `words` are for no stated use, or for Guess the Word."""

_ANSWERS = re.compile(r"answer|solu[tcç]|target|secret|resp[uo]|l[öo]e?sung|r[ée]ponse")
_NOT_ONLY_ANSWERS = re.compile(r"(?<![a-z])no[nt]|guess(?:es|able)|past|previous|used")
_NAMES_WORDS = re.compile(rf"{_ANSWERS.pattern}|word|guess|dict|valid|allow")
_UNWANTED = re.compile(r"bann|b[al][a-z]{0,3}_?list|bad_?word|exclu|forbid|invalid|offens|profan|stop_?word")
_MOST_SETTINGS = 12
_MOST_NOTES = 12


class NamedList(NamedTuple):
    path: tuple[str, ...]
    """Its name, after those of whatever holds it. Any of them may be empty."""
    reading: Reading
    are_keys: bool = False

    def is_named(self, pattern: re.Pattern[str]) -> bool:
        return any(map(pattern.search, self.path))


def wanted_from(lists: list[NamedList], role: Role) -> Reading:
    """The lists that are named as answers, unless guesses are wanted; else all. Notes name each."""
    if len(lists) == 1:
        return lists[0].reading
    longest = max(len(each.reading.words) for each in lists)
    are_named = any(each.is_named(_NAMES_WORDS) for each in lists)
    kept = [each for each in lists if not _is_aside(each, longest, are_named=are_named)] or lists
    if role != "guesses":
        answers = [each for each in kept if each.is_named(_ANSWERS) and not each.is_named(_NOT_ONLY_ANSWERS)]
        kept = answers or kept
    names = {
        id(each): quoted(each.path[-1]) if each.path[-1] else f"no. {at}" for at, each in enumerate(lists, 1)
    }
    taken = _named([names.pop(id(each)) for each in kept])
    left_out = f", and left out {_named(list(names.values()))}" if names else ""
    # A file of many small tables would say the same of each.
    notes = list(dict.fromkeys(note for each in kept for note in each.reading.notes))[:_MOST_NOTES]
    notes.append(f"{'Joined' if len(kept) > 1 else 'Took'} {taken}{left_out}.")
    words = tuple(dict.fromkeys(word for each in kept for word in each.reading.words))
    weights = dict(pair for _, each, _ in kept for pair in zip(each.words, each.weights, strict=False))
    if 0 < len(weights) < len(words):
        weights = {}
        notes.append("Left out the weights, as only some of the words have one.")
    return Reading(words=words, weights=tuple(map(weights.__getitem__, weights and words))).noting(*notes)


def _is_aside(each: NamedList, longest: int, *, are_named: bool) -> bool:
    """Code has other lists too: its settings, its colours and the keys of its keyboard."""
    words = each.reading.words
    if each.is_named(_UNWANTED) or 2 * sum(len(word) > 1 and word.isalpha() for word in words) < len(words):
        return True
    is_odd = len(words) <= _MOST_SETTINGS and len(set(map(len, words))) > 1
    is_minor = are_named or longest > _MOST_SETTINGS * len(words)
    return (is_odd or each.are_keys) and not each.is_named(_NAMES_WORDS) and is_minor


def _named(names: list[str]) -> str:
    return f"the list{'s' * (len(names) > 1)} {listed(dict.fromkeys(names))}"
