"""The cover bound, which turns a search over sequences of guesses into one over sets of them.

A plan that wins in k must beat the fixed Master, so its first k - j guesses cut the candidates to an ending:
what j guesses can finish. Such a set of guesses is a cover.
"""

from collections import deque
from collections.abc import Callable, Generator
from typing import NamedTuple

from clutch.bitset import Bitset
from clutch.budget import Budget, Pausing
from clutch.lazy import Lazy
from clutch.master.search.fixed import SETS_KEPT, FixedMaster, Guesses
from clutch.master.search.splits import Splits
from clutch.master.table import MatchTable
from clutch.master.vectors import LANE_LIMIT

_BYTES_OF_LOSSES = 5_000_000
_DEAD_ENDS_KEPT = 200
_ENDINGS_KEPT = 20_000
_BYTES_PER_ENTRY = 100


class CoverEnding(NamedTuple):
    most_words: int
    allows: Callable[[Bitset], bool] = lambda _: True
    """A further test of a set that has no more words than that."""


class Covers:
    def __init__(self, master: FixedMaster, budget: Budget) -> None:
        self.master, self._budget = master, budget
        self._twins: dict[int, list[int]] = {}

    def of_size(self, most: int, ending: CoverEnding) -> Generator[Guesses | None, None, bool]:
        """Sets of up to `most` guesses that leave an ending, with None to pause.

        Every set that does so contains one of these, once each guess is swapped for its first twin.
        """
        master, lanes = self.master, self.master.lanes
        distinct = lanes.ones
        if most > 2:
            self._twins = self._twins or master.twins()
            distinct = lanes.spread(bytes(map(self._twins.__contains__, range(lanes.size))))
        levels = _BYTES_OF_LOSSES // (lanes.size * (_BYTES_PER_ENTRY + lanes.size * lanes.width))
        losses = _Losses(master, master.candidates, None, levels)
        return self._extend((), losses, sum(master.removers.values()), distinct, most, ending)

    def twins(self, guess: int) -> list[int]:
        """The guesses that it stands for, as they all remove the same words. It is the first of them."""
        return self._twins.get(guess) or [guess]

    def rule_out(self, guesses: int, splits: Splits) -> Pausing[bool]:
        """Whether some ending of three guesses or more has no cover. Small covers are the quickest to try."""
        for last, capacity in reversed(list(enumerate(splits.capacities()))[3:guesses]):
            for cover in self.of_size(guesses - last, CoverEnding(capacity)):
                if cover is not None:
                    break
                yield None
            else:
                return True
        return False

    def _extend(
        self, chosen: Guesses, losses: "_Losses", gains: int, untried: int, more: int, ending: CoverEnding
    ) -> Generator[Guesses | None, None, bool]:
        """`gains` has how many of the words left each guess removes. Returns whether it found any cover.

        Gains only shrink, so some guess still to be chosen removes its even share of the surplus now.
        """
        table, _, lanes, _, kept = self.master
        words, (most_words, allows) = losses.words, ending
        surplus = words.bit_count() - most_words
        if surplus <= 0 and allows(words):
            yield chosen
            return True
        share, gain_of = max(1, -(-surplus // more)), lanes.unpack(gains).__getitem__
        options = sorted(lanes.flagged(lanes.at_least(gains, share) & untried), key=gain_of, reverse=True)
        at_best = [*map(gain_of, options), *[share - 1] * more]
        more -= 1
        found, dead_ends = False, deque[Bitset](maxlen=_DEAD_ENDS_KEPT)
        for place, guess in enumerate(options):
            if sum(at_best[place : place + more + 1]) < surplus:
                break
            if self._budget.spend(5 * table.lane_work):
                yield None
            untried ^= lanes.only(guess)
            rest = words & kept[guess]
            if not more:
                if allows(rest):
                    found = True
                    yield (*chosen, guess)
                continue
            later_gains = gains - losses[guess]
            still_over = rest.bit_count() - most_words
            if still_over > 0 and not lanes.at_least(later_gains, -(-still_over // more)) & untried:
                continue
            # A guess that removes only words that a dead end removed is a dead end too.
            if all(map((~rest).__and__, dead_ends)):
                longer = (*chosen, guess)
                if (yield from self._extend(longer, losses.after(rest), later_gains, untried, more, ending)):
                    found = True
                else:
                    dead_ends.append(rest)
        return found


def finishable(table: MatchTable, budget: Budget) -> Callable[[Bitset], bool]:
    """Tells whether two guesses can finish a set of words."""

    def can_finish(words: Bitset) -> bool:
        budget.spent += 5 * table.bit_work
        return bool(table.separators(words))

    return Lazy(can_finish, _ENDINGS_KEPT // table.bit_work).__getitem__


def most_bytes(table: MatchTable, count: int, size: int) -> int:
    """The most memory that a search for covers of this size can hold, with its Master."""
    vector = _BYTES_PER_ENTRY + table.size * (1 if count <= LANE_LIMIT else 2)
    sets = min(table.size, SETS_KEPT) + size * min(table.size, _DEAD_ENDS_KEPT)
    losses = min(_BYTES_OF_LOSSES, size * table.size * vector)
    twins_and_options = table.size * _BYTES_PER_ENTRY * (4 + size) // 2
    return (
        (count + 4 * size) * vector + sets * (_BYTES_PER_ENTRY + table.size // 8) + losses + twins_and_options
    )


class _Losses(dict[int, int]):
    """For each guess, the gains that all the others lose by it, with these words left.

    It is what they lost a level earlier, less the words gone since. Only the first `levels` cache it.
    """

    __slots__ = ("_earlier", "_levels", "_master", "words")

    def __init__(self, master: FixedMaster, words: Bitset, earlier: "_Losses | None", levels: int) -> None:
        self._master, self.words, self._earlier, self._levels = master, words, earlier, levels

    def __missing__(self, guess: int) -> int:
        master, earlier = self._master, self._earlier
        if earlier is None:
            lost = master.gains(self.words & ~master.kept[guess])
        else:
            lost = earlier[guess] - master.gains((earlier.words ^ self.words) & ~master.kept[guess])
        if self._levels > 0:
            self[guess] = lost
        return lost

    def after(self, words: Bitset) -> "_Losses":
        return _Losses(self._master, words, self if self._levels > 0 else None, self._levels - 1)
