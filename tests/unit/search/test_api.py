import json

import pytest

from clutch.api import answer
from tests.unit.search.plain import TRAP

LISTS = {"answers": TRAP, "guesses": ["blimp"]}


def asked(handler, **request):
    messages = map(json.loads, filter(None, answer(json.dumps({"kind": f"best.{handler}", **request}))))
    return [message.get("value", message) for message in messages]


def test_the_best_guesses_come_with_their_figures():
    result = asked("best", rows=[], lists=LISTS)[-1]
    assert (result["status"], result["candidates"], len(result["guesses"])) == ("proven", 6, 4)
    assert result["guesses"][0] == {
        "word": "blimp",
        "expected": pytest.approx(13 / 6),
        "worst": 3,
        "chance": 0,
        "winChance": 1,
        "groups": [2, 1, 1, 1, 1],
        "groupCount": 5,
    }
    assert result["guesses"][1]["chance"] == pytest.approx(1 / 6)


def test_a_large_board_gets_a_guess_at_once_and_several_in_the_end():
    first, *_, last = results = asked("best", rows=["audio:ybbbb"])
    assert [result["status"] for result in results] == ["searching"] * (len(results) - 1) + ["finished"]
    assert first["guesses"][0]["worst"] is None
    merits = [(-guess["winChance"], guess["expected"]) for guess in last["guesses"]]
    assert len(merits) > 1
    assert merits == sorted(merits)
    assert len(last["guesses"][0]["groups"]) == 40 < last["guesses"][0]["groupCount"]


def test_a_dropped_search_spoils_nothing_for_the_next():
    request = {"rows": ["crane:bbygb"]}
    dropped = answer(json.dumps({"kind": "best.best", **request}))
    whole = asked("best", **request)
    for _ in range(5):
        next(dropped)
    dropped.close()
    assert asked("best", **request) == whole


def test_a_comparison_never_names_the_best_guess():
    assert asked("compare", word="Match", rows=[], lists=LISTS) == [
        {
            "sentence": "On average MATCH would leave 4.3 of the 6 words. The best guess would leave 1.3.",
            "before": 6,
            "left": pytest.approx(26 / 6),
            "bestLeft": pytest.approx(8 / 6),
        }
    ]


def test_a_comparison_is_the_same_for_the_only_candidate_as_for_any_word():
    board = {"rows": ["blimp:bbbyb"], "lists": LISTS}
    assert asked("compare", word="match", **board) == asked("compare", word="zzzzz", **board)


def test_a_review_comes_a_turn_at_a_time():
    results = asked("review", rows=["blimp:bbbyb", "match:ggggg"], lists=LISTS)
    assert [(len(result["turns"]), result["complete"]) for result in results] == [(1, False), (2, True)]
    facts = {"guess": "blimp", "marks": "bbbyb", "before": 6, "after": 1}
    assert results[1]["turns"][0] == facts | {"best": "blimp", "skill": 100, "luck": 67}


def test_problems_are_sentences():
    known = {"green": [""] * 5, "yellow": [""] * 5, "unguessed": "abc"}
    assert "needs the guesses" in asked("review", known=known)[0]["problem"]
    assert "it needs 5" in asked("compare", word="abc", rows=[])[0]["problem"]
    assert "won" in asked("best", rows=["match:ggggg"])[0]["problem"]
