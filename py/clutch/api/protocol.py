"""What a handler is: a request in, a stream of improving results out."""

from collections.abc import Callable
from typing import Any, TypeAlias

from clutch.budget import Stream

Json: TypeAlias = dict[str, Any]
Handler: TypeAlias = Callable[[Json], Stream[Json]]
