"""The word lists in parsed data: arrays, pairs, records, and objects keyed by name, length or word."""

from collections.abc import Iterable, Iterator
from itertools import islice

from clutch.letters import lowered
from clutch.reading.reading import Reading
from clutch.reading.text.published.columns import WORD_HEADING, WordTable, is_weight_heading, lists_in_table
from clutch.reading.text.published.lists import NamedList
from clutch.reading.text.published.numbers import MISSING, NUMBER
from clutch.reading.text.published.source import Data, Named, words_packed_in
from clutch.reading.text.published.tables import table_of

_DEEPEST = 20
_MOST_COLUMNS = 40
_KEYED = ["key", "value"]


def lists_in_data(found: list[Named]) -> list[NamedList]:
    if len(found) > 1 and not any(name for name, _ in found):  # One record to a line.
        found = [Named("", [data for _, data in found])]
    return [each for name, data in found for each in _lists(data, (name,))]


def _lists(data: Data, path: tuple[str, ...], depth: int = 0) -> Iterator[NamedList]:
    if depth > _DEEPEST:
        return
    if table := _of_array(data) if isinstance(data, list) else isinstance(data, dict) and _of_object(data):
        for each in lists_in_table(table._replace(is_parsed=True)):
            yield each._replace(path=(*path, *filter(None, each.path)), are_keys=isinstance(data, dict))
    elif isinstance(data, dict):
        for key, value in data.items():
            yield from _lists(value, (*path, key), depth + 1)
    elif isinstance(data, list):
        strings = (each.strip() for each in data if isinstance(each, str))
        words = tuple(lowered(word) for each in strings for word in words_packed_in(each) or [each] if word)
        if not all(map(NUMBER.fullmatch, words)):
            yield NamedList(path, Reading(words=words))
        for item in data:
            yield from () if isinstance(item, str) else _lists(item, path, depth + 1)
    elif isinstance(data, str) and words_packed_in(data):
        yield from _lists([data], path)


def _of_array(items: list[Data]) -> WordTable | None:
    """Records, or rows such as a word with its count or its meaning."""
    records = [each for each in items if isinstance(each, dict)]
    if records and len(records) == len(items):
        return _of_records(records) if _names_a_word(records[0]) or not _holds_lists(records[0]) else None
    rows = [list(map(_cell, each)) for each in items if isinstance(each, list) and not _is_nested(each)]
    if not rows or len(rows) < len(items):
        return None
    has_meanings = all(len(row) == 2 for row in rows) and " " in rows[0][1]
    return _table([], rows) if has_meanings else table_of(list(enumerate(rows, 1)))


def _of_object(fields: dict[str, Data]) -> WordTable | None:
    """Keys beside their values or their records, or columns such as `{"words": [...], "counts": [...]}`."""
    values, are_words = list(fields.values()), any(map(str.isalpha, fields))
    if not _is_nested(values):
        named = (key for key in fields if WORD_HEADING.fullmatch(key) or key.isdigit())
        if len(fields) <= _MOST_COLUMNS and any(words_packed_in(_cell(fields[key])) for key in named):
            return None
        rows = [[key, _cell(value)] for key, value in fields.items() if value is not False]
        others = sum(not (NUMBER.fullmatch(cell) or MISSING.fullmatch(cell)) for _, cell in rows)
        if others and _names_a_word(fields) and len(fields) <= _MOST_COLUMNS:
            return _of_records([fields])
        # Settings have numbers too, but among other things.
        has_no_weights = are_words and 10 * others > len(rows)
        return _keys(key for key, _ in rows) if has_no_weights else _table(_KEYED, rows)
    records = [each for each in values if isinstance(each, dict)]
    # Each of these is a list, or is keyed by its row, as pandas writes it.
    columns = [each for each in values if isinstance(each, list)] or [[*each.values()] for each in records]
    is_headed = any(map(WORD_HEADING.fullmatch, fields)) and any(map(is_weight_heading, fields))
    if is_headed and len(columns) == len(fields) <= _MOST_COLUMNS and len(set(map(len, columns))) == 1:
        return _table(list(fields), (list(map(_cell, row)) for row in zip(*columns, strict=True)))
    are_alike = len(records) == len(fields) > 1 and records[0].keys() == records[1].keys()
    if are_alike and not _holds_lists(records[0]):
        return _of_records([{"word": key, **each} for key, each in zip(fields, records, strict=True)])
    return _keys(fields) if are_words and len(fields) > _MOST_COLUMNS else None


def _keys(words: Iterable[str]) -> WordTable:
    """As in a dictionary of meanings."""
    return _table(_KEYED, ([word, "…"] for word in words))


def _of_records(records: list[dict[str, Data]]) -> WordTable:
    keys = list(islice(dict.fromkeys(key for each in records for key in each), _MOST_COLUMNS))
    return _table(keys, ([_cell(each.get(key)) for key in keys] for each in records))


def _table(heading: list[str], rows: Iterable[list[str]]) -> WordTable:
    return WordTable(heading, list(enumerate(rows, 1)))


def _names_a_word(record: dict[str, Data]) -> bool:
    return any(WORD_HEADING.fullmatch(key) and _cell(value).isalpha() for key, value in record.items())


def _holds_lists(record: dict[str, Data]) -> bool:
    """Of words, where a dictionary's record may have a list of meanings."""
    values = [value for key, value in record.items() if len(record) <= 2 or WORD_HEADING.fullmatch(key)]
    return _is_nested(values)


def _is_nested(items: list[Data]) -> bool:
    return any(isinstance(each, list | dict) for each in items)


def _cell(data: Data) -> str:
    """What is neither text nor missing only marks its column as used."""
    return data.strip() if isinstance(data, str) else "" if data is None else "…"
