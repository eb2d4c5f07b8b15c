"""Recording what happened in a game that is played elsewhere."""

from collections.abc import Collection

from clutch.letters import Word
from clutch.master.rules import matches
from clutch.master.solving import Solving
from clutch.page.actions import action
from clutch.page.guess_the_word.places import game_in, with_solving
from clutch.page.state import KeyMode, State


def without(words: tuple[Word, ...], word: Word) -> tuple[Word, ...]:
    return tuple(each for each in words if each != word)


def tries_of(game: Solving, word: Word) -> list[int]:
    return [index for index, (tried, _) in enumerate(game.clues) if tried == word]


def without_tries(game: Solving, indices: Collection[int]) -> Solving:
    """A try from before a reset has been given back once already."""
    early = sum(index < game.reset for index in indices)
    clues = tuple(clue for index, clue in enumerate(game.clues) if index not in indices)
    return game._replace(clues=clues, allowed=max(1, game.allowed - early), reset=game.reset - early)


def recounted(game: Solving) -> Solving:
    """With a secret in hand, every number is the one that it gives."""
    if not game.secret:
        return game
    return game._replace(clues=tuple((word, matches(word, game.secret)) for word, _ in game.clues))


@action()
def pick(state: State, word: str) -> State:
    """An empty word puts the number pad away."""
    return state.with_screen(keys=KeyMode("tried", typed=word)) if word else state


@action("the number for {word}")
def record(state: State, word: str, number: int) -> State:
    """Sets or corrects a word's number. A word that the player has tried needs no other check."""
    game = game_in(state)
    if word not in game.words:
        return state
    clues = tuple((tried, number if tried == word else its) for tried, its in game.clues)
    clues += () if tries_of(game, word) else ((word, number),)
    game = game._replace(clues=clues, unsure=without(game.unsure, word))
    return with_solving(state, game).with_screen(sought="")


@action("repeating {word}")
def repeat(state: State, word: str) -> State:
    game = game_in(state)
    again = [game.clues[index] for index in tries_of(game, word)[:1]]
    return with_solving(state, game._replace(clues=(*game.clues, *again)))


@action("taking back {word}")
def take_back(state: State, word: str) -> State:
    """Only its last try, if it has several."""
    game = game_in(state)
    return with_solving(state, without_tries(game, tries_of(game, word)[-1:]))


@action("the change to {word}")
def set_dud(state: State, word: str, *, is_dud: bool) -> State:
    game = game_in(state)
    struck = without(game.struck, word) + (word,) * (is_dud and word in game.words)
    return with_solving(state, game._replace(struck=struck, unsure=without(game.unsure, word)))


@action("the recount")
def recount(state: State) -> State:
    return with_solving(state, recounted(game_in(state)))
