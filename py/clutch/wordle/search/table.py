"""A lexicon laid out so that one big-integer operation speaks of every guess at once."""

import math
from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache, reduce
from operator import and_, or_
from typing import TypeAlias, TypeVar

from clutch import bitset
from clutch.bitset import Bitset
from clutch.lexicon.lexicon import Lexicon
from clutch.wordle.rules import GREEN, GREY, LENGTH, MAX_ROWS, SLOTS, YELLOW, Word, score
from clutch.wordle.search.features import (
    COPY_FEATURES,
    SLOT_FEATURES,
    Features,
    features_of,
    is_present,
    letter_of,
)

K = TypeVar("K")
V = TypeVar("V")

Group: TypeAlias = tuple[int, ...]
"""Candidates by their numbers in a table, in rising order, which is likeliest first."""

MARKINGS = 3**LENGTH
_SLOT_SETS = range(1 << LENGTH)
_DIGITS = {GREY: 0, YELLOW: 1, GREEN: 2}
_WEIGHT_BITS = 24
_UNIONS_KEPT = 8_000


class Lazy(dict[K, V]):
    """A dictionary that works out a missing value, and starts afresh when it holds `most`."""

    def __init__(self, compute: Callable[[K], V], most: float = math.inf) -> None:
        self._compute = compute
        self._most = most

    def __missing__(self, key: K) -> V:
        if len(self) >= self._most:
            self.clear()
        value = self[key] = self._compute(key)
        return value


class Table:
    """Numbers the words, likeliest answer first, so that a tie goes to the more familiar guess."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.words = list({**lexicon.weights, **dict.fromkeys(lexicon.guesses)})
        self.numbers = dict(zip(self.words, range(len(self.words)), strict=True))
        self.weights = _whole_weights(list(lexicon.weights.values()))
        self.loss = (MAX_ROWS + 1) * sum(self.weights)
        """What losing a unit of weight costs: more than all the guesses of all the games."""
        self.hidden = frozenset(self.numbers[word] for word in lexicon.hidden if word in self.numbers)
        self.playable = bitset.everything(len(self.words)) ^ bitset.of(self.hidden)
        self.features: Lazy[int, Features] = Lazy(lambda number: features_of(self.words[number]))
        self._slots_with = Lazy(self._find_slots_with)
        self._having = Lazy(self._find_having)
        self._having_any_of_few = Lazy(self._find_having_any, _UNIONS_KEPT)
        self._letter_marks = Lazy(self._find_letter_marks)

    def group(self, words: Iterable[Word]) -> Group:
        return tuple(sorted(map(self.numbers.__getitem__, words)))

    def weight(self, group: Iterable[int]) -> int:
        return sum(map(self.weights.__getitem__, group))

    def price_of_missing(self, left: int) -> int:
        """What a word costs, per unit of weight, if the next two guesses miss it."""
        return self.loss if left == 2 else 1

    def playable_among(self, group: Group) -> Group:
        """A hidden word is left for the player to find, once nothing else fits."""
        if self.hidden.isdisjoint(group):
            return group
        return tuple(word for word in group if word not in self.hidden) or group

    def split(self, group: Group, guess: Features) -> dict[Features, list[int]]:
        """The candidates by the features they share with the guess, which is to say by their marks."""
        parts: dict[Features, list[int]] = {}
        features = self.features
        for word in group:
            shared = features[word] & guess
            if shared in parts:
                parts[shared].append(word)
            else:
                parts[shared] = [word]
        return parts

    def having_any(self, features: Features) -> Bitset:
        return reduce(or_, map(self._having.__getitem__, bitset.members(features)), 0)

    def telling_apart(self, first: Features, second: Features) -> Bitset:
        """The guesses that give two words different marks: those with a feature that just one of them has.

        A word has only 32 sets of slots and 32 of copies, so the four unions are nearly always at hand.
        """
        shared, union = first & second, self._having_any_of_few
        first ^= shared
        second ^= shared
        return (
            union[first & SLOT_FEATURES]
            | union[first & COPY_FEATURES]
            | union[second & SLOT_FEATURES]
            | union[second & COPY_FEATURES]
        )

    def having_all(self, features: Features) -> Bitset:
        """Only the words that may be suggested."""
        return reduce(and_, map(self._having.__getitem__, bitset.members(features)), self.playable)

    def marks_against(self, answer: int) -> bytes:
        """Every word's marks if this is the answer, as one base-3 number a byte.

        Each letter of the answer marks different slots of a guess, so the sum never carries.
        """
        slots: dict[str, Bitset] = {}
        for slot, letter in enumerate(self.words[answer]):
            slots[letter] = slots.get(letter, 0) | 1 << slot
        return sum(map(self._letter_marks.__getitem__, slots.items())).to_bytes(len(self.words))

    @cached_property
    def _columns(self) -> list[bytes]:
        text = "".join(self.words).encode()
        return [text[slot::LENGTH] for slot in SLOTS]

    def _find_slots_with(self, letter: str) -> bytes:
        """For every word, the slots that hold the letter."""
        total = 0
        for slot, column in enumerate(self._columns):
            flags = bytearray(256)
            flags[ord(letter)] = 1 << slot
            total |= int.from_bytes(column.translate(flags))
        return total.to_bytes(len(self.words))

    def _find_having(self, feature: int) -> Bitset:
        present = bytes(is_present(feature, slots) for slots in _SLOT_SETS)
        return bitset.from_flags(self._slots_with[letter_of(feature)].translate(present.ljust(256)))

    def _find_having_any(self, features: Features) -> Bitset:
        if not features:
            return 0
        last = features.bit_length() - 1
        return self._having_any_of_few[features ^ 1 << last] | self._having[last]

    def _find_letter_marks(self, placing: tuple[str, Bitset]) -> int:
        letter, slots = placing
        return int.from_bytes(self._slots_with[letter].translate(_marks_of_one_letter(slots)))


@lru_cache(maxsize=2)
def table_of(lexicon: Lexicon) -> Table:
    return Table(lexicon)


@lru_cache(maxsize=len(_SLOT_SETS))
def _marks_of_one_letter(in_answer: Bitset) -> bytes:
    """The marks that one letter earns, for each set of slots in which a guess may have it."""

    def spelt(slots: Bitset, filler: str) -> str:
        return "".join("a" if slots >> slot & 1 else filler for slot in SLOTS)

    answer = spelt(in_answer, "y")
    markings = (score(spelt(in_guess, "z"), answer) for in_guess in _SLOT_SETS)
    return bytes(sum(_DIGITS[marks[slot]] * 3**slot for slot in SLOTS) for marks in markings).ljust(256)


def _whole_weights(weights: list[float]) -> list[int]:
    """Whole numbers in the same proportions, to 24 significant bits, so that ties and bounds are exact."""
    parts = {weight: math.frexp(weight) for weight in set(weights)}
    least = min(exponent for _, exponent in parts.values())
    whole = {
        weight: round(fraction * 2**_WEIGHT_BITS) << exponent - least
        for weight, (fraction, exponent) in parts.items()
    }
    unit = math.gcd(*whole.values())
    return list(map({weight: amount // unit for weight, amount in whole.items()}.__getitem__, weights))
