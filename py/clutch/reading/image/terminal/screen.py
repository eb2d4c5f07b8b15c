"""A terminal, read into a game: follow the dump, pick out its words, then read the log and the tries left."""

from collections.abc import Callable, Iterable

from clutch.budget import Pausing
from clutch.errors import InputError
from clutch.master.rules import matches
from clutch.phrases import listed
from clutch.reading.image.terminal.dump import Dump, is_cut_off, whole_dump
from clutch.reading.image.terminal.log import TerminalLog, parsed_log, settled_counts
from clutch.reading.image.terminal.margins import log_lines, tries_left
from clutch.reading.image.terminal.spelling import LetterOdds, Speller
from clutch.reading.image.terminal.words import (
    HiddenWord,
    has_stray_letters,
    hidden_words,
    letter_odds,
    likeliest_length,
    with_echo,
)
from clutch.reading.reading import Reading

ADVICE = (
    "Face the screen, fill the picture with its text, hold still until it is sharp, and keep glare off it."
)
UNREADABLE = f"That looks like a Fallout terminal, but its words could not be read. {ADVICE}"
_PLAINLY_JUNK = -5.0


def read_terminal(found: Dump, report: Callable[[float], object]) -> Pausing[Reading]:
    """`report` hears what share of the work is done."""
    report(0.1)
    dump = yield from whole_dump(found)
    places, cells = dump.places(), list[LetterOdds]()
    for place in places:
        cells.append(letter_odds(dump.surface.follow(*place)))
        report(0.2 + 0.3 * len(cells) / len(places))
        yield None
    length = likeliest_length(cells)
    if length is None:
        raise InputError(UNREADABLE)
    speller = Speller(length)  # The page may have to fetch these words and start again, so ask early.
    for index, place in enumerate(places):
        if max(cells[index]) > _PLAINLY_JUNK:
            cells[index] = letter_odds(dump.surface.stare(*place))
            report(0.5 + 0.3 * index / len(places))
            yield None
    if (better := likeliest_length(cells) or length) != length:
        speller = Speller(better)
    words = yield from hidden_words(cells, speller)
    report(0.85)
    if not any(word.spelling.sure for word in words):
        raise InputError(UNREADABLE)
    reading = _game(words, parsed_log((yield from log_lines(dump)), speller.length), speller)
    if (left := (yield from tries_left(dump))) is None:
        reading = reading.noting("The tries left could not be seen, so check them.")
    else:
        reading = reading._replace(allowed=len(reading.clues) + left)
    if is_cut_off(dump):
        return reading.noting("Part of the terminal is out of the picture, so words may be missing.")
    if has_stray_letters(cells, words):
        return reading.noting("Some letters made no whole word, so one may be missing.")
    return reading


def _game(words: list[HiddenWord], log: TerminalLog, speller: Speller) -> Reading:
    indices = []
    for echo in filter(None, [*(each.word for each in log.tries), log.opened_by, log.prompt]):
        words, index = with_echo(words, [letter_odds(seen) for seen in echo], speller)
        indices.append(index)
    spelled = [word.spelling.word for word in words]
    tries = [(spelled[index], each.counts) for index, each in zip(indices, log.tries, strict=False)]
    counts = list(zip((word for word, _ in tries), settled_counts(tries, spelled), strict=True))
    # No terminal has a word twice, so one of the two was misread.
    unsure = [
        word for word, _, sure in (each.spelling for each in words) if not sure or spelled.count(word) > 1
    ]
    clues = tuple((word, count) for word, (count, _) in counts)
    reading = Reading(words=_once(spelled), unsure=_once(unsure), clues=clues)
    if unsure:
        reading = reading.noting(f"Check {_named(unsure)}: not every letter was clear.")
    if 2 * len(unsure) > len(spelled):
        reading = reading.noting(f"A better picture would help. {ADVICE}")
    if doubtful := [word for word, (_, sure) in counts if not sure]:
        reading = reading.noting(f"Check the number for {_named(doubtful)}.")
    elif not any(all(matches(word, secret) == count for word, count in clues) for secret in spelled):
        reading = reading.noting("No word fits the tries, so check the words and the numbers.")
    if not log.whole:
        reading = reading.noting("A try in the log could not be read, so add it yourself.")
    if log.opened_by:
        reading = reading.noting(
            f"The terminal is already open: {spelled[indices[len(tries)]].upper()} was right."
        )
    return reading


def _once(words: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(words))


def _named(words: Iterable[str]) -> str:
    return listed(word.upper() for word in _once(words))
