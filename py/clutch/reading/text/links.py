"""A link to the page, with whatever was written around it, and rows as a link writes them."""

import re
from urllib.parse import parse_qs

from clutch.errors import InputError
from clutch.phrases import quoted
from clutch.reading.reading import Reading, ReadRow
from clutch.wordle.game import Game
from clutch.wordle.notation import parse_rows
from clutch.wordle.position import boards_of
from clutch.wordle.rules import BETWEEN_BOARDS, Row
from clutch.wordle.variant import MOST_TRIES, Variant


def read_rows_of_several_boards(text: str) -> Reading | None:
    """As links and the command write them: `slate:bbybb/gbbbb`, or the marks alone."""
    if re.fullmatch(r"\s*+(?>(?::?[byg-]++(?>(?:/[byg-]++)+)[\s,]*+)+)", text):
        marks = re.findall(r"[byg/-]++", text)
        stand_in = "a" * max(map(len, marks[0].split(BETWEEN_BOARDS)))
        _reading_of(parse_rows(f"{stand_in}:{each}" for each in marks), hard=False)
        return Reading(tuple(ReadRow(None, each) for each in marks))
    pieces = re.sub(r"(?<=\w)(?::\s*+|\s++)(?=[byg-]++/)", ":", text).replace(",", " ").split()
    if not pieces or not all(re.fullmatch(r"\w++:[byg-]++(?:/[byg-]++)+", each) for each in pieces):
        return None
    return _reading_of(parse_rows(pieces), hard=False)


def read_link(text: str) -> Reading | None:
    link = re.search(r"[#&]rows=[^\s\"'<>)]*", text)
    if not link:
        return None
    fields = parse_qs(link[0][1:].rstrip(".!?"), keep_blank_values=True)
    rows = parse_rows(fields["rows"][0].replace(",", " ").split())
    if not rows:
        raise InputError("That link holds no rows.")
    return _reading_of(rows, hard=re.search(r"[#&]hard(?:=1|=true)?(?![=\w])", text) is not None)


def _reading_of(rows: tuple[Row, ...], *, hard: bool) -> Reading:
    for number, (word, _) in enumerate(rows, 1):
        if len(word) != len(rows[0].word):
            raise InputError(
                f"Row {number}, {quoted(word)}, has {len(word)} letters, but row 1 has {len(rows[0].word)}."
            )
    if any(BETWEEN_BOARDS in row.marks for row in rows):
        letters, boards = "".join(row.word for row in rows), rows[0].marks.count(BETWEEN_BOARDS) + 1
        boards_of(Game(Variant(len(rows[0].word), MOST_TRIES, boards, hard=hard, alphabet=letters), rows))
    return Reading(tuple(ReadRow(*row) for row in rows), hard=hard)
