"""Where a list, a test, a terminal or a solution goes once it has been read."""

from clutch.master.judging.source import PYTHON, language_of, tidied_source
from clutch.master.rules import MOST_IN_A_TERMINAL, TERMINAL_ALLOWANCE
from clutch.master.solving import MOST_TRIES_LEFT
from clutch.page.document import Site
from clutch.page.guess_the_word import places
from clutch.page.guess_the_word.joining import joined
from clutch.page.guess_the_word.leetcode.editing import with_code
from clutch.page.state import State
from clutch.reading.reading import Reading


def take_code(state: State, text: str) -> State:
    code = tidied_source(text)
    if (language := language_of(code)) != PYTHON:
        return state.with_sheet("guess_the_word.pasting.language_sheet", language=language)
    return with_code(state, code, "Code pasted. It runs when you tap Run.")


def take_list(state: State, reading: Reading) -> State:
    site = _site_for(state, reading)
    if site == "leetcode" and (state.document.open != site or state.document.leetcode.mode == "play"):
        state = places.with_leetcode(state, mode="solve")
    state = state.with_document(open=site)
    usual = places.usual_allowance(state)
    perk = usual - TERMINAL_ALLOWANCE if places.is_fallout(state) and reading.is_allowance_assumed else 0
    reading = reading._replace(allowed=reading.allowed and reading.allowed + perk)
    if password := reading.opened_by:
        reading = reading._replace(clues=(*reading.clues, (password, len(password))))
    game, is_new, summary = joined(places.game_in(state), reading, usual)
    if is_new:
        state = places.with_new_game(state, game).with_screen(run=None)
    else:
        state = places.with_fresh_screen(places.with_solving(state, game))
    return places.with_typing(state, None).saying(
        summary, *reading.notes, "Your fifth was added." * perk, undo=True
    )


def _site_for(state: State, reading: Reading) -> Site:
    """What it plainly is comes first, then the place that is open, and then its size."""
    if reading.secret or reading.is_terminal:
        return "leetcode" if reading.secret else "fallout"
    if (reading.allowed or 0) - len(reading.clues) > MOST_TRIES_LEFT:
        return "leetcode"
    if not state.document.shows_wordle:
        return state.document.open
    return "fallout" if len(reading.words) <= MOST_IN_A_TERMINAL else "leetcode"
