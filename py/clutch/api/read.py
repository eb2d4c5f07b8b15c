"""Whatever the player pasted, dropped or picked."""

from datetime import date
from typing import Literal, NamedTuple, TypedDict

from clutch.budget import Stream
from clutch.errors import InputError, WrongGameError
from clutch.languages import ENGLISH, folded, why_longer
from clutch.letters import capitals
from clutch.master.rules import MOST_WORDS, checked_member
from clutch.reading.joining import Found, Joined, Solving, joined
from clutch.reading.reading import Reading, ReadRow
from clutch.reading.text.forms import read_text
from clutch.reading.text.links import shared_fragment
from clutch.reading.text.own_list import read_word_list
from clutch.reading.text.past.answers import PastList, read_past
from clutch.reading.text.plain import decoded
from clutch.reading.text.tidy import for_the_master
from clutch.wordle.game import length_for, with_lists
from clutch.wordle.notation import parse_word
from clutch.wordle.rules import BETWEEN_BOARDS, GREEN, SOLVED_EARLIER
from clutch.wordle.variant import LENGTHS, MOST_TRIES, PLAIN, Variant, WordList, usual_tries

_NOT_FOR_THE_MASTER = (
    f"Guess the Word takes up to {MOST_WORDS:,} words of A to Z. "
    "To play Wordle with this list, tap Wordle at the top, then Word lists."
)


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
    given = request.text if request.attachment is None else decoded(request.attachment)
    if link := shared_fragment(given):
        yield {**imported(Reading(), request.variant), "link": link}
        return
    for_master = request.expect == "master"
    language = ENGLISH if for_master else request.variant.checked().language
    try:
        reading = read_text(
            folded(given, language), int(not request.zero_based), for_master, request.variant.length
        )
    except WrongGameError:
        raise
    except InputError as error:
        raise InputError(f"{error}{why_longer(given, language)}") from None
    if not for_master and _are_guesses(reading, request.variant):
        reading = Reading(tuple(ReadRow(word, "") for word in reading.words), notes=reading.notes)
    elif not for_master and reading.bare and len(reading.words) == 1:
        request.variant.check_word(word := parse_word(reading.words[0]), capitals(word))
    if not for_master and (len(set(reading.words)) > MOST_WORDS or not "".join(reading.words).isascii()):
        raise InputError(_NOT_FOR_THE_MASTER)
    reading = for_the_master(reading)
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


def _are_guesses(reading: Reading, variant: Variant) -> bool:
    """Whether a list is short enough for a board. A lone word must have the game's length."""
    lengths = set(map(len, reading.words))
    suits = lengths == {variant.length} or (
        len(lengths) == 1 and min(lengths) in LENGTHS and len(reading.words) > 1
    )
    return reading.bare and suits and len(reading.words) <= variant.tries


def imported(reading: Reading, variant: Variant) -> Imported:
    marks = [row.marks for row in reading.rows]
    boards = marks[0].count(BETWEEN_BOARDS) + 1 if any(marks) else 1 if reading.known else variant.boards
    tries = reading.tries or (variant.tries if boards == variant.boards else usual_tries(boards))
    if len(marks) > tries:
        tries = min(len(marks) + bool(marks[-1].strip(GREEN + BETWEEN_BOARDS + SOLVED_EARLIER)), MOST_TRIES)
    length = len(reading.rows[0].word or marks[0].partition(BETWEEN_BOARDS)[0]) if marks else variant.length
    return Imported(reading=reading, link=None, length=length, boards=boards, tries=tries)


HANDLERS = {"text": text, "join": join, "list": own_list, "past": past}
