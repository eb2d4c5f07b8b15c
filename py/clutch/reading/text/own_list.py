"""A word list, in whatever form it was published. A dictionary will do: the game takes what suits it."""

from itertools import compress

from clutch.errors import InputError
from clutch.letters import (
    A_TO_Z,
    DOTLESS_I,
    main_script,
    script_of,
    shows_dotless_i,
    why_not_letters,
    with_dotless_i,
)
from clutch.phrases import listed, quoted
from clutch.reading.reading import Reading
from clutch.reading.text.leetcode import read_leetcode
from clutch.reading.text.plain import MOST_LIST_BYTES, plain, read_decoded
from clutch.reading.text.published.columns import lists_in_table
from clutch.reading.text.published.lines import glossed_words, labelled_lists, without_remarks
from clutch.reading.text.published.lists import NamedList, Role, wanted_from
from clutch.reading.text.published.source import CODE, data_in
from clutch.reading.text.published.structures import lists_in_data
from clutch.reading.text.published.tables import table_in
from clutch.reading.text.wordlist import ENTRY, LETTERS_AND_SIGNS, read_list, without_comments
from clutch.wordle.variant import WordList

_MOST_LENGTHS_TYPED = 3
_MOST_NAMED = 4


def read_word_list(
    source: str | bytes, role: Role = "answers", alphabet: str = A_TO_Z
) -> tuple[WordList, tuple[str, ...]]:
    """The words in order, with their weights if they have any, and notes on what was left out.

    `alphabet` is that of the game's other list, if it has one.
    """

    def read(text: str) -> Reading:
        if DOTLESS_I in alphabet or shows_dotless_i(text):
            text = with_dotless_i(text)
        return read_published(plain(text, MOST_LIST_BYTES), role)

    reading = read_decoded(source, read)
    return WordList(reading.words, reading.weights), reading.notes


def read_published(text: str, role: Role) -> Reading:
    # The usual file is long, and has nothing that the other readers look for.
    if text.replace("\n", "").isalpha():
        return _only_words(read_list(text, ENTRY)._replace(bare=True))
    return read_structured(text, role) or _only_words(_read_lines(without_comments(text), role))


def read_structured(text: str, role: Role) -> Reading | None:
    """From data, code or a table."""
    if lists := lists_in_data(data_in(text)):
        is_bare = len(lists) == 1 and not (any(lists[0].path) or lists[0].reading.notes)
        return _only_words(wanted_from(lists, role))._replace(bare=is_bare)
    if test := read_leetcode(text):
        return Reading(words=test.words, notes=test.notes)
    lists = _in_columns(without_comments(text))
    return _only_words(wanted_from(lists, role)) if lists else None


def _in_columns(text: str) -> list[NamedList]:
    table = table_in(text)
    if not table:
        return []
    lists = lists_in_table(table)
    # Numbering alone makes no table: a line may have several numbered words.
    is_numbered = not table.heading and table.width == 2 and table.column(0, 1)[0].strip(".").isdigit()
    return [] if is_numbered and not any(each.reading.weights for each in lists) else lists


def _read_lines(text: str, role: Role) -> Reading:
    if CODE.search(text) and "[" not in text:
        raise InputError("That is code, but it has no list of words in it.")
    # In the few words of a terminal, PLA7ES is a typo, and may be the secret.
    is_typed = role == "words" and len(set(map(len, text.split()))) <= _MOST_LENGTHS_TYPED
    is_entry = LETTERS_AND_SIGNS if is_typed else ENTRY
    if lists := labelled_lists(text, is_entry):
        return wanted_from(lists, role)
    text, notes = without_remarks(text)
    return glossed_words(text) or read_list(text, is_entry)._replace(bare=True).noting(*notes)


def _only_words(reading: Reading) -> Reading:
    """Those in the list's main script. One word in another must not double the alphabet."""
    text = "".join(reading.words)
    script = main_script(text)
    strays = {char for char in set(text) if not script or script_of(char) != script}
    if not strays and all(reading.words):
        return reading
    usable = [bool(word) and strays.isdisjoint(word) for word in reading.words]
    odd = [word for word, is_usable in zip(reading.words, usable, strict=True) if not is_usable]
    if not any(usable):
        why = next(filter(None, map(why_not_letters, odd)), "")
        raise InputError(f"The list has no words that can be played: it starts with {quoted(odd[0])}.{why}")
    names = listed([*map(quoted, odd[:_MOST_NAMED]), *odd[_MOST_NAMED:]], most=_MOST_NAMED)
    return reading._replace(
        words=tuple(compress(reading.words, usable)), weights=tuple(compress(reading.weights, usable))
    ).noting(f"Left out {names}, as a word is only {script} letters.")
