"""Short plans for long lists, found by local search.

A plan's longest game nearly always follows the fixed Master's replies, and the other groups are far smaller.
So this looks for a chain of guesses that leaves him very few words, and only then plans for the rest.
"""

from collections import deque
from itertools import count
from random import Random

from clutch.bitset import Bitset
from clutch.budget import Budget, Pausing, Stream
from clutch.master.plan import Plan, joined, written_out
from clutch.master.search.exact import ExactSearch
from clutch.master.search.fixed import FixedMaster, Guesses
from clutch.master.search.scheduler import Attempt
from clutch.master.strategies import minimax, overlap

_SHORTLIST = 20
_CHAINS_PER_FINISH = 100
_GUESSES_BARRED = 5
_WORK_PER_BRANCH = 100_000


def along_a_chain(search: ExactSearch, master: FixedMaster, endgame: int, guesses: int) -> Attempt:
    """A plan within so many guesses. The last `endgame`, where every reply matters, are searched exactly.

    A failed chain proves nothing, so if the chains run out the exact search decides.
    """
    shortlist: dict[Bitset, Guesses] = {}
    steps = count()
    for chain in _chains(master, max(0, guesses - endgame), search.budget):
        if chain is None:
            yield None
            continue
        shortlist[master.left_by(chain)] = chain
        if len(shortlist) > _SHORTLIST:
            del shortlist[max(shortlist, key=int.bit_count)]
        if next(steps) % _CHAINS_PER_FINISH == 0:
            best = _in_order(master, shortlist.pop(min(shortlist, key=int.bit_count)))
            if plan := (yield from _following(search, master, best, master.candidates, guesses)):
                return plan
    return (yield from search.within(master.candidates, guesses))


def _chains(master: FixedMaster, size: int, budget: Budget) -> Stream[Guesses]:
    """The greedy chain, and then a tabu search: always the best swap, but never one that was just undone."""
    lanes, rng, chain = master.lanes, Random(size), list[int]()
    work_per_word = 3 + master.table.lane_work
    for _ in range(size):
        left = master.left_by(chain)
        gains = lanes.unpack(master.gains(left))
        chain.append(gains.index(max(gains)))
        if budget.spend(left.bit_count() * work_per_word // 16):
            yield None
    yield tuple(chain)
    dropped, swapped = deque[int](maxlen=_GUESSES_BARRED), None
    while size > 1 and (allowed := lanes.ones ^ sum(map(lanes.only, {*chain, *dropped}))):
        places = (place for place in range(size) if place != swapped)
        rests = {place: master.left_by(chain[:place] + chain[place + 1 :]) for place in places}
        swapped, guesses = rng.choice(_best_swaps(master, master.left_by(chain), rests, allowed))
        dropped.append(chain[swapped])
        chain[swapped] = rng.choice(list(lanes.flagged(guesses)))
        if budget.spend(20 + sum(map(int.bit_count, rests.values())) * work_per_word // 16):
            yield None
        yield tuple(chain)


def _best_swaps(
    master: FixedMaster, left: Bitset, rests: dict[int, Bitset], allowed: int
) -> list[tuple[int, int]]:
    """Each place with the guesses, in lanes, that leave fewest words there. `rests` are left without it."""
    lanes, shared = master.lanes, master.gains(left)
    fewest, swaps = master.table.size, list[tuple[int, int]]()
    for place, rest in rests.items():
        gains, words = shared + master.gains(rest ^ left), rest.bit_count()
        gain = max(0, words - fewest)
        while guesses := lanes.at_least(gains, gain) & allowed:
            if words - gain < fewest:
                fewest, swaps = words - gain, []
            swaps.append((place, guesses))
            gain += 1
    return swaps


def _in_order(master: FixedMaster, chain: Guesses) -> list[int]:
    """The guess that is missed least goes last, where its other groups have the fewest guesses to spare."""
    rest, order = list(dict.fromkeys(chain)), list[int]()
    while rest:
        order.insert(0, min(rest, key=lambda last: master.left_by({*rest} - {last}).bit_count()))
        rest.remove(order[0])
    return order


def _following(
    search: ExactSearch, master: FixedMaster, chain: list[int], candidates: Bitset, guesses: int
) -> Pausing[Plan | None]:
    """Plays the chain while the replies are the fixed ones. Its end, likeliest to fail, is planned first."""
    chain = [guess for guess in chain if candidates & ~master.kept[guess]]
    if not chain or candidates.bit_count() <= guesses:
        return (yield from _any_plan(search, candidates, guesses))
    guess, plans = chain[0], dict[Bitset, Plan]()
    groups, kept = search.table.split(guess, candidates), candidates & master.kept[guess]
    for group in sorted(groups, key=kept.__ne__):
        plan = yield from _following(search, master, chain[1:] if group == kept else [], group, guesses - 1)
        if plan is None:
            return None
        plans[group] = plan
    return joined(guess, candidates, [plans[group] for group in groups])


def _any_plan(search: ExactSearch, candidates: Bitset, guesses: int) -> Pausing[Plan | None]:
    for strategy in (overlap, minimax):
        plan = yield from written_out(strategy, search.table, candidates, search.budget)
        if plan.worst <= guesses:
            return plan
    outcome = yield from search.scheduler.briefly(search.within(candidates, guesses), _WORK_PER_BRANCH)
    return outcome.value if outcome else None
