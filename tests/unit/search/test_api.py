import json

import pytest
from clutch.api import answer

from clutch.budget import Budget, final
from clutch.wordle.search.advice import PAGE_WORK, advise
from clutch.wordle.search.situation import open_situation
from tests.unit.positions import asked, game, position, replies
from tests.unit.search.plain import TRAP


def results(handler, rows=(), lists=False, **request):
    played = game(rows, TRAP, ["blimp"]) if lists else game(rows)
    return list(
        replies("history.review" if handler == "review" else f"best.{handler}", game=played, **request)
    )


def test_the_best_guesses_come_with_their_figures():
    result = results("best", rows=[], lists=True)[-1]
    assert (result["status"], len(result["guesses"])) == ("proven", 4)
    assert result["guesses"][0] == {
        "word": "blimp",
        "reason": "tests B, L, M and P",
        "expected": pytest.approx(13 / 6),
        "worst": 3,
        "figures": {"Guesses to go": "2.17", "At worst": "3", "It’s the word": "0%"},
    }
    assert result["guesses"][1]["figures"]["It’s the word"] == "17%"


def test_a_large_board_gets_a_guess_at_once_and_several_in_the_end():
    first, *_, last = stream = results("best", rows=["audio:ybbbb"])
    assert [result["status"] for result in stream] == ["searching"] * (len(stream) - 1) + ["finished"]
    assert first["guesses"][0]["worst"] is None
    options = final(advise(open_situation(position("audio:ybbbb")), Budget(PAGE_WORK))).options
    assert [guess["word"] for guess in last["guesses"]] == [option.word for option in options]
    merits = [(-option.win_chance, option.expected) for option in options]
    assert len(merits) > 1
    assert merits == sorted(merits)


def test_a_dropped_search_spoils_nothing_for_the_next():
    request = {"rows": ["crane:bbygb"]}
    dropped = answer(json.dumps({"kind": "best.best", "game": game(**request)}))
    whole = results("best", **request)
    for _ in range(5):
        next(dropped)
    dropped.close()
    assert results("best", **request) == whole


def test_a_comparison_never_names_the_best_guess():
    assert results("compare", word="Match", rows=[], lists=True) == [
        {
            "sentence": "On average MATCH would leave 4.3 of the 6 words. The best guess would leave 1.3.",
        }
    ]


def test_a_comparison_is_the_same_for_the_only_candidate_as_for_any_word():
    board = {"rows": ["blimp:bbbyb"], "lists": True}
    assert results("compare", word="match", **board) == results("compare", word="zzzzz", **board)


def test_a_review_comes_a_turn_at_a_time():
    stream = results("review", rows=["blimp:bbbyb", "match:ggggg"], lists=True)
    assert [(len(result["turns"]), result["complete"]) for result in stream] == [(1, False), (2, True)]
    facts = {
        "guess": "blimp",
        "marks": "bbbyb",
        "before": 6,
        "after": 1,
        "reason": "The best guess: tests B, L, M and P.",
    }
    assert stream[1]["turns"][0] == facts | {"best": "blimp", "skill": 100, "luck": 67, "legal": True}


def test_problems_are_sentences():
    letters = {"green": [""] * 5, "yellow": [""] * 5, "unguessed": "abc"}
    assert "needs the guesses" in asked("history.review", game={"known": [letters]})["problem"]
    assert "tap Wordle" in results("compare", word="planet")[0]["problem"]
    assert "won" in results("best", rows=["match:ggggg"])[0]["problem"]
