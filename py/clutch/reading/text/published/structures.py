"""The word lists in parsed data: arrays, pairs, records, and objects keyed by name, length or word."""

from collections.abc import Iterable, Iterator
from itertools import islice

from clutch.letters import is_letters, lowered
from clutch.reading.reading import Reading
from clutch.reading.text.published.columns import WORD_HEADING, WordTable, is_weight_heading, lists_in_table
from clutch.reading.text.published.lists import NamedList
from clutch.reading.text.published.numbers import NUMBER
from clutch.reading.text.published.source import Data, Named, words_packed_in
from clutch.reading.text.published.tables import table_of

_DEEPEST = 20
_MOST_NAMED_LISTS = 30
_MOST_COLUMNS = 40

Path = tuple[str, ...]


def lists_in_data(found: list[Named]) -> list[NamedList]:
    if len(found) > 1 and not any(name for name, _ in found):  # One record to a line.
        found = [Named("", [data for _, data in found])]
    return [each for name, data in found for each in _lists(data, (name,) if name else (), 0)]


def _lists(data: Data, path: Path, depth: int) -> list[NamedList]:
    if depth > _DEEPEST:
        return []
    if isinstance(data, str):
        return _list(path, words_packed_in(data))
    if isinstance(data, dict):
        return _in_object(data, path, depth)
    return _in_array(data, path, depth) if isinstance(data, list) else []


def _in_array(items: list[Data], path: Path, depth: int) -> list[NamedList]:
    objects = [each for each in items if isinstance(each, dict)]
    arrays = [each for each in items if isinstance(each, list)]
    if objects and len(objects) == len(items):
        if all(len(each) == 1 for each in objects) and objects[0].keys() != objects[-1].keys():
            return _in_object({key: each[key] for each in objects for key in each}, path, depth + 1)
        if _names_a_word(objects[0]) or not any(map(_holds_lists, objects)):
            return _in_table(_of_records(objects), path)
    if arrays and len(arrays) == len(items) and not any(map(_is_nested, arrays)):
        rows = [(number, list(map(_cell, row))) for number, row in enumerate(arrays, 1)]
        if table := table_of(rows):
            return _in_table(table, path)
        if all(len(cells) > 1 for _, cells in rows) and _mostly(_is_phrase(row[1]) for _, row in rows):
            return _list(path, [cells[0] for _, cells in rows], "Took the first of each row for the word.")
    strings = [each for each in items if isinstance(each, str)]
    inside = (_lists(each, path, depth + 1) for each in items if not isinstance(each, str))
    words = [word for each in strings for word in words_packed_in(each) or [each]]
    return _list(path, words) + [each for lists in inside for each in lists]


def _in_object(fields: dict[str, Data], path: Path, depth: int) -> list[NamedList]:
    values = list(fields.values())
    are_words = _mostly(is_letters(lowered(key)) for key in fields)
    if not _is_nested(values) and not _mostly(bool(words_packed_in(_cell(each))) for each in values):
        return _in_flat_object(fields, path, are_words)
    if columns := _of_columns(fields):
        return _in_table(columns, path)
    records = [each for each in values if isinstance(each, dict)]
    if records and len(records) == len(values) and _are_alike(records):
        if _names_a_word(records[0]):
            return _in_table(_of_records(records), path)
        if are_words and not _holds_lists(records[0]):
            keyed = [{"word": key, **each} for key, each in zip(fields, records, strict=True)]
            return _in_table(_of_records(keyed), path)
    inside = [each for key, value in fields.items() for each in _lists(value, (*path, key), depth + 1)]
    are_names = len(fields) <= _MOST_NAMED_LISTS and _mostly(
        is_letters(word) for each in inside for word in each.reading.words
    )
    return _keys(fields, path) if are_words and not are_names and len(fields) > 1 else inside


def _in_flat_object(fields: dict[str, Data], path: Path, are_words: bool) -> list[NamedList]:
    cells = list(map(_cell, fields.values()))
    if not are_words and _mostly(map(is_letters, cells)):
        return _list(path, cells)  # Keyed by a date or a number.
    if are_words and _mostly(bool(NUMBER.fullmatch(cell)) for cell in cells) and not _names_a_word(fields):
        rows = [(number, list(pair)) for number, pair in enumerate(zip(fields, cells, strict=True), 1)]
        return [each._replace(are_keys=True) for each in _in_table(WordTable([], rows), path)]
    if _names_a_word(fields) and len(set(map(len, fields))) > 1 and len(fields) <= _MOST_COLUMNS:
        return _in_table(_of_records([fields]), path)
    return _keys(fields, path) if are_words else []


def _keys(fields: dict[str, Data], path: Path) -> list[NamedList]:
    words = [key for key, value in fields.items() if value is not False]
    note = "Took the keys for the words" + ", but for those marked false" * (len(words) < len(fields))
    return [each._replace(are_keys=True) for each in _list(path, words, f"{note}.")]


def _list(path: Path, entries: list[str], *notes: str) -> list[NamedList]:
    words = tuple(lowered(entry.strip()) for entry in entries if entry.strip())
    is_numbers = all(map(NUMBER.fullmatch, words))
    return [] if is_numbers else [NamedList(path, Reading(words=words, notes=notes))]


def _in_table(table: WordTable, path: Path) -> list[NamedList]:
    found = lists_in_table(table._replace(is_parsed=True))
    return [each._replace(path=path + each.path) for each in found]


def _of_records(records: list[dict[str, Data]]) -> WordTable:
    keys = list(islice(dict.fromkeys(key for each in records for key in each), _MOST_COLUMNS))
    rows = ([_cell(each.get(key)) for key in keys] for each in records)
    return WordTable(keys, list(enumerate(rows, 1)))


def _of_columns(fields: dict[str, Data]) -> WordTable | None:
    """`{"words": [...], "counts": [...]}`, or with each column keyed by its row, as in pandas."""
    columns = {key: list(_items(value)) for key, value in fields.items() if isinstance(value, list | dict)}
    is_table = any(map(WORD_HEADING.fullmatch, columns)) and any(map(is_weight_heading, columns))
    if not is_table or len(set(map(len, columns.values()))) > 1 or any(map(_is_nested, columns.values())):
        return None
    if len({isinstance(fields[key], list) for key in columns}) > 1:
        return None
    rows = (list(map(_cell, row)) for row in zip(*columns.values(), strict=True))
    return WordTable(list(columns), list(enumerate(rows, 1)))


def _are_alike(records: list[dict[str, Data]]) -> bool:
    """Records have the same keys. Two mappings of words to their weights do not."""
    return len(records) > 1 and records[0].keys() == records[1].keys()


def _names_a_word(record: dict[str, Data]) -> bool:
    return any(
        WORD_HEADING.fullmatch(key) and isinstance(value, str) and not NUMBER.fullmatch(value)
        for key, value in record.items()
    )


def _holds_lists(record: dict[str, Data]) -> bool:
    return any(
        isinstance(value, list | dict) and (len(record) <= 2 or key.isdigit() or WORD_HEADING.fullmatch(key))
        for key, value in record.items()
    )


def _is_nested(items: list[Data]) -> bool:
    return any(isinstance(each, list | dict) for each in items)


def _is_phrase(text: str) -> bool:
    return " " in text and not words_packed_in(text)


def _items(data: list[Data] | dict[str, Data]) -> Iterator[Data]:
    return iter(data.values() if isinstance(data, dict) else data)


def _cell(data: Data) -> str:
    """What is neither text nor missing only marks its column as used."""
    return data.strip() if isinstance(data, str) else "" if data is None else "…"


def _mostly(truths: Iterable[bool]) -> bool:
    given = list(truths)
    return 2 * sum(given) > len(given)
