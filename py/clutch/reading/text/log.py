"""What a Fallout terminal says of the tries: the log beside the words, and the count above them."""

import re
from typing import NamedTuple

from clutch.errors import InputError
from clutch.master.rules import TERMINAL_ALLOWANCE
from clutch.phrases import counted, listed, quoted
from clutch.reading.reading import Reading

_EVENT = re.compile(
    r"(?:(?P<prompt>> *+)?\b(?!entry denied)(?P<word>[a-z]++)(?P<gap>\W++))?(?:entry denied\W++)?"
    r"(?:likeness\W{0,3}(?P<likeness>[0-9]{1,3})|(?P<correct>[0-9]{1,3}) ?/ ?[0-9]{1,3} correct"
    # EXACT MATCH and TRIES RESET could be words of a list, but not alone on their line.
    r"|(?P<won>(?<![a-z,] )(?:exact match|password accepted)(?! ?[a-z])))"
    r"|(?P<reset>(?<![a-z,] )(?:(?:tries|attempts) (?:reset|restored)|allowance\W++replenished)(?! ?[a-z]))"
    r"|(?P<dud>dud removed|removed dud)"
)
_TRIES = r"(?:attempts?|attempt ?\(s\)|tries|try)"
_BLOCK = r"(?:[■▮█∎▪◼◾⬛⬜🟩▉▊▇❚●*#x]|\[ ?\])(?![a-z])"
_COUNT = re.compile(
    rf"(?:\b(?P<before>[0-9]{{1,2}}) ++)?\b{_TRIES} (?:left|remaining)\b[ \t:=]*+"
    rf"(?:(?P<after>[0-9]{{1,2}})\b(?:/[0-9]++)?)?(?P<blocks>(?:[ \t]*+{_BLOCK})*)(?P<spent>[ \t□▯▫◻○]*+)"
)
_LAST_TRY = "lockout imminent"
_LOCKED = re.compile(r"terminal locked|init lockout|locked you out")
_BANNER = re.compile(
    r"^.*(?:robco industries|enter password now|password required|lockout imminent).*|^[ \t]*+>.*",
    re.MULTILINE,
)


class Log(NamedTuple):
    clues: tuple[tuple[str, int], ...]
    """In order. A word that was tried twice is here twice."""
    shown: int | None
    """The tries left, if the screen says."""
    missed: int
    """The wrong tries since the last reset, with any whose word has scrolled away."""
    is_reset: bool
    duds: int

    @property
    def left(self) -> int:
        return max(TERMINAL_ALLOWANCE - self.missed, 0) if self.shown is None else self.shown


def log_in(text: str) -> Log:
    """The text is in lower case, and may hold the screen's heading too."""
    clues, missed, is_reset, duds = [], 0, False, 0
    for event in _EVENT.finditer(_COUNT.sub("0", text)):
        if event["reset"]:
            missed, is_reset = 0, True
        elif event["dud"]:
            duds += 1
        else:
            missed += not event["won"]
            # A word with no prompt, above a line with one, is from the list: the tried word scrolled away.
            if event["word"] and (event["prompt"] or not re.search(r"\n\s*+>", event["gap"])):
                clues.append(_clue(event["word"], event["likeness"] or event["correct"]))
    return Log(tuple(clues), _shown(text), missed, is_reset=is_reset, duds=duds)


def with_log(reading: Reading, log: Log) -> Reading:
    """A terminal's words, if any, with its tries. `allowed` less the clues is the tries left."""
    reading = reading._replace(clues=log.clues, bare=False, is_terminal=True)
    if not reading.words:
        if log.duds:
            reading = reading.noting(f"The log has {counted(log.duds, 'dud')} removed, but not which.")
        if log.shown is None and not log.is_reset and log.missed <= len(set(log.clues)):
            return reading  # It says nothing against the allowance of the game that it joins.
    elif log.duds:
        reading = _with_tried_duds(reading)
    if not (log.clues or log.left):
        raise InputError("That terminal has no tries left. Start it again, and give its new words.")
    if log.shown is None and (log.missed or log.is_reset):
        assumed = f"the text has no count, so a full set was taken for {TERMINAL_ALLOWANCE}"
        reading = reading.noting(f"{counted(log.left, 'try', 'tries')} left: {assumed}.")
    return reading._replace(allowed=len(log.clues) + log.left, is_allowance_assumed=log.shown is None)


def without_log(text: str) -> str:
    return _EVENT.sub("", _COUNT.sub("", _BANNER.sub("", text)))


def _with_tried_duds(reading: Reading) -> Reading:
    """A tried word may be removed as a dud afterwards. Its number still counts, and rules it out."""
    tried = dict.fromkeys(word for word, _ in reading.clues if len(word) == len(reading.words[0]))
    if gone := [word for word in tried if word not in reading.words]:
        note = f"Put back {listed(map(str.upper, gone))}, tried and then removed as a dud."
        return reading._replace(words=(*reading.words, *gone)).noting(note)
    return reading


def _clue(word: str, digits: str | None) -> tuple[str, int]:
    matches = len(word) if digits is None else int(digits)
    if matches > len(word):
        raise InputError(f"{quoted(word.upper())} has {len(word)} letters, so {matches} cannot match.")
    return word, matches


def _shown(text: str) -> int | None:
    """A transcript has a count after each try, and the last is the present one."""
    if _LOCKED.search(text):
        return 0
    for count in reversed(list(_COUNT.finditer(text))):
        if digits := count["before"] or count["after"]:
            return int(digits)
        if count["blocks"] or count["spent"].strip():
            return len(re.findall(_BLOCK, count["blocks"]))
    return 1 if _LAST_TRY in text else None
