"""The page's one door: a JSON request in, a stream of JSON results out."""

import json
from collections.abc import Iterator
from importlib import import_module

from clutch.api.protocol import Handler
from clutch.errors import ContradictionError, InputError

_MODULES = ("fit", "words", "hints", "best", "master", "read")
_PAUSE = ""


def answer(request_json: str, attachment: memoryview | None = None) -> Iterator[str]:
    """Yield `{"value": …}` for each result, `{"problem": …}` for bad input, and "" to pause.

    A request's `kind` is `module.handler`. A file or an image's pixels come as the attachment.
    """
    request = json.loads(request_json)
    if attachment is not None:
        request["bytes"] = bytes(attachment)
    try:
        for value in _handler(request["kind"])(request):
            yield _PAUSE if value is None else json.dumps({"value": value}, allow_nan=False)
    except (InputError, ContradictionError) as error:
        yield json.dumps({"problem": str(error)})


def _handler(kind: str) -> Handler:
    """Each module is imported when first asked for, so a visit pays only for what it uses."""
    module, _, name = kind.partition(".")
    if module not in _MODULES:
        raise LookupError(f"unknown request: {kind}")
    handler: Handler = import_module(f"{__name__}.{module}").HANDLERS[name]
    return handler
