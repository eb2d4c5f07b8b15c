"""Guess the Word in CPython: the recorded lists, the five strategies on random ones, and long lists."""

import json
import math
import sys
import time
from collections import defaultdict
from random import Random
from statistics import mean, median

from clutch.budget import Budget, final, finished
from clutch.master import STRATEGIES
from clutch.master.deal import random_words
from clutch.master.plan import wins, written_out
from clutch.master.rules import Master
from clutch.master.search.optimal import MODEST, THOROUGH, Optimal
from clutch.master.solve import played
from clutch.master.strategies import simple_strategy
from clutch.master.table import MatchTable
from tests.bench.data import SHARED, shared_words


def classic_list(seed):
    return finished(random_words(100, 6, Random(seed)))


def searched(table, allowed, effort):
    """The last advice, and the processor seconds until the worst case was proven (None if never)."""
    optimal, started, proof = Optimal(table, table.everyone, allowed, effort), time.process_time(), None
    for advice in optimal.stream():
        if advice and advice.proven and proof is None:
            proof = time.process_time() - started
    return optimal.advice, proof


def calls_per_secret(table, plan):
    """Every secret is really played, against a Master that counts the calls."""
    calls = []
    for secret in table.words:
        master = Master(secret, table.words, allowed_guesses=table.size)
        finished(played(table, master.guess, plan))
        assert master.won
        calls.append(master.calls)
    return calls


def recorded_lists(quick):
    if not SHARED.is_dir():
        print("Recorded lists: skipped, as ../shared is absent")
        return
    cases = json.loads((SHARED / "cases" / "master_lists.json").read_text())[:: 8 if quick else 1]
    optimal, proofs = 0, {}
    for case in cases:
        table = MatchTable(case["words"])
        advice, proof = searched(table, case.get("allowed"), THOROUGH)
        worst = max(calls_per_secret(table, advice.plan))
        optimal += worst == case["optimal_worst"]
        if worst != case["optimal_worst"]:
            print(f"  {case['name']}: {worst}, not {case['optimal_worst']}")
        if proof is not None and proof <= 20:
            proofs[case["name"]] = proof
    slowest = ", ".join(f"{name} {proofs[name]:.1f} s" for name in sorted(proofs, key=proofs.get)[:-4:-1])
    print(f"Optimal worst case, playing every secret: {optimal} of {len(cases)} (target: all)")
    print(f"Proven within 20 s: {len(proofs)} of {len(cases)} (target: 78 of 82); slowest: {slowest}")


def random_lists(count):
    plans, proofs = defaultdict(list), []
    for seed in range(count):
        table = MatchTable(classic_list(seed))
        advice, proof = searched(table, 10, MODEST)
        assert sum(calls_per_secret(table, advice.plan)) == advice.plan.total
        plans["optimal"].append(advice.plan)
        proofs += [] if proof is None else [proof]
        for name in STRATEGIES.keys() - {"optimal"}:
            plans[name].append(finished(written_out(simple_strategy(name), table, table.everyone, Budget())))
    print(f"{count} random 100x6 lists, every secret (target for optimal: worst 9, mean 5.53)")
    print("  strategy  worst   mean  lists with a secret over 10")
    for name in STRATEGIES:
        worst, average = (
            max(plan.worst for plan in plans[name]),
            mean(plan.total / 100 for plan in plans[name]),
        )
        print(f"  {name:8} {worst:6} {average:6.3f} {sum(wins(plan, 10) < 100 for plan in plans[name]):4}")
    print(f"  proven: {len(proofs)}; median {median(proofs):.2f} s, slowest {max(proofs):.2f} s")


def bounds_of(words, effort):
    table = MatchTable(words)
    advice = final(Optimal(table, table.everyone, None, effort, clock=time.process_time).stream())
    return f"{advice.lower} to {advice.needed}"


def long_lists(quick):
    lists = {str(count): finished(random_words(count, 6, Random(0))) for count in (200, 300, 500, 1000)}
    if SHARED.is_dir():
        lists["random_1000x6"] = shared_words("random_1000x6")
    print("Bounds on the worst case of random six-letter words: the page's effort; 5 s")
    efforts = (MODEST, MODEST._replace(proof=math.inf, seconds=5))
    for name, words in list(lists.items())[-1 if quick else 0 :]:
        print(f"  {name}: {'; '.join(bounds_of(words, effort) for effort in efforts)}", flush=True)


def main():
    quick = "--quick" in sys.argv
    recorded_lists(quick)
    random_lists(10 if quick else 200)
    long_lists(quick)


if __name__ == "__main__":
    main()
