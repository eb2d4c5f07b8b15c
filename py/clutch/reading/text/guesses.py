"""The guesses of a share: beside their squares, or anywhere else in the message."""

import re
from collections.abc import Iterator
from itertools import chain, groupby
from typing import NamedTuple

from clutch.letters import Word, lowered
from clutch.phrases import counted
from clutch.reading.text.palette import RUN
from clutch.reading.text.plain import without_numbering
from clutch.reading.text.typed import word_of_length
from clutch.wordle.rules import BETWEEN_BOARDS, GREEN, GREY, Marks, Row, revealed, score, wins

_WORD = re.compile(r"[^\W\d_]++")
_COUNT_LEFT = re.compile(r"\d (?:(?:possible|words?|answers?|left|remain(?:s|ing)?|options?)\b ?)+")
_LINKS_AND_LABELS = re.compile(
    r"https?://\S++|\b\w++\.(?:com|org|io|net)\b\S*+|[@#]\w++|\b(?:skill|luck) \d++/99|today at \d"
    r"|\b(?:guess|row|try|turn|word) ?#?\d\d? ?[:.)=-]"
)
_LABEL = re.compile(r"^.*(?:[^\W\d_] ?:|\b(?:guesses|words|guessed|tried|played|with|were)\b)(?=.*\w)")
_JOINING_WORDS = ("and", "then", "finally", "to")
_REMARK = re.compile(r"[*_|`!<\]\"']*+ *+(?:[^\w\s']|\d|$)")
_MOST_WORDS_COMPARED = 200
_FEWEST_COLOURS_IN_PROSE = 3


class Beside(NamedTuple):
    """The text on either side of a row of squares, in its line."""

    before: str
    after: str


def guesses_of(
    marks: list[Marks], rows: list[Beside], lines: list[str], written: str
) -> tuple[list[Word | None], list[str]]:
    """A word or None for each row, and a note on any words that could not be given a row.

    `lines` are the whole message made plain, and `written` still has its capitals.
    """
    length = len(marks[0].partition(BETWEEN_BOARDS)[0])
    beside = _beside(rows, length, may_be_alone=len(rows) == 1 and not wins(marks[0]))
    if all(beside):
        return [word_of_length(word, length) for word in beside], []
    said = [_LINKS_AND_LABELS.sub(" ", line) for line in lines]
    apart = [without_numbering(line.strip()) for line in said if not RUN.search(line)]
    if len(_run(rows[-1].after, length)) > 1:
        apart.append(rows[-1].after)
    in_capitals = {lowered(word) for word in _WORD.findall(written) if word.isupper() and len(word) == length}
    capitals = [word for word in _WORD.findall(" ".join(apart)) if word in in_capitals]
    groups = [capitals, *_groups(apart, length)]
    words = _by_colours(marks, [word for word in _WORD.findall(" ".join(said)) if len(word) == length])
    if not (words or any(beside)) and (len(rows) > 1 or len(said) == 2):
        fitting = (group for group in groups if len(group) == len(rows) and _may_fit(group, marks))
        alone = [word for line in apart if len(word := _lone_word(line, length)) == length]
        # These are guesses even if their colours are wrong.
        sure = (group for group in (alone, capitals) if len(group) == len(rows))
        words = next(chain(fitting, sure), [])
    kept = words or beside
    spare = {word for group in groups if len(group) > 1 for word in group}.union(capitals) - set(kept)
    note = (
        f"Left out {counted(len(spare), 'word')} that could not be matched to the "
        f"{counted(len(rows), 'row')} of squares. Type each guess beside its squares."
    )
    notes = [note] if spare and not words else []
    return [word_of_length(word, length) if word else None for word in kept], notes


def _beside(rows: list[Beside], length: int, *, may_be_alone: bool) -> list[str]:
    """The word after each row, or the word before each. It is empty where a row has none."""

    def guesses(side: list[str]) -> list[str]:
        return [word for word in side if len(word) == length]

    texts = ([row.after for row in rows], [without_numbering(row.before) for row in rows])
    sides = [([_lone_word(text, length) for text in side], side) for side in texts]
    for lone, side in sorted(sides, key=lambda each: -len(set(guesses(each[0])))):
        found = guesses(lone)
        if len(found) > 1 and len(set(found)) == 1 and side is texts[1]:
            continue  # The sender's name, on every line.
        words = [word or _leading_word(text, length) for word, text in zip(lone, side, strict=True)]
        is_whole = all(words) and len(set(words)) > 1 and guesses(words)
        if len(lone[0]) == length or len(found) > 1 or is_whole or (all(lone) and may_be_alone):
            return words
    return [""] * len(rows)


def _lone_word(text: str, length: int) -> str:
    """The only word in the text, ignoring spoiler marks and counts; or nothing."""
    if re.search(r"\d[:/]\d", text):
        return ""  # A time, a date or a score: this is the top of a message.
    words: list[str] = _WORD.findall(_COUNT_LEFT.sub("", text))
    if len(words) == length == len("".join(words)):
        return "".join(words)
    return words[0] if len(words) == 1 else ""


def _leading_word(text: str, length: int) -> str:
    """A guess that a remark follows."""
    return found[1] if (found := re.match(rf"[^\w:]*+([^\W\d_]{{{length}}})\b(?!:)", text)) else ""


def _groups(lines: list[str], length: int) -> Iterator[list[str]]:
    """Words that are set out as guesses would be: a few to a line, or one with a remark."""
    bare = [_LABEL.sub("", line) for line in lines]
    labelled = [run if len(run := _run(rest, length)) > 1 else [] for rest in bare]
    runs = [_run(line, length) or each for line, each in zip(lines, labelled, strict=True)]
    # One guess opens each line, and a line of several may end in a remark that is like a guess.
    firsts = [
        each[:1] or [_leading_word(line.replace(":", " "), length)]
        for each, line in zip(runs, lines, strict=True)
    ]
    before_remarks = [_run(re.split(r" - |[(—]", rest)[0], length) for rest in bare]
    for reading in (firsts, runs, before_remarks):
        yield from (run for run in reading if len(run) > 1)
        for has_words, together in groupby(zip(reading, runs, strict=True), lambda each: any(each[0])):
            found, plain_runs = zip(*together, strict=True)
            if has_words and any(plain_runs):
                yield [word for run in found for word in run]


def _run(line: str, length: int) -> list[str]:
    """The words of that length that open the line, unless a sentence goes on from them."""
    if word := _lone_word(line, length):
        return [word] if len(word) == length else []
    run: list[str] = []
    end = 0
    for found in _WORD.finditer(line):
        if found[0] in _JOINING_WORDS and run:
            continue
        if len(found[0]) != length or re.match(r":(?!\d)", line[found.end() : found.end() + 2]):
            break
        run.append(found[0])
        end = found.end()
    if len(run) > 2 and re.match(r"\W*+\w++ [-(] ?\w++ \w", line):
        return run[:1]  # "slate - usual start"
    return run if len(run) > 2 or _REMARK.match(line, end) else []


def _by_colours(marks: list[Marks], words: list[str]) -> list[str]:
    """In a game that was won, the only words of the message that give its colours in their order."""
    colours = sum(mark != GREY for row in marks[:-1] for mark in row)
    if not wins(marks[-1]) or colours < _FEWEST_COLOURS_IN_PROSE or len(words) > _MOST_WORDS_COMPARED:
        return []
    games = set()
    for last, answer in enumerate(words):
        for order in (1, -1):
            rest = iter(words[:last][::order])
            found = [
                next((word for word in rest if score(word, answer) == row), "") for row in marks[:-1][::order]
            ]
            if all(found):
                games.add((*found[::order], answer))
    return list(games.pop()) if len(games) == 1 else []


def _may_fit(words: list[str], marks: list[Marks]) -> bool:
    """Whether the colours could be those of the words, but for a typo. A remark's seldom could."""
    boards = (row.partition(BETWEEN_BOARDS)[0] for row in marks)
    rows = [Row(word, row) for word, row in zip(words, boards, strict=True) if len(row) == len(word)]
    tiles = {(slot, *tile) for row in rows for slot, tile in enumerate(zip(*row, strict=True))}
    greens = {(slot, letter) for slot, letter, mark in tiles if mark == GREEN}
    clashes = len(greens) - len(dict(greens))
    clashes += sum((slot, letter) in greens for slot, letter, mark in tiles if mark != GREEN)
    shown = {letter for row in rows for letter in revealed(row)}
    clashes += len({letter for row in rows for letter in set(row.word) - revealed(row).keys()} & shown)
    return clashes <= 1
