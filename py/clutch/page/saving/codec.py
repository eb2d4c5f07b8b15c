"""JSON to typed values, checked against their annotations, and back.

A NamedTuple is an object, whose fields with defaults may be left out. Many games can use one long word
list, so a list is written once, in a table, and elsewhere as its place there.
"""

from collections.abc import Sequence
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from clutch.wordle.variant import WordList

_SCALARS: dict[type, set[type]] = {str: {str}, int: {int}, float: {int, float}, bool: {bool}}


class ShapeError(ValueError):
    """The JSON is not of the type that it should be."""


def parsed(kind: Any, value: Any, lists: Sequence[WordList] | None = None) -> Any:
    """Without a table of `lists`, they are written out in place. Unknown keys are ignored."""
    if kind in _SCALARS:
        expect(type(value) in _SCALARS[kind])
        return value
    if kind is WordList and lists is not None:
        expect(type(value) is int and 0 <= value < len(lists))
        return lists[value]
    if hasattr(kind, "_fields"):
        expect(isinstance(value, dict) and {*kind._fields} <= value.keys() | kind._field_defaults.keys())
        types = kind.__annotations__
        return kind(**{key: parsed(types[key], each, lists) for key, each in value.items() if key in types})
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        [present] = set(parts) - {NoneType}
        return None if value is None else parsed(present, value, lists)
    if origin is tuple:
        return _sequence(parts, value, lists)
    if origin is dict:
        expect(isinstance(value, dict))
        return {key: parsed(parts[1], each, lists) for key, each in value.items()}
    expect(kind is Any or (origin is Literal and value in parts))
    return value


def as_json(value: Any, lists: list[WordList] | None = None) -> Any:
    """Adds to the table of `lists` any that it lacks. A field that is empty by default is left out."""
    if isinstance(value, WordList) and lists is not None:
        if value not in lists:
            lists.append(value)
        return lists.index(value)
    if hasattr(value, "_fields"):
        defaults = value._field_defaults
        return {
            key: as_json(each, lists)
            for key, each in zip(value._fields, value, strict=True)
            if each or key not in defaults or each != defaults[key]
        }
    if isinstance(value, dict):
        return {key: as_json(each, lists) for key, each in value.items()}
    if isinstance(value, list | tuple) and value and not isinstance(value[0], str | int | float):
        return [as_json(each, lists) for each in value]
    return value


def expect(holds: object) -> None:
    if not holds:
        raise ShapeError


def _sequence(parts: tuple[Any, ...], value: Any, lists: Sequence[WordList] | None) -> tuple[Any, ...]:
    expect(isinstance(value, list | tuple))
    if parts[-1] is ...:
        if parts[0] in _SCALARS:  # Lists of words are long.
            expect(set(map(type, value)) <= _SCALARS[parts[0]])
            return tuple(value)
        parts = parts[:1] * len(value)
    expect(len(value) == len(parts))
    return tuple(parsed(part, each, lists) for part, each in zip(parts, value, strict=True))
