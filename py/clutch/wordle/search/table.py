"""A lexicon laid out so that one big-integer operation speaks of every guess at once."""

import math
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache, reduce
from operator import and_, or_
from typing import TypeAlias

from clutch import bitset
from clutch.bitset import Bitset
from clutch.lazy import Lazy
from clutch.letters import Word, columns_of
from clutch.lexicon.lexicon import Lexicon
from clutch.wordle.search.byte_marks import LONGEST_IN_A_BYTE, ByteMarks
from clutch.wordle.search.features import FeatureMap, Features
from clutch.wordle.variant import MOST_TRIES

Group: TypeAlias = tuple[int, ...]
"""Candidates by their numbers in a table, in rising order, which is likeliest first."""

BYTES_PER_MEMBER = 8
"""Of a group."""
_WEIGHT_BITS = 24
_UNIONS_KEPT = 8_000
_WORDS_PLANNED_FOR = 15_000
"""Caches are sized for a table of this many words, and hold fewer sets of a larger one."""
_WORDS_THAT_CROWD = 100_000
"""A table of more takes so much memory itself that the caches must make do with less."""
_WORDS_PER_BLOCK = 20_000


class Table:
    """Numbers the words, likeliest answer first, so that a tie goes to the more familiar guess."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.words = list({**lexicon.weights, **dict.fromkeys(lexicon.guesses)})
        self.length, self._alphabet = lexicon.length, lexicon.alphabet
        self.feature_map = FeatureMap(self.length, self._alphabet)
        self.numbers = dict(zip(self.words, range(len(self.words)), strict=True))
        self.weights = _whole_weights(list(lexicon.weights.values()))
        self.strict_loss = (MOST_TRIES + 1) * sum(self.weights)
        """A price for losing a unit of weight that is more than all the guesses of all the games."""
        self.is_weighted = max(self.weights) > 1
        self.hidden = frozenset(self.numbers[word] for word in lexicon.hidden if word in self.numbers)
        self.playable = bitset.everything(len(self.words)) ^ bitset.of(self.hidden)
        self.marks_fit_a_byte = self.length <= LONGEST_IN_A_BYTE
        """Squeezing the markings of longer words into one would merge parts and spoil proofs."""
        self.share_of_memory = min(1.0, _WORDS_THAT_CROWD / len(self.words)) ** 1.5
        self._familiar = lexicon.familiar
        self.features: Lazy[int, Features] = Lazy(lambda number: self.feature_map.of(self.words[number]))
        self._in_slots = Lazy(self._find_in_slots)
        self._having = Lazy(self._find_having)
        self._having_any_of_few = Lazy(self._find_having_any, self.room_for(_UNIONS_KEPT))

    def room_for(self, sets: int) -> int:
        """How many sets of guesses to cache, so that memory does not grow with the word list."""
        words = max(len(self.words), _WORDS_PLANNED_FOR)
        return int(sets * self.share_of_memory) * _WORDS_PLANNED_FOR // words

    def group(self, words: Iterable[Word]) -> Group:
        return tuple(sorted(map(self.numbers.__getitem__, words)))

    def weight(self, group: Iterable[int]) -> int:
        return sum(map(self.weights.__getitem__, group))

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

        A five-letter word has only 32 sets of slots and 32 of copies, so the four unions are often at hand.
        """
        shared, union = first & second, self._having_any_of_few
        slots, copies = self.feature_map.slots, self.feature_map.copies
        first ^= shared
        second ^= shared
        return union[first & slots] | union[first & copies] | union[second & slots] | union[second & copies]

    def having_all(self, features: Features) -> Bitset:
        """Only the words that may be suggested."""
        return reduce(and_, map(self._having.__getitem__, bitset.members(features)), self.playable)

    @cached_property
    def unfamiliar(self) -> Bitset:
        if self._familiar is None:
            return 0
        return self.playable & ~bitset.holding(bytes(map(self._familiar.__contains__, self.words)), 1)

    def byte_marks(self) -> Iterator[ByteMarks]:
        """For each block of guesses in turn. Only the first is kept, and the game's own lists fit in it."""
        yield self._first_byte_marks
        for start in range(_WORDS_PER_BLOCK, len(self.words), _WORDS_PER_BLOCK):
            yield self._byte_marks_from(start)

    @cached_property
    def _first_byte_marks(self) -> ByteMarks:
        return self._byte_marks_from(0)

    def _byte_marks_from(self, start: int) -> ByteMarks:
        return ByteMarks(self._columns, range(len(self.words))[start : start + _WORDS_PER_BLOCK])

    @cached_property
    def _columns(self) -> list[bytes]:
        return columns_of(self.words, self.length, self._alphabet)

    def _find_in_slots(self, letter: int) -> list[Bitset]:
        """For each slot, the words that have the letter there."""
        return [bitset.holding(column, letter) for column in self._columns]

    def _find_having(self, feature: int) -> Bitset:
        kind, letter = self.feature_map.kind_and_letter(feature)
        if kind < self.length:
            return self._in_slots[letter][kind]
        return bitset.in_at_least(kind - self.length + 1, self._in_slots[letter])

    def _find_having_any(self, features: Features) -> Bitset:
        if not features:
            return 0
        last = features.bit_length() - 1
        return self._having_any_of_few[features ^ 1 << last] | self._having[last]


@lru_cache(maxsize=2)
def table_of(lexicon: Lexicon) -> Table:
    return Table(lexicon)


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
