"""Sets of a lexicon's answers as bitsets, so that thousands of colourings can be tried at once."""

from itertools import compress

from clutch.bitset import Bitset, everything
from clutch.lexicon.lexicon import Lexicon
from clutch.wordle.rules import GREEN, GREY, SLOTS, YELLOW, Word

_DIGITS_TO_FLAGS = bytes.maketrans(b"01", b"\0\1")


class AnswerSets:
    """Written in binary, a set has one digit for each answer, in the lexicon's order."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._weights = list(lexicon.weights.values())
        letters = "".join(lexicon.weights).encode()
        self._columns = [letters[slot :: len(SLOTS)] for slot in SLOTS]
        self.everything = everything(len(self._weights))

    def weight(self, answers: Bitset) -> float:
        digits = format(answers, f"0{len(self._weights)}b").encode()
        return sum(compress(self._weights, digits.translate(_DIGITS_TO_FLAGS)))

    def by_mark(self, guess: Word) -> list[dict[str, Bitset]]:
        """For each of the guess's tiles, the answers that would give it each mark."""
        tiles: list[dict[str, Bitset]] = [{} for _ in SLOTS]
        for letter in set(guess):
            holding = [self._holding(letter, slot) for slot in SLOTS]
            # Each copy that no green accounts for can turn one tile yellow, and is then used up.
            spares = [holding[slot] for slot in SLOTS if guess[slot] != letter]
            for slot in SLOTS:
                if guess[slot] == letter:
                    unserved = self.everything ^ holding[slot]
                    for index, spare in enumerate(spares):
                        spares[index], unserved = spare & ~unserved, unserved & ~spare
                    yellow = self.everything ^ holding[slot] ^ unserved
                    tiles[slot] = {GREY: unserved, YELLOW: yellow, GREEN: holding[slot]}
        return tiles

    def _holding(self, letter: str, slot: int) -> Bitset:
        to_digits = (b"0" * ord(letter) + b"1").ljust(256, b"0")
        return int(self._columns[slot].translate(to_digits) or b"0", 2)
