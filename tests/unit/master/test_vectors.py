from random import Random

import pytest

from clutch import bitset
from clutch.master.vectors import LANE_LIMIT, Lanes, Tally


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
def test_lanes_work_like_lists(seed):
    rng, lanes = Random(seed), Lanes(30)
    left, right = (bytes(rng.choices([0, 1, 2, 60, LANE_LIMIT - 1, LANE_LIMIT], k=30)) for _ in range(2))
    packed = lanes.pack(left), lanes.pack(right)
    for least in range(129):
        assert list(lanes.unpack(lanes.at_least(packed[0], least))) == [n >= least for n in left]
    flags = lanes.greater(*packed)
    assert list(lanes.flagged(flags)) == [lane for lane in range(30) if left[lane] > right[lane]]
    assert lanes.unpack(lanes.choose(flags, *packed)) == bytes(map(max, left, right))
    assert list(lanes.flagged(lanes.only(seed))) == [seed]
