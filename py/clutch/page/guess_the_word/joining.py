"""How a list, a test or a log of tries that was read joins the Guess the Word game in progress."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from clutch.errors import InputError
from clutch.letters import Word
from clutch.master.rules import TERMINAL_ALLOWANCE, is_solved
from clutch.master.solving import MOST_TRIES_LEFT, Solving
from clutch.page.guess_the_word.tries import without_tries
from clutch.phrases import listed
from clutch.reading.reading import Reading

Tries: TypeAlias = tuple[tuple[Word, int], ...]

_MOST_PAIRS_COMPARED = 400
"""A revision that changes more is no mending of typos."""


class Joined(NamedTuple):
    game: Solving
    is_new: bool
    """It is another game than the one in progress."""
    summary: str


def joined(game: Solving, found: Reading, usual: int = TERMINAL_ALLOWANCE) -> Joined:
    """`usual` is the allowance of a new game: a terminal's, or LeetCode's."""
    if found.secret and found.secret not in found.words:
        raise InputError(f"The secret {found.secret.upper()} is not in the list.")
    is_terminal = usual <= MOST_TRIES_LEFT
    words, tries = ("Passwords", "Attempts") if is_terminal else ("Words", "Guesses")
    # A test with a secret is a game of its own, even on the same words, and so is whatever follows a win.
    goes_on = not (found.secret or is_solved(game.clues)) and _is_revision(game.words, found.words)
    is_new = bool(found.words) and not goes_on
    is_displaced = is_new and bool(game.words)
    if is_new:
        game = _fresh(game, usual)
    if found.words:
        game, found = _with_words(game, found)
    game, strays = _with_tries(game, found)
    if not is_terminal:
        game = game._replace(reset=0)
    sentences = [f"{words} in the list: {len(found.words):,}." if found.words else f"{tries} imported."]
    if found.clues and found.allowed and not is_solved(game.clues):
        sentences.append(
            f"{tries} made: {len(game.clues)}, with {max(0, game.allowed - len(game.clues))} left."
        )
    if is_displaced:
        sentences.append("The earlier list is in the menu.")
    if strays:
        sentences.append(f"Left out, as not in the list: {_named(strays)}.")
    if game.secret:
        true = tuple((word, _in_place(word, game.secret)) for word, _ in game.clues)
        if wrong := [clue for clue, right in zip(game.clues, true, strict=True) if clue != right]:
            sentences.append(
                f"Recounted, as the secret {game.secret.upper()} gives another number: {_named(wrong)}."
            )
        game = game._replace(clues=true)
    return Joined(game, is_new=is_new, summary=" ".join(sentences))


def _is_revision(before: Sequence[Word], after: Sequence[Word]) -> bool:
    """Mending a typo in the list keeps the tries made so far; a different list starts again."""
    return 2 * len(set(before).intersection(after)) > len(before)


def _fresh(before: Solving, usual: int) -> Solving:
    """Tries pasted before any list wait for it, and may have come with a terminal's tries left."""
    is_waiting = before.clues and not (before.words or is_solved(before.clues))
    return before if is_waiting else Solving(allowed=usual)


def _with_words(game: Solving, found: Reading) -> tuple[Solving, Reading]:
    """Both, with one spelling for each word."""
    trusted = set(game.words).difference(game.unsure)
    # A doubtful spelling gives way to one that was sure.
    renamed = dict(
        (read, old) if old in trusted and read in found.unsure else (old, read)
        for old, read in _respellings(game.words, found.words).items()
    )

    def spelt(word: Word) -> Word:
        return renamed.get(word, word)

    def respelt(tries: Tries) -> Tries:
        return tuple((spelt(word), number) for word, number in tries)

    words = dict.fromkeys(map(spelt, found.words))
    # A plain list, such as the player's own edit of this one, vouches for no word.
    doubted = game.unsure if found.bare else found.unsure
    secret = found.secret or spelt(game.secret)
    game = game._replace(
        words=tuple(words),
        clues=respelt(game.clues),
        struck=tuple(word for word in map(spelt, game.struck) if word in words),
        secret=secret if secret in words else "",
        unsure=tuple(word for word in doubted if word in words and word not in trusted),
    )
    return game, found._replace(clues=respelt(found.clues))


def _respellings(before: Sequence[Word], after: Sequence[Word]) -> dict[Word, Word]:
    """Each word that a revision dropped, with the new one that has most of its letters in place."""
    old, kept = set(before), set(after)
    dropped = [word for word in before if word not in kept]
    added = [word for word in after if word not in old]
    if not added or len(dropped) * len(added) > _MOST_PAIRS_COMPARED:
        return {}
    nearest = {word: max(added, key=lambda other: _in_place(word, other)) for word in dropped}
    return {word: other for word, other in nearest.items() if 2 * _in_place(word, other) >= len(word)}


def _with_tries(game: Solving, found: Reading) -> tuple[Solving, Tries]:
    """Also the tries left out, as their words are not in the list."""
    words, every = set(game.words), _both(game.clues, found.clues)
    tries = tuple(clue for clue in every if clue[0] in words or not words)
    strays = tuple(clue for clue in every if words and clue[0] not in words)
    game = without_tries(game, [at for at, (word, _) in enumerate(game.clues) if words and word not in words])
    if found.allowed:
        game = _with_allowance(game, found, found.allowed, len(tries))
    return game._replace(clues=tries), strays


def _both(made: Tries, read: Tries) -> Tries:
    """Those just read may repeat those made so far. A word that either tried twice cost two."""
    numbers, unseen = dict(read), Counter(word for word, _ in made)
    tries = [(word, numbers.get(word, number)) for word, number in made]
    for clue in read:
        if unseen[clue[0]] <= 0:
            tries.append(clue)
        unseen[clue[0]] -= 1
    return tuple(tries)


def _with_allowance(game: Solving, found: Reading, allowed: int, used: int) -> Solving:
    """`allowed` is the reading's own, and `used` counts the tries of both."""
    read, made = ([word for word, _ in each.clues] for each in (found, game))
    # An earlier copy of the screen does not know of the tries made since.
    if found.words and len(read) < len(made) and read == made[: len(read)] and allowed >= TERMINAL_ALLOWANCE:
        return game if game.reset else game._replace(allowed=allowed)
    left, at_first = max(0, allowed - len(read)), game.allowed - game.reset
    # More tries than a terminal gives mean a reset. Taking them for the perk could promise one too many.
    may_be_terminal = not game.secret and max(at_first, left) <= MOST_TRIES_LEFT
    reset = max(0, used + left - max(left, at_first, TERMINAL_ALLOWANCE)) if may_be_terminal else 0
    return game._replace(allowed=max(1, used + left), reset=reset)


def _in_place(word: Word, other: Word) -> int:
    """Unlike the Master, it takes a word that has lost or gained a letter."""
    return sum(a == b for a, b in zip(word, other, strict=False))


def _named(tries: Iterable[tuple[Word, int]]) -> str:
    return listed(word.upper() for word, _ in tries)
