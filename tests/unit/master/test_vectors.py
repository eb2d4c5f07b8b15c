from random import Random

import pytest

from clutch import bitset
from clutch.master.vectors import LANE_LIMIT, Lanes, Tally, WideLanes


@pytest.mark.parametrize("seed", range(20))
def test_a_tally_counts_like_a_loop(seed):
    rng = Random(seed)
    sets = [rng.getrandbits(40) for _ in range(seed * 2)]
    counts = [sum(each >> member & 1 for each in sets) for member in range(40)]
    tally = Tally(sets)
    for limit in range(70):
        assert bitset.members(tally.above(limit)) == [m for m, count in enumerate(counts) if count > limit]
    classes = tally.by_count(bitset.everything(40))
    assert {m: count for count, each in enumerate(classes) for m in bitset.members(each)} == dict(
        enumerate(counts)
    )


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize(("kind", "limit"), [(Lanes, LANE_LIMIT), (WideLanes, 2**15 - 1)])
def test_lanes_work_like_lists(seed, kind, limit):
    rng, lanes, numbers = Random(seed), kind(30), [0, 1, 2, 60, limit // 2, limit - 1, limit]
    left, right = (rng.choices(numbers, k=30) for _ in range(2))
    packed = [sum(n * lanes.only(lane) for lane, n in enumerate(each)) for each in (left, right)]
    for least in [*range(300), limit, limit + 1, limit + 2]:
        assert list(lanes.unpack(lanes.at_least(packed[0], least))) == [n >= least for n in left]
    flags = lanes.greater(*packed)
    assert list(lanes.flagged(flags)) == [lane for lane in range(30) if left[lane] > right[lane]]
    assert list(lanes.unpack(lanes.choose(flags, *packed))) == list(map(max, left, right))
    assert list(lanes.unpack(lanes.spread(bytes(range(30))))) == list(range(30))
