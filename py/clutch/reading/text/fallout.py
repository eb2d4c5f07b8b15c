"""A Fallout terminal: words hidden in columns of junk, and the log of tries."""

import re

from clutch.errors import InputError
from clutch.phrases import listed, quoted
from clutch.reading.reading import Reading
from clutch.reading.text.leetcode import allowance_in, read_leetcode
from clutch.reading.text.log import log_in, with_log, without_log
from clutch.reading.text.own_list import read_published
from clutch.reading.text.wordlist import usual_length

_ADDRESS = re.compile(r"(?<![a-z0-9])0x[0-9a-f]{4}(?![0-9a-f]{4})")
_MARKS = re.compile(r"[⬛⬜🟨🟩]|_square:|\b[byg]{4,11}\b")
_TYPED_TRY = re.compile(r"^[ \t]*+([a-z]++) ?: ?([0-9]{1,2})[ \t]*+$", re.MULTILINE)


def read_terminal_text(text: str) -> Reading | None:
    if not _ADDRESS.search(text):
        return None
    columns, rest = _split_screen(text)
    memory, log = "".join(columns), log_in(rest)
    reading = _words_in_memory(memory)
    # A dud leaves dots, even when its line of the log has scrolled away.
    return with_log(reading, log._replace(duds=max(log.duds, memory.count("." * len(reading.words[0])))))


def read_log(text: str) -> Reading | None:
    """Tries as the terminal logs them, or its count of them, with any list."""
    log = log_in(text)
    if not (log.clues or log.is_reset or log.shown is not None):
        return None
    typed = without_log(text)
    if not log.clues and _MARKS.search(typed):
        return None  # A Wordle board, sent with the words "2 tries left".
    rest = read_typed_tries(typed) or _read_rest(typed)
    log = log._replace(clues=rest.clues + log.clues)
    return rest._replace(clues=log.clues) if rest.allowed or rest.secret else with_log(rest, log)


def read_typed_tries(text: str) -> Reading | None:
    """Tries as `planet:3`, with any list or test."""
    tries = [each for each in _TYPED_TRY.finditer(text) if not allowance_in(each[0])]
    if not tries:
        return None
    clues = log_in("\n".join(f">{each[1]} likeness={each[2]}" for each in tries)).clues
    rest = _TYPED_TRY.sub(lambda each: each[0] if allowance_in(each[0]) else "", text)
    return _read_rest(rest)._replace(clues=clues)


def _read_rest(text: str) -> Reading:
    if not re.search("[a-z]", text):
        return Reading()
    if allowed := allowance_in(text):
        return Reading(allowed=allowed)
    return read_leetcode(text) or read_published(text, "words")._replace(bare=False)


def _split_screen(text: str) -> tuple[list[str], str]:
    """Each column of memory as one string, and everything else."""
    columns: list[list[str]] = []
    rest = []
    for line in text.split("\n"):
        before, *cells = _ADDRESS.split(line)
        if cells:
            # The log runs down the right of the last column.
            cells[-1], *log = re.split(r"[ \t]>", cells[-1].strip(), maxsplit=1)
            before = "".join(log)
        rest.append(before)
        columns += [[] for _ in cells[len(columns) :]]
        for column, cell in zip(columns, cells, strict=False):
            column.append("".join(cell.split()))
    return ["".join(column) for column in columns], "\n".join(rest)


def _words_in_memory(memory: str) -> Reading:
    runs = re.findall("[a-z]{2,}", memory)
    if not runs:
        raise InputError("That looks like a Fallout terminal, but it shows no words.")
    length = usual_length(runs)
    reading = Reading(words=tuple(run for run in runs if len(run) == length))
    if odd := [quoted(run.upper()) for run in runs if len(run) != length]:
        return reading.noting(f"Left out {listed(odd)}: the other words have {length} letters.")
    return reading
