"""Help with a game that is played elsewhere: where it stands, its words, and a word's number pad."""

import htpy as h
from htpy import Node

from clutch.letters import Word
from clutch.master.reports import NextGuess
from clutch.master.rules import matches
from clutch.page.actions import Control, on, opening, toggle_fold
from clutch.page.guess_the_word import tries
from clutch.page.guess_the_word.advice import worst_cases
from clutch.page.guess_the_word.entering import mend, start_typing
from clutch.page.guess_the_word.places import clear, game_in, is_fallout, wording_in
from clutch.page.guess_the_word.words import AT_A_TIME, word_list
from clutch.page.icons import icon
from clutch.page.searches import Search, Searches
from clutch.page.state import State
from clutch.page.widgets import button, chip, dotted, icon_button, tappable
from clutch.phrases import counted

PASTE = opening("guess_the_word.pasting.paste_sheet")


def standing(headline: Node, detail: Node, action: Node = None, style: str = "") -> Node:
    """It has one height for every answer, so that the words stay put under the thumb."""
    return h.section(class_=f"card prospect {style}", aria_label="Where you stand")[
        h.div(role="status")[h.h2(data_testid="headline")[headline], h.p(class_="soft")[detail]], action
    ]


def suggestion(word: Word, remark: str, control: Control) -> Node:
    label = [h.span(class_="letters")[word.upper()], h.small[remark]]
    return button(label, control, "primary suggestion", id=f"suggest-{word}", data_testid="suggestion")


def advice_card(state: State, search: Search[NextGuess]) -> Node:
    """For a game that is not over."""
    found, wording = search.value, wording_in(state)
    if search.problem or not found:
        return standing(search.problem or "Thinking…", None)
    if found.conflict:
        can_recount = game_in(state).secret and found.conflict.clues
        mending = button("Recount", on(tries.recount), "primary small") if can_recount else None
        return standing(found.conflict.message, None, mending, "problem")
    left = None if is_fallout(state) else f"{counted(found.left or 0, *wording.tries)} left"
    facts = dotted([f"{counted(len(found.candidates), wording.word)} possible", left])
    remark = "searching…" if not search.done else "best there is" if found.proven else "best found"
    offer = found.guess and suggestion(found.guess, remark, tap_on(state, found.guess))
    return standing(found.sentence or "Thinking…", facts, offer)


def tap_on(state: State, word: Word) -> Control:
    """A word that may be misread is checked first. With a secret in hand there is no number to ask for."""
    game, keys = game_in(state), state.screen.keys
    if keys.kind == "dud":
        return on(tries.set_dud, word, is_dud=True)
    if word in game.unsure:
        return on(mend, word)
    if game.secret and not tries.tries_of(game, word) and word not in game.struck:
        return on(tries.record, word, matches(word, game.secret))
    return on(tries.pick, "" if word == keys.typed else word)


def words_to_tap(state: State, searches: Searches, found: NextGuess | None, allowance: Node) -> Node:
    """`allowance` is the place's own stepper."""
    game, is_open = game_in(state), bool(found and found.guess)
    wants_worst = is_open and "worst-cases" in state.screen.unfolded
    worst = searches.ask(worst_cases, game).value if wants_worst else None

    def control_for(word: Word) -> Control | None:
        return None if found and found.solved and not tries.tries_of(game, word) else tap_on(state, word)

    worst_chip = chip("Worst cases", on(toggle_fold, "worst-cases"), pressed=wants_worst) if is_open else None
    return [word_list(state, game, found, control_for, worst), h.div(class_="spread")[allowance, worst_chip]]


def list_tools(state: State) -> Node:
    game, name = game_in(state), wording_in(state).game
    edit = on(start_typing) if len(game.words) <= AT_A_TIME else PASTE
    label = f"{len(game.unsure)} to check" if game.unsure else "List"
    return [
        button([icon("edit"), label], edit, "quiet small"),
        button("New", on(clear), "quiet small", aria_label=f"New {name}"),
    ]


def picked_word(state: State) -> Word | None:
    word = state.screen.keys.typed
    return word if word in game_in(state).words else None


def number_pad(state: State, word: Word) -> Node:
    """A pad for another word is another element, so that a second tap cannot land on it."""
    game, wording = game_in(state), wording_in(state)
    current = dict(game.clues).get(word)

    def key(number: int) -> Node:
        label = "I’m in" if number == len(word) and is_fallout(state) else str(number)
        control, pressed = on(tries.record, word, number), number == current
        return tappable(control, data_testid=f"number-{number}", pressed=pressed)[label]

    others, again = list[Node](), f"{wording.tried.title()} again"
    if current is not None:
        others.append(button("Again", on(tries.repeat, word), "quiet small", aria_label=again))
        others.append(button(f"Not {wording.tried}", on(tries.take_back, word), "quiet small"))
    if word in game.struck:
        others.append(button("Not a dud", on(tries.set_dud, word, is_dud=False), "quiet small"))
    question = f" {wording.reply}?" * (not game.secret and not others)
    pad = h.div(class_="number-pad", role="group", aria_label=f"{word.upper()}: {wording.reply}")
    return h.div(id=f"pad-{word}")[
        h.div(class_="spread")[
            h.p(data_testid="asked")[h.b(class_="letters")[word.upper()], question],
            others,
            icon_button("edit", "Mend this word", on(mend, word)) if len(game.words) <= AT_A_TIME else None,
            icon_button("close", "Close", on(tries.pick, "")) if picked_word(state) else None,
        ],
        None if game.secret else pad[map(key, range(len(word) + 1))],
    ]
