"""Typing a list by hand, and mending it word by word."""

from clutch.errors import InputError
from clutch.letters import A_TO_Z, Word
from clutch.master.completions import PLACES, offers
from clutch.master.rules import LONGEST, SHORTEST
from clutch.master.solving import Solving
from clutch.page.actions import action
from clutch.page.document import ListTyping
from clutch.page.guess_the_word.places import (
    LEETCODE_LETTERS,
    game_in,
    is_fallout,
    typing_in,
    usual_allowance,
    with_leetcode,
    with_solving,
    with_typing,
    wording_in,
)
from clutch.page.guess_the_word.tries import recounted, tries_of, without, without_tries
from clutch.page.keys import ENTER, ERASE, ESCAPE
from clutch.page.state import State
from clutch.phrases import counted, quoted

_OFFER_KEYS = tuple(str(place + 1) for place in range(PLACES))


def length_of(game: Solving, typing: ListTyping) -> int:
    """0 until the list or the player has given it."""
    return len(game.words[0]) if game.words else typing.length


def offered(game: Solving, typing: ListTyping) -> list[Word]:
    return offers(
        typing.letters, length_of(game, typing), without(game.words, typing.mending), typing.mending
    )


def type_key(state: State, key: str) -> State:
    """Where there is no list yet, a letter starts one."""
    game, typing, is_letter = game_in(state), typing_in(state), key in tuple(A_TO_Z)
    if not typing:
        return type_key(start_typing(state), key) if is_letter and not game.words else state
    if is_letter:
        return with_typing(state, typing._replace(letters=(typing.letters + key)[:LONGEST]))
    if key == ERASE:
        length = typing.length if typing.letters else 0
        return with_typing(
            state, typing._replace(letters=(typing.letters or typing.mending)[:-1], length=length)
        )
    if key == ESCAPE and typing.mending:
        return _after_mending(state, typing, is_checking=False)
    if key == ESCAPE or (key == ENTER and not (typing.letters or typing.mending)):
        return stop_typing(state)
    if key in (ENTER, " ", ","):
        return enter_typed(state)
    if key in _OFFER_KEYS and (word := dict(zip(_OFFER_KEYS, offered(game, typing), strict=False)).get(key)):
        return enter(state, word)
    return state.saying(f"{quoted(key)} is not a letter from A to Z.") if len(key) == 1 else state


@action()
def start_typing(state: State) -> State:
    game = game_in(state)
    # Tries that were pasted before any list are its first words.
    if game.clues and not game.words:
        odd = [index for index, (word, _) in enumerate(game.clues) if len(word) != len(game.clues[0][0])]
        game = without_tries(game, odd)
        game = game._replace(words=tuple(dict(game.clues)))
        state = with_solving(state, game)
    if is_fallout(state):
        state = state if game.words else with_solving(state, Solving(allowed=usual_allowance(state)))
        return with_typing(state, ListTyping())
    return with_leetcode(state, mode="solve", typing=ListTyping(length=LEETCODE_LETTERS))


@action("choosing the length")
def choose_length(state: State, length: int) -> State:
    typing = typing_in(state)
    return with_typing(state, typing and typing._replace(length=length))


@action("entering {word}")
def enter(state: State, word: str) -> State:
    """Adds a word, or puts it in place of the one being mended."""
    game, typing = game_in(state), typing_in(state)
    if not (typing and word):
        return state
    others = without(game.words, typing.mending)
    _check_length(word, others)
    state = with_typing(state, typing._replace(letters=""))
    if word in others:
        return state.saying(f"{word.upper()} is in the list already.")
    if not typing.mending:
        return with_solving(state, game._replace(words=(*game.words, word)))
    state = with_solving(state, _respelt(game, typing.mending, word))
    return _after_mending(state, typing, is_checking=typing.mending in game.unsure)


@action("entering a word")
def enter_typed(state: State) -> State:
    """It takes the letters that were still on their way to the screen too."""
    typing = typing_in(state)
    return enter(state, typing.letters or typing.mending) if typing else state


@action()
def mend(state: State, word: str) -> State:
    typing = typing_in(state)
    if typing and typing.mending == word:
        return _after_mending(state, typing, is_checking=False)
    return with_typing(_settled(state), ListTyping(mending=word, brief=not typing or typing.brief))


@action("removing {word}")
def remove(state: State, word: str) -> State:
    before, typing = game_in(state), typing_in(state)
    game = without_tries(before, tries_of(before, word))._replace(
        words=without(before.words, word),
        struck=without(before.struck, word),
        unsure=without(before.unsure, word),
        secret="" if word == before.secret else before.secret,
    )
    state = with_solving(state, game)
    if typing and typing.mending == word:
        state = _after_mending(state, typing, is_checking=word in before.unsure)
    tried = f" and its {wording_in(state).tries[0]}" * (game.clues != before.clues)
    return state.saying(
        f"Removed {word.upper()}{', the secret' if word == before.secret else tried}.", undo=True
    )


@action("finishing the list")
def stop_typing(state: State) -> State:
    return with_typing(_settled(state), None)


def _settled(state: State) -> State:
    """What was being typed is entered if it is whole."""
    typing = typing_in(state)
    try:
        return enter(state, typing.letters) if typing else state
    except InputError as error:
        return state.saying(str(error), "It is left out.")


def _check_length(word: Word, others: tuple[Word, ...]) -> None:
    has = f"{word.upper()} has {counted(len(word), 'letter')}"
    if others and len(word) != len(others[0]):
        raise InputError(f"{has}, but {others[0].upper()} has {len(others[0])}.")
    if len(word) < SHORTEST:
        raise InputError(f"{has}, and a word needs at least {SHORTEST}.")


def _respelt(game: Solving, old: Word, new: Word) -> Solving:
    """Its tries follow it, and it counts as checked."""

    def spelt(word: Word) -> Word:
        return new if word == old else word

    game = game._replace(
        words=tuple(map(spelt, game.words)),
        struck=tuple(map(spelt, game.struck)),
        clues=tuple((spelt(word), number) for word, number in game.clues),
        secret=spelt(game.secret),
        unsure=without(game.unsure, old),
    )
    return recounted(game)


def _after_mending(state: State, typing: ListTyping, *, is_checking: bool) -> State:
    """A player who came for one word goes back to the game, by way of any others that are unsure."""
    unsure = game_in(state).unsure
    if not typing.brief:
        return with_typing(state, ListTyping())
    return with_typing(state, ListTyping(mending=unsure[0], brief=True) if is_checking and unsure else None)
