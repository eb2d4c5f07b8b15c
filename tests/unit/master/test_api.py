import json
from collections import Counter
from itertools import islice, zip_longest

import pytest
from clutch.api import answer
from clutch.api.master_games import contest_of

from clutch.master import STRATEGIES
from clutch.master.game import MasterGame
from clutch.master.rules import LOST, WON
from clutch.phrases import percent
from tests.unit.master.plain import FIVE, classic_list

FAMILY = ["bat", "cat", "hat", "mat", "rat"]


def request_for(kind, **request):
    """The game's own parts go inside it."""
    parts = {name: request.pop(name) for name in MasterGame._fields if name in request and kind != "deal"}
    return json.dumps({"kind": f"master.{kind}", **request, **({"game": parts} if parts else {})})


def replies(kind, **request):
    return map(json.loads, filter(None, answer(request_for(kind, **request))))


def last(kind, **request):
    return list(replies(kind, **request))[-1]["value"]


def test_solve_marks_the_best_guess_and_each_word_on_request():
    result = last("solve", words=FIVE, allowed=4)
    assert (result["guess"], result["sentence"], result["worst_by_word"]) == (
        "mamba",
        "Certain in 2 more.",
        {},
    )
    assert result["proven"]
    detail = last("solve", words=FIVE, allowed=4, detail=True)["worst_by_word"]
    assert detail == {word: {"worst": 2 if word == "mamba" else 3, "proven": True} for word in FIVE}


def test_solve_gives_the_chance_when_it_cannot_be_certain():
    result = last("solve", words=FAMILY, clues=[["bat", 2]], allowed=4)
    assert (result["candidates"], result["left"]) == (FAMILY[1:], 3)
    assert result["sentence"] == "75% chance of winning in 3 tries. Being certain takes 4."


def test_with_no_tries_left_nothing_is_suggested():
    result = last("solve", words=FAMILY, clues=[["bat", 2]], allowed=1)
    assert (result["sentence"], result["guess"]) == ("No tries left.", None)


def test_a_worst_case_that_is_traded_for_wins_is_explained():
    charts = (
        last("compare", words=classic_list(seed, count=25), allowed=3)["strategies"] for seed in range(12)
    )
    traded = [(rows[-1], min(row["worst"] for row in rows)) for rows in charts]
    assert any(optimal["worst"] > least for optimal, least in traded)
    assert all(
        "wins as many as it can" in optimal["summary"]
        for optimal, least in traded
        if optimal["worst"] > least
    )


def test_a_dud_is_neither_candidate_nor_guess_but_its_clue_counts():
    result = last("solve", words=FIVE, struck=["mamba", "brick"], clues=[["brick", 0]], detail=True)
    assert (
        result["candidates"] == sorted(result["worst_by_word"], key=FIVE.index) == ["rambo", "dumbo", "tanks"]
    )
    assert last("solve", words=FIVE, struck=["mamba"], clues=[["mamba", 1]])["candidates"] == ["tanks"]


@pytest.mark.parametrize("allowed", [1, 2])
def test_solve_knows_a_finished_game(allowed):
    result = last("solve", words=FAMILY, clues=[["bat", 2], ["cat", 3]], allowed=allowed)
    assert (result["solved"], result["guess"], result["candidates"]) == (True, None, ["cat"])


@pytest.mark.parametrize(
    ("clues", "struck", "suspects", "message"),
    [
        ([["bat", 1]], [], [0], "No word fits that number. Recheck BAT (1)."),
        ([["bat", 3], ["cat", 3]], [], [0, 1], "No word fits those numbers. Recheck BAT (3) or CAT (3)."),
        (
            [["bat", 0], ["hat", 2], ["cat", 1]],
            [],
            [0, 2],
            "No word fits those numbers. Recheck BAT (0) and CAT (1).",
        ),
        ([["bat", 3]], ["bat"], [], "Only BAT fits, and it is struck out."),
        ([], FAMILY, [], "Every word is struck out."),
    ],
)
def test_a_conflict_names_what_to_recheck(clues, struck, suspects, message):
    result = last("solve", words=FAMILY, clues=clues, struck=struck)
    assert (result["conflict"], result["guess"]) == ({"message": message, "clues": suspects}, None)


def test_the_largest_list_gets_a_guess_before_any_search():
    words = classic_list(0, count=10_000, length=20)
    first = next(replies("solve", words=words))["value"]
    assert (first["candidates"], first["guess"] in words, first["proven"]) == (words, True, False)


@pytest.mark.parametrize("source", ["english", "random"])
def test_a_deal_follows_its_seed(source):
    game = last("deal", source=source, seed=7, length=5, size=12)
    assert game == last("deal", source=source, seed=7, length=5, size=12)
    assert game != last("deal", source=source, seed=8, length=5, size=12)
    assert (len(set(game["words"])), set(map(len, game["words"]))) == (12, {5})
    assert game["secret"] in game["words"]


def test_a_deal_of_ones_own_list_only_draws_the_secret():
    games = [last("deal", source="own", seed=seed, words=["BAT", *FAMILY]) for seed in range(30)]
    assert all(game["words"] == FAMILY for game in games)
    assert {game["secret"] for game in games} == set(FAMILY)


def test_play_replies_first_and_hints_after():
    first, *_, hinted = replies(
        "play", words=FIVE, secret="tanks", guesses=["zzz", "BRICK"], allowed=4, hint=True
    )
    assert (first["value"]["replies"], first["value"]["left"], first["value"]["hint"]) == ([-1, 0], 2, None)
    assert hinted["value"]["hint"]["sentence"] == "Certain in 2 more."


@pytest.mark.parametrize(("allowed", "given", "verdict"), [(3, [1, 5], WON), (1, [1], LOST)])
def test_play_ends_with_the_verdict_and_the_optimal_game(allowed, given, verdict):
    result = last("play", words=FIVE, secret="tanks", guesses=["rambo", "tanks", "brick"], allowed=allowed)
    assert (result["replies"], result["over"], result["verdict"]) == (given, True, verdict)
    assert result["optimal"] == 2


def test_steps_are_the_games_that_compare_counts_even_after_a_cancel():
    game = {"words": classic_list(4, count=25), "allowed": 5}
    list(islice(answer(request_for("compare", **game)), 6))
    result = last("compare", **game)
    assert (result["progress"], [row["name"] for row in result["strategies"]]) == (1, list(STRATEGIES))
    for row in result["strategies"]:
        played = [last("steps", **game, secret=secret, strategy=row["name"]) for secret in game["words"]]
        assert [each["steps"][-1]["candidates"] for each in played] == [[word] for word in game["words"]]
        assert Counter(len(each["steps"]) for each in played) == Counter(dict(enumerate(row["histogram"], 1)))
        wins = sum(each["verdict"] == WON for each in played)
        assert percent(wins / 25) == row["wins"]
        assert wins <= sum(result["strategies"][-1]["histogram"][:5])


@pytest.mark.parametrize(
    ("kind", "request_", "named"),
    [
        ("solve", {"words": "bat"}, "words must be a list"),
        ("solve", {"struck": ["dog"]}, "dud DOG"),
        ("solve", {"clues": [["bat"]]}, "a list of 2"),
        ("solve", {"clues": [["bat", 9]]}, "0 to 3"),
        ("compare", {"allowed": 0}, "allowance"),
        ("play", {"secret": "dog"}, "secret DOG"),
        ("play", {"secret": "bat", "guesses": [3]}, "guesses must be text"),
        ("steps", {"secret": "bat", "strategy": ["first"]}, "strategy must be"),
        ("deal", {"source": "random", "seed": "x"}, "seed"),
        ("deal", {"source": "random", "seed": 1, "length": 2, "size": 677}, "only 676"),
        ("deal", {"source": "english", "seed": 1, "length": 20, "size": 5}, "not 20"),
    ],
)
def test_bad_requests_are_named(kind, request_, named):
    [reply] = replies(kind, **{"words": FAMILY, **request_})
    assert named in reply["problem"]


def test_each_strategy_names_the_secrets_that_it_loses():
    game = {"words": classic_list(4, count=25), "allowed": 3}
    for row in last("compare", **game)["strategies"]:
        verdicts = {word: last("steps", **game, secret=word, strategy=row["name"]) for word in game["words"]}
        assert row["lost"] == [word for word, each in verdicts.items() if each["verdict"] == LOST] != []
        assert row["losses"] == len(row["lost"])


def test_very_many_losses_are_counted_and_the_first_of_them_named():
    words = [a + b for a in "abcdefghijk" for b in "abcdefghij"]
    rows = (reply["value"]["strategies"] for reply in replies("compare", words=words, allowed=1))
    first = next(filter(None, rows))[0]
    assert (first["losses"], first["lost"]) == (109, words[1:101])


def test_a_verdict_says_at_once_that_a_test_is_certain_and_then_plays_its_secret():
    early, final = (reply["value"] for reply in replies("verdict", words=FIVE, secret="tanks", allowed=10))
    assert early == {
        "certainty": "This test can be won for certain.",
        "game": None,
        "won": None,
    }
    assert final == early | {"game": f"The optimal strategy finds TANKS in 2 guesses: “{WON}”", "won": True}


def test_a_test_that_is_not_certain_is_won_on_some_secrets_only():
    verdicts = [last("verdict", words=FAMILY, secret=secret, allowed=3) for secret in FAMILY]
    assert {each["certainty"] for each in verdicts} == {
        "This test cannot be won for certain in 3: that takes 5."
    }
    assert sum(each["won"] for each in verdicts) == 3
    assert all((LOST in each["game"]) != each["won"] for each in verdicts)


def test_a_number_that_contradicts_the_secret_gets_no_advice_though_another_word_fits_it():
    result = last("solve", words=FIVE, secret="tanks", clues=[["brick", 0], ["rambo", 3]])
    assert result["guess"] is None
    assert result["conflict"] == {"message": "With the secret TANKS, RAMBO gets 1, not 3.", "clues": [1]}
    assert "no dud" in last("solve", words=FIVE, secret="tanks", struck=["tanks"])["conflict"]["message"]


RHYMES = [f"{letter}ight" for letter in "eflmrst"]


@pytest.mark.parametrize(
    ("game", "tipped"),
    [
        ({"allowed": 4}, True),
        ({"allowed": 5}, True),
        ({"allowed": 6, "clues": [["eight", 4], ["eight", 4]]}, True),
        ({"allowed": 4, "words": FIVE}, False),
        ({"allowed": 4, "secret": "tight"}, False),
        ({"allowed": 6}, False),
        ({"allowed": 10, "clues": [["eight", 4]] * 6}, False),
        ({"allowed": 1, "clues": [["eight", 4]]}, False),
        ({"allowed": 4, "words": FAMILY}, False),
        ({"allowed": 2, "words": classic_list(0, count=21)}, False),
    ],
)
def test_a_bracket_is_suggested_only_in_an_open_terminal_that_is_not_certain(game, tipped):
    assert ("bracket" in (last("solve", **{"words": RHYMES} | game)["tip"] or "")) == tipped


def test_requests_that_take_turns_at_one_list_get_what_each_gets_alone():
    game = {"words": classic_list(5, count=25), "allowed": 4}
    requests = [request_for("compare", **game), request_for("verdict", **game, secret=game["words"][3])]
    turns = zip(*zip_longest(*map(answer, requests)), strict=True)
    together = [list(filter(None, each))[-1] for each in turns]
    contest_of.cache_clear()
    assert together == [list(filter(None, answer(request)))[-1] for request in requests]
