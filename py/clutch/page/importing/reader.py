"""Whatever the player pasted, dropped or picked: this finds out what it is, and hands it on."""

import re
from collections.abc import Generator

from clutch.errors import InputError
from clutch.page.actions import NO_UPLOAD, Upload, Working, action, call_to, function_named
from clutch.page.games import usual_kind, variant_for
from clutch.page.importing import boards
from clutch.page.importing.backup import is_backup, restore
from clutch.page.importing.links import has_shared_link, open_shared
from clutch.page.state import State
from clutch.reading.anything import Expected, Pixels, is_picture, read_anything
from clutch.reading.heic import heic_refusal
from clutch.reading.reading import Reading
from clutch.reading.text.plain import MOST_LIST_BYTES, decoded
from clutch.wordle.variant import Variant

_SOLUTION = re.compile(
    r"find_?secret_?word\w{0,20} ?[(=:]|\bclass Solution\b|\bdef \w{1,80}\([^)]{0,200}\bmaster\b",
    re.IGNORECASE,
)


@action("the import")
def take(
    state: State, text: str = "", zero_based: str = "", refusal: str = "", upload: Upload = NO_UPLOAD
) -> Working:
    """`text` and `zero_based` are the Import sheet's. `refusal` is why a picture needs a closer look."""
    source: str | bytes | Pixels = upload.source or text
    if upload.size:
        source = Pixels(*upload.size, upload.content, reduced=upload.reduced, refusal=refusal)
    elif is_picture(upload.content):
        raise InputError(
            heic_refusal(upload.content) or "That image could not be opened. Try a PNG or a JPEG."
        )
    else:
        written = source if isinstance(source, str) else decoded(upload.content, MOST_LIST_BYTES)
        if is_backup(written):
            return restore(state, written)
        if has_shared_link(written):
            return open_shared(state, written)
        if _SOLUTION.search(written):
            return _for_guess_the_word("take_code", state, written)
    if not isinstance(source, Pixels):
        return (yield from _taken(state, source, zero_based=bool(zero_based)))
    # The page fetches the picture readers only when a picture comes.
    from clutch.reading.image.subject import CLOSER_PIXELS, LookCloserError

    try:
        return (yield from _taken(state, source, zero_based=False))
    except LookCloserError as error:
        return state.asking_shell(
            "lookCloser", {"pixels": CLOSER_PIXELS, "then": call_to(take, refusal=str(error))}
        )


def _taken(state: State, source: str | bytes | Pixels, *, zero_based: bool) -> Working:
    """Spelling and length settle how some things read, so another game is read by its own rules."""
    expect: Expected = "wordle" if state.document.shows_wordle else "master"
    game, preferences = boards.game_in_progress(state), state.preferences
    usual = variant_for(preferences, usual_kind(preferences))
    reading = yield from _read(source, game.variant if game else usual, expect, zero_based=zero_based)
    if not (reading.rows or reading.typed or reading.known):
        return _for_guess_the_word("take_list", state, reading)
    if game and (after := boards.continued(state, game, reading)):
        return after
    if game and (game.variant.language, game.variant.alphabet) != (usual.language, usual.alphabet):
        reading = yield from _read(source, usual, expect, zero_based=zero_based)
    return boards.started(state, reading)


def _read(
    source: str | bytes | Pixels, variant: Variant, expect: Expected, *, zero_based: bool
) -> Generator[float | None, None, Reading]:
    shares = [0.0]
    steps = read_anything(source, variant, expect=expect, zero_based=zero_based, report=shares.append)
    try:
        while True:
            yield shares[-1]
            next(steps)
    except StopIteration as done:
        reading: Reading = done.value
        return reading


def _for_guess_the_word(function: str, state: State, found: object) -> State:
    after: State = function_named(f"guess_the_word.importing.{function}")(state, found)
    return after
