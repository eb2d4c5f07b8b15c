"""The finished games in a backup that the page saved. docs/formats.md describes it."""

import json
import math
from collections.abc import Mapping
from datetime import date
from typing import Any

from clutch.errors import InputError
from clutch.wordle.history import Costs, PlayedGame
from clutch.wordle.variant import MOST_TRIES, PLAIN

MOST_BACKUP_BYTES = 20 << 20
_VERSION = 1


def games_in(data: bytes, wanted: Mapping[str, object]) -> list[PlayedGame]:
    """Those whose variant has the wanted values."""
    if len(data) > MOST_BACKUP_BYTES:
        raise InputError("That is over 20 MB, which is more than any backup.")
    try:
        backup = json.loads(data)
        if backup["clutch"] != "backup":
            raise ValueError
        if backup["history"]["version"] <= _VERSION:
            games = backup["history"]["games"]
            chosen = (each for each in games if wanted.items() <= (PLAIN._asdict() | each["variant"]).items())
            return list(map(_played, chosen))
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise InputError("That is not a Clutch backup, or it is cut short or damaged.") from None
    raise InputError("That backup needs a newer version of Clutch.")


def _played(game: Any) -> PlayedGame:
    tries, guesses = game["variant"].get("tries", PLAIN.tries), len(game["rows"].split(","))
    day = date.fromisoformat(game["day"]).isoformat()
    costs = Costs(*(float(game["costs"].get(name, 0)) for name in Costs._fields)) if "costs" in game else None
    found = PlayedGame(day, tries, guesses, game["won"], game.get("score"), game.get("par"), costs)
    numbers = (found.tries, found.score or 0, found.par or 0)
    if not (isinstance(found.won, bool) and {int} == set(map(type, numbers))):
        raise TypeError
    if not (guesses <= tries <= MOST_TRIES and all(0 <= cost < math.inf for cost in costs or ())):
        raise ValueError
    return found
