"""Writes the page's types for requests and results, from the annotations of Python's handlers."""

import json
from functools import reduce
from operator import or_
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin

from clutch.api import MODULES, handlers_in
from clutch.api.codec import is_record
from tools.downloads import ROOT

FILE = ROOT / "static/python/messages.d.ts"
_SCALARS = {str: "string", int: "number", float: "number", bool: "boolean", NoneType: "null"}


class _Declarations:
    """Gathers an interface for each record that it meets."""

    def __init__(self) -> None:
        self.interfaces: dict[str, dict[str, str]] = {}

    def type_of(self, kind: Any, *, sent: bool) -> str:
        """A field with a default is optional, unless its record is only ever received."""
        origin, parts = get_origin(kind), get_args(kind)
        if origin is Literal:
            return " | ".join(map(json.dumps, parts))
        if origin is None:
            return _SCALARS.get(kind) or self._interface(kind, sent)
        inner = [self.type_of(part, sent=sent) for part in parts if part is not ...]
        if origin in (Union, UnionType):
            return " | ".join(inner)
        if origin is dict:
            return f"Record<{', '.join(inner)}>"
        if len(inner) > 1:
            return f"[{', '.join(inner)}]"
        return f"({inner[0]})[]" if " | " in inner[0] else f"{inner[0]}[]"

    def _interface(self, kind: Any, sent: bool) -> str:
        name: str = kind.__name__
        if name not in self.interfaces:
            optional = kind._field_defaults if sent and is_record(kind) else ()
            self.interfaces[name] = {
                field + "?" * (field in optional): self.type_of(each, sent=sent)
                for field, each in kind.__annotations__.items()
                if field != "attachment"  # It travels beside the JSON.
            }
        return name


def declarations() -> str:
    handlers = {f"{module}.{name}": each for module in MODULES for name, each in handlers_in(module).items()}
    found = _Declarations()
    requests = {
        json.dumps(kind): found.type_of(handler.__annotations__["request"], sent=True)
        for kind, handler in handlers.items()
    }
    results = {
        json.dumps(kind): found.type_of(_streamed(handler.__annotations__["return"]), sent=False)
        for kind, handler in handlers.items()
    }
    blocks = [
        "".join(
            [f"export interface {name} {{\n", *(f"  {key}: {kind};\n" for key, kind in fields.items()), "}\n"]
        )
        for name, fields in {"Requests": requests, "Results": results, **found.interfaces}.items()
    ]
    return "\n".join(["// Made from py/clutch/api by `python3 build.py regenerate messages`.\n", *blocks])


def _streamed(stream: Any) -> Any:
    """The T of `Stream[T]`, which is `Iterator[T | None]`."""
    return reduce(or_, get_args(get_args(stream)[0])[:-1])


if __name__ == "__main__":
    FILE.write_text(declarations(), encoding="utf-8", newline="\n")
