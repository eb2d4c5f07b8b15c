"""The page's one door: a JSON request in, a stream of JSON results out."""

import json
from collections.abc import Callable, Iterator
from importlib import import_module
from typing import Any, TypeAlias

from clutch.api.codec import as_json, parsed
from clutch.api.parts import part_with
from clutch.budget import Stream
from clutch.errors import ContradictionError, InputError, MissingPackError, WrongGameError

Handler: TypeAlias = Callable[[Any], Stream[Any]]
"""Its annotations are the types of its request and its results."""

MODULES = (
    "fit",
    "colouring",
    "words",
    "hints",
    "best",
    "history",
    "master",
    "read",
    "pictures",
    "judge",
    "solution",
)
_PAUSE = ""


def answer(request_json: str, attachment: memoryview | None = None) -> Iterator[str]:
    """Yield `{"value": …}` for each result, `{"problem": …}` for bad input, and "" to pause.

    A request's `kind` is `module.handler`. A file or an image's pixels come as the attachment.
    `{"needs": path}` asks for a pack of words or a part to be put there, and the request to be made again.
    """
    request = json.loads(request_json)
    if attachment is not None:
        request["attachment"] = bytes(attachment)
    try:
        handler = _handler(request.pop("kind"))
        for value in handler(parsed(handler.__annotations__["request"], request, "request")):
            yield _PAUSE if value is None else json.dumps({"value": as_json(value)}, allow_nan=False)
    except MissingPackError as error:
        yield json.dumps({"needs": str(error)})
    except ModuleNotFoundError as error:
        if not (part := part_with(error.name)):
            raise
        yield json.dumps({"needs": str(part)})
    except WrongGameError as error:
        yield json.dumps({"problem": error.advising("tap Wordle at the top")})
    except (InputError, ContradictionError) as error:
        yield json.dumps({"problem": str(error)})


def handlers_in(module: str) -> dict[str, Handler]:
    """Each module is imported when first asked for, so a visit pays only for what it uses."""
    handlers: dict[str, Handler] = import_module(f"{__name__}.{module}").HANDLERS
    return handlers


def _handler(kind: str) -> Handler:
    module, _, name = kind.partition(".")
    if module not in MODULES:
        raise LookupError(f"unknown request: {kind}")
    return handlers_in(module)[name]
