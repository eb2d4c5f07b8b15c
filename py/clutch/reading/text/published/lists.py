"""The lists of a file that has several, and which of them are wanted."""

import re
from typing import Literal, NamedTuple, TypeAlias

from clutch.phrases import listed, quoted
from clutch.reading.reading import Reading

Role: TypeAlias = Literal["answers", "guesses", "words"]
"""What a list is read for. `words` are for no stated use, or for Guess the Word."""

_ANSWERS = re.compile(r"answer|solu[tcç]|target|secret|resp[uo]|l[öo]e?sung|r[ée]ponse")
_NOT_ONLY_ANSWERS = re.compile(r"(?<![a-z])no[nt]|guess(?:es|able)|past|previous|used")
_OF_WORDS = re.compile(rf"{_ANSWERS.pattern}|word|guess|dict|valid|allow")
_OF_WEIGHTS = re.compile(r"freq|weight|count|prob")
_UNWANTED = re.compile(r"bann|b[al][a-z]{0,3}_?list|bad_?word|exclu|forbid|invalid|offens|profan|stop_?word")
_MOST_SETTINGS = 12


class NamedList(NamedTuple):
    path: tuple[str, ...]
    """Its name, after those of whatever holds it."""
    reading: Reading
    are_keys: bool = False

    def is_named(self, pattern: re.Pattern[str]) -> bool:
        return any(map(pattern.search, self.path))


def wanted_from(lists: list[NamedList], role: Role) -> Reading:
    """The lists that are named as answers, unless guesses are wanted; else all. Notes name each."""
    if len(lists) == 1:
        return lists[0].reading
    longest = max(len(each.reading.words) for each in lists)
    are_named = any(each.is_named(_OF_WORDS) and not each.are_keys for each in lists)
    kept = [each for each in lists if not _is_aside(each, longest, are_named)] or lists
    if role != "guesses":
        answers = [each for each in kept if each.is_named(_ANSWERS) and not each.is_named(_NOT_ONLY_ANSWERS)]
        kept = answers or kept
    taken, left_out = _names(lists, kept)
    notes = [note for each in kept for note in each.reading.notes]
    notes.append(
        f"{'Joined' if len(kept) > 1 else 'Took'} {taken}{left_out and ', and left out ' + left_out}."
    )
    words = tuple(dict.fromkeys(word for each in kept for word in each.reading.words))
    weights = {word: weight for each in lists for word, weight in _weighed(each.reading)}
    if weights.keys() >= set(words):
        if not any(each.reading.weights for each in kept):
            notes.append("Took the number that the file gives each word for its weight.")
        return Reading(words=words, weights=tuple(map(weights.__getitem__, words))).noting(*_once(notes))
    if any(each.reading.weights for each in kept):
        notes.append("Left out the weights, as only some of the words have one.")
    return Reading(words=words).noting(*_once(notes))


def _is_aside(each: NamedList, longest: int, are_named: bool) -> bool:
    """Code has other lists too: its settings, its colours and the keys of its keyboard."""
    words, name = each.reading.words, "".join(each.path[-1:])
    if each.is_named(_UNWANTED) or 2 * sum(len(word) > 1 and word.isalpha() for word in words) < len(words):
        return True
    if each.are_keys and _OF_WEIGHTS.search(name):
        return are_named
    is_of_words = _OF_WORDS.search(name) or name.isdigit() or (each.is_named(_OF_WORDS) and not each.are_keys)
    is_odd = len(words) <= _MOST_SETTINGS and (each.are_keys or len(set(map(len, words))) > 1)
    return is_odd and not is_of_words and (are_named or longest > _MOST_SETTINGS * len(words))


def _names(lists: list[NamedList], kept: list[NamedList]) -> tuple[str, str]:
    """Of the lists that are kept, and of the rest."""
    are_kept = set(map(id, kept))
    names: tuple[list[str], list[str]] = [], []
    for number, each in enumerate(lists, 1):
        names[id(each) not in are_kept].append(quoted(each.path[-1]) if each.path else f"no. {number}")
    taken, left_out = (f"the list{'s' * (len(each) > 1)} {listed(dict.fromkeys(each))}" for each in names)
    return taken, left_out if names[1] else ""


def _weighed(reading: Reading) -> "zip[tuple[str, float]]":
    return zip(reading.words, reading.weights, strict=False)


def _once(notes: list[str]) -> list[str]:
    """A file of many small tables would say the same of each."""
    distinct = list(dict.fromkeys(notes))
    return distinct[:-2][:_MOST_SETTINGS] + distinct[-2:]
