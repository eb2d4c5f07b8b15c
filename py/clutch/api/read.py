"""Whatever the player pasted, dropped or picked."""

from datetime import date
from typing import Literal, NamedTuple, TypedDict

from clutch.budget import Stream, finished
from clutch.errors import InputError
from clutch.languages import ENGLISH
from clutch.letters import A_TO_Z
from clutch.master.rules import checked_member
from clutch.reading.anything import Expected, is_picture, read_anything
from clutch.reading.joining import Found, Joined, Solving, joined
from clutch.reading.own_words import own_list_in, past_answers_in
from clutch.reading.reading import Reading
from clutch.reading.text.links import shared_fragment
from clutch.reading.text.past.answers import PastList
from clutch.reading.text.plain import MOST_LIST_BYTES, decoded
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
    alphabet: str = A_TO_Z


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
    if link := shared_fragment(source if isinstance(source, str) else decoded(source, MOST_LIST_BYTES)):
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
    variant = Variant(request.length, language=request.language)
    words, length, notes = own_list_in(request.attachment, request.role, variant)
    yield {"list": words, "length": length, "notes": notes}


def past(request: PastRequest) -> Stream[PastList]:
    variant = Variant(request.length, language=request.language, alphabet=request.alphabet)
    yield past_answers_in(request.attachment, variant, date.fromisoformat(request.today))


def imported(reading: Reading, variant: Variant) -> Imported:
    length, tries, boards, *_ = reading.variant_nearest(variant)
    return Imported(reading=reading, link=None, length=length, boards=boards, tries=tries)


HANDLERS = {"text": text, "join": join, "list": own_list, "past": past}
