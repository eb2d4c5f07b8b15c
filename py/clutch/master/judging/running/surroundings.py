"""What LeetCode gives a solution without imports, and random numbers that repeat."""

import random
from importlib import import_module
from typing import Any

_STAR_IMPORTED = (
    *("typing", "string", "re", "datetime", "collections", "heapq", "bisect", "copy", "math", "random"),
    *("statistics", "itertools", "functools", "operator", "io", "sys", "json", "builtins"),
)
"""As if by `from module import *`, in this order, so a later name hides an earlier one."""
_OTHERS = ("time", "array", "dataclasses", "decimal", "enum", "fractions", "pprint", "queue")
# Imported now, so that the build sees which of the standard library the page needs.
_MODULES = {name: import_module(name) for name in (*_STAR_IMPORTED, *_OTHERS)}


def usual_names() -> dict[str, Any]:
    names: dict[str, Any] = {}
    for module in map(_MODULES.__getitem__, _STAR_IMPORTED):
        public = getattr(module, "__all__", None) or [name for name in dir(module) if name[0] != "_"]
        names |= {name: getattr(module, name) for name in public}
    return names | _MODULES


def make_all_randomness_seeded() -> None:
    """`Random()`, `seed()` and `SystemRandom` then draw on the one generator that `random.seed` sets."""
    seed = random.Random.seed

    def seed_from_the_shared_generator(self: random.Random, a: Any = None, version: int = 2) -> None:
        seed(self, random.getrandbits(64) if a is None else a, version)

    type.__setattr__(random.Random, "seed", seed_from_the_shared_generator)
    vars(random).update(seed=vars(random)["_inst"].seed, _urandom=random.randbytes)
