"""Whatever the player pasted, dropped or picked."""

from datetime import date
from typing import Literal, NamedTuple, TypedDict

from clutch.budget import Stream, finished
from clutch.errors import InputError
from clutch.languages import ENGLISH, folded
from clutch.master.rules import checked_member
from clutch.reading.anything import Expected, is_picture, read_anything
from clutch.reading.joining import Found, Joined, Solving, joined
from clutch.reading.reading import Reading
from clutch.reading.text.links import shared_fragment
from clutch.reading.text.own_list import read_word_list
from clutch.reading.text.past.answers import PastList, read_past
from clutch.reading.text.plain import decoded
from clutch.wordle.game import length_for, with_lists
from clutch.wordle.variant import PLAIN, Variant, WordList


class TextRequest(NamedTuple):
    variant: Variant = PLAIN
    text: str = ""
    attachment: bytes | None = None
    expect: Literal["anything", "master"] = "anything"
    zero_based: bool = False


class ListRequest(NamedTuple):
    role: Literal["answers", "guesses"]
    attachment: bytes
    length: int = PLAIN.length
    language: str = ENGLISH


class PastRequest(NamedTuple):
    attachment: bytes
    length: int
    today: str
    language: str = ENGLISH


class JoinRequest(NamedTuple):
    solve: Solving
    found: Found


class Imported(TypedDict):
    reading: Reading
    link: str | None
    """The fragment of a shared link, which the page opens itself."""
    length: int
    boards: int
    tries: int
    """With `length` and `boards`, the nearest game to the player's that the rows suit."""


class ImportedList(TypedDict):
    list: WordList
    length: int
    notes: tuple[str, ...]


def text(request: TextRequest) -> Stream[Imported]:
    source = request.text if request.attachment is None else request.attachment
    if isinstance(source, bytes) and is_picture(source):
        raise InputError("That image could not be opened. Try a PNG or a JPEG.")
    if link := shared_fragment(source if isinstance(source, str) else decoded(source)):
        yield {**imported(Reading(), request.variant), "link": link}
        return
    expect: Expected = "master" if request.expect == "master" else "wordle"
    steps = read_anything(source, request.variant, expect=expect, zero_based=request.zero_based)
    reading = finished(steps)
    if reading.secret:
        checked_member(reading.secret, reading.words, "The secret")
    yield imported(reading, request.variant)


def join(request: JoinRequest) -> Stream[Joined]:
    yield joined(*request)


def own_list(request: ListRequest) -> Stream[ImportedList]:
    """The list's words of the game's length or, if it has only another, of that."""
    found, notes = read_word_list(decoded(request.attachment), request.role)
    words = tuple(folded(word, request.language) for word in found.words)
    found = found._replace(words=words, whole=request.role == "guesses")
    has_length = any(len(word) == request.length for word in found.words)
    length = request.length if has_length else length_for((), found)
    lists = (found, None) if request.role == "answers" else (None, found)
    variant, more = with_lists(Variant(length, language=request.language), *lists)
    yield {"list": variant.answers or variant.guesses or found, "length": length, "notes": (*notes, *more)}


def past(request: PastRequest) -> Stream[PastList]:
    given = folded(decoded(request.attachment), request.language)
    yield read_past(given, request.length, date.fromisoformat(request.today))


def imported(reading: Reading, variant: Variant) -> Imported:
    length, tries, boards, *_ = reading.variant_nearest(variant)
    return Imported(reading=reading, link=None, length=length, boards=boards, tries=tries)


HANDLERS = {"text": text, "join": join, "list": own_list, "past": past}
