"""A terminal, read into a game: follow the dump, pick out its words, then read the log and the tries left."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeAlias

from clutch.budget import Pausing
from clutch.errors import InputError
from clutch.letters import A_TO_Z
from clutch.master.rules import TERMINAL_ALLOWANCE, matches
from clutch.phrases import listed
from clutch.reading.image.terminal.addresses import AddressColumn
from clutch.reading.image.terminal.cells import SeenCharacter
from clutch.reading.image.terminal.dump import Dump, is_cut_off, whole_dump
from clutch.reading.image.terminal.log import TerminalLog, likeliest_counts, parsed_log
from clutch.reading.image.terminal.margins import is_log_cut_off, log_lines, tries_left
from clutch.reading.image.terminal.spelling import LetterOdds, SpelledWord, Speller, told_apart
from clutch.reading.image.terminal.words import (
    LoggedWord,
    found_in_dump,
    has_stray_letters,
    letter_odds,
    likeliest_length,
    spelled_words,
)
from clutch.reading.reading import Reading

ProgressReport: TypeAlias = Callable[[float], object]
"""Hears what share of a terminal has been read."""

ADVICE = (
    "Face the screen, fill the picture with its text, hold still until it is sharp, and keep glare off it."
)
UNREADABLE = f"That looks like a Fallout terminal, but its words could not be read. {ADVICE}"
_PLAINLY_JUNK = -5.0


def read_terminal(addresses: AddressColumn, report: ProgressReport) -> Pausing[Reading]:
    report(0.1)
    dump = yield from whole_dump(addresses)
    cells, lit, speller = yield from _read_cells(dump, report)
    log = parsed_log((yield from log_lines(dump)), speller.length)
    report(0.85)
    in_the_log = []
    for line in filter(None, [*(each.word for each in log.tries), log.opened_by, log.prompt]):
        odds = list(map(letter_odds, line))
        in_the_log.append(found_in_dump(cells, odds, lit if line is log.prompt else None))
        yield None
    words = told_apart((yield from spelled_words(cells, speller)))
    if not any(word.sure for word in words.values()):
        raise InputError(UNREADABLE)
    logged = [_word_of(logged, words, speller) for logged in in_the_log]
    in_the_dump = {each.word for each in words.values()}
    more = [each for each in logged if each.word not in in_the_dump]
    reading = _with_log(_listed([*words.values(), *dict.fromkeys(more)]), log, logged)
    if (left := (yield from tries_left(dump))) is not None:
        reading = reading._replace(allowed=len(reading.clues) + left)
    return reading.noting(*_losses(dump, log, reading.allowed, has_strays=has_stray_letters(cells, words)))


def _losses(dump: Dump, log: TerminalLog, allowed: int | None, *, has_strays: bool) -> Iterator[str]:
    if allowed is None:
        yield "The tries left could not be seen, so check them."
    if is_cut_off(dump):
        yield "Part of the terminal is out of the picture, so words may be missing."
    elif has_strays:
        yield "Some letters made no whole word, so one may be missing."
    if is_log_cut_off(dump):
        yield "The log is out of the picture, so add any tries yourself."
    elif not log.whole:
        yield "A try in the log could not be read, so add it yourself."
    elif allowed is not None and allowed < TERMINAL_ALLOWANCE and not log.opened_by:
        yield "More tries are spent than were read in the log, so add any that are missing."


def _read_cells(dump: Dump, report: ProgressReport) -> Pausing[tuple[list[LetterOdds], set[int], Speller]]:
    """Every cell once, to learn the surface, and then with care those that may be letters."""
    places, looks = dump.places(), list[SeenCharacter]()
    for place in places:
        looks.append(dump.surface.follow(*place))
        report(0.2 + 0.3 * len(looks) / len(places))
        yield None
    # Past the picture's edge its last pixels are drawn out into stripes, which look like letters.
    cells: list[LetterOdds] = [
        letter_odds(seen) if dump.surface.shows(*place) else [_PLAINLY_JUNK] * len(A_TO_Z)
        for place, seen in zip(places, looks, strict=True)
    ]
    # The page may have to fetch these words and start again, so they are asked for early.
    speller = Speller(_length_in(cells))
    for index, place in enumerate(places):
        if max(cells[index]) > _PLAINLY_JUNK:
            cells[index] = letter_odds(dump.surface.look_closely(*place))
            report(0.5 + 0.25 * index / len(places))
            yield None
    length = _length_in(cells)
    lit = {index for index, seen in enumerate(looks) if seen.highlighted}
    return cells, lit, speller if length == speller.length else Speller(length)


def _length_in(cells: list[LetterOdds]) -> int:
    if length := likeliest_length(cells):
        return length
    raise InputError(UNREADABLE)


def _word_of(logged: LoggedWord, words: dict[int, SpelledWord], speller: Speller) -> SpelledWord:
    """It is sure if there is no doubt which of the dump's words it is."""
    if logged.start in words:
        return words[logged.start]._replace(sure=logged.sure)
    return speller.spelled(logged.cells)._replace(sure=False)


def _listed(spellings: list[SpelledWord]) -> Reading:
    words = [each.word for each in spellings]
    twice = [word for word in words if words.count(word) > 1]
    unsure = [each.word for each in spellings if not each.sure or each.word in twice]
    reading = Reading(words=_once(words), unsure=_once(unsure), is_terminal=True)
    if unsure:
        reading = reading.noting(f"Check {_named(unsure)}: not every letter was clear.")
    if twice:
        reading = reading.noting(
            f"Two words were read as {_named(twice)}, so one is missing. Add it to the list."
        )
    if 2 * len(unsure) > len(words):
        reading = reading.noting(f"A better picture would help. {ADVICE}")
    return reading


def _with_log(reading: Reading, log: TerminalLog, logged: list[SpelledWord]) -> Reading:
    """`logged` has the word of each try, and then the one that opened the terminal."""
    tried = [each.word for each in logged[: len(log.tries)]]
    tries = [(word, each.counts) for word, each in zip(tried, log.tries, strict=True)]
    counts = likeliest_counts(tries, reading.words)
    clues = tuple((word, count) for word, (count, _) in zip(tried, counts, strict=True))
    pairs = zip(logged, counts, strict=False)
    if doubtful := [each.word for each, (_, sure) in pairs if not (sure and each.sure)]:
        reading = reading.noting(f"Check the try of {_named(doubtful)} against the log.")
    elif not any(all(matches(word, secret) == count for word, count in clues) for secret in reading.words):
        reading = reading.noting("No word fits the tries, so check the words and the numbers.")
    if log.opened_by:
        password = logged[len(tried)].word
        note = f"The terminal is already open: {password.upper()} was right."
        reading = reading._replace(opened_by=password).noting(note)
    return reading._replace(clues=clues)


def _once(words: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(words))


def _named(words: Iterable[str]) -> str:
    return listed(word.upper() for word in _once(words))
