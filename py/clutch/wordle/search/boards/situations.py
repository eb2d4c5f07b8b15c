"""A game's unsolved boards as the search sees them."""

from functools import reduce
from operator import and_
from typing import TypeAlias

from clutch.bitset import Bitset
from clutch.errors import ContradictionError, InputError
from clutch.letters import Word
from clutch.wordle.position import Boards
from clutch.wordle.search.situation import Situation, situation_of

Situations: TypeAlias = dict[int, Situation]
"""By the boards' numbers, from 1."""

_NEARLY_CERTAIN = 0.97


def situations_of(boards: Boards) -> Situations:
    """Boards with the same clues are filtered once."""
    alike = {position.clues: position for position in boards.unsolved.values()}
    found = {clues: situation_of(position) for clues, position in alike.items()}
    return {number: found[position.clues] for number, position in boards.unsolved.items()}


def open_situations(boards: Boards) -> Situations:
    """A game in which there is a guess to suggest. Any other raises a sentence that says why not."""
    if boards.consistent().ending == "won":
        raise InputError("This game is won, so there is nothing left to guess.")
    if boards.ending == "lost":
        raise ContradictionError("The game is lost: there are no guesses left.")
    situations = situations_of(boards)
    for number, situation in situations.items():
        if not situation.group:
            raise ContradictionError(boards.label(number) + boards.unsolved[number].why_no_word)
    if not can_be_advised(situations):
        cause = "Only offensive words fit these clues, and those are never suggested."
        raise ContradictionError(boards.label(min(situations)) + cause)
    return situations


def can_be_advised(situations: Situations) -> bool:
    """A board that only hidden words fit is left to the player, while the others are helped."""
    boards = situations.values()
    return all(each.group for each in boards) and any(each.has_a_word_to_show for each in boards)


def allowed(situations: Situations) -> Bitset:
    """What may be suggested now: whatever any one board allows."""
    boards = list(situations.values())
    return boards[0].table.playable & ~reduce(and_, (each.barred for each in boards))


def lone_words(situations: Situations) -> list[int]:
    """Each must be played some time, and the sooner it is, the more use its marks are. So it is best."""
    boards = situations.values()
    return [
        *dict.fromkeys(each.group[0] for each in boards if len(each.group) == 1 and each.has_a_word_to_show)
    ]


def nearly_certain_words(situations: Situations) -> list[Word]:
    """A player would play these next, whatever sliver of a guess some other order might save."""
    likeliest = ((each.table.words[each.group[0]], each) for each in situations.values())
    return [
        word
        for word, each in likeliest
        if each.chance_of(word) >= _NEARLY_CERTAIN and word not in each.lexicon.hidden
    ]
