"""LeetCode's Solve, Play and Compare."""

import json
import re
from collections import Counter
from itertools import islice
from pathlib import Path

import pytest

from clutch.budget import final, finished
from clutch.master import STRATEGIES
from clutch.master.outlook import TRIES
from clutch.master.rules import LOST, WON, matches
from clutch.master.solving import Solving
from clutch.page.guess_the_word.advice import advice, contest_of
from clutch.page.guess_the_word.leetcode.compare import strategies_compared
from tests.unit.master.plain import FIVE, classic_list
from tests.unit.page.player import Player

FAMILY = [f"{letter}at" for letter in "bcefhmoprstv"]


@pytest.fixture
def player(player):
    return player.follow("#leetcode")


def pasted(player, words, secret, allowed=None):
    limit = f", allowedGuesses = {allowed}" if allowed else ""
    return player.paste(f'secret = "{secret}", words = {json.dumps(list(words))}{limit}')


def leetcode(player):
    return player.state.document.leetcode


def headline(player):
    return player.one("headline").text


def test_the_problem_is_told_and_an_example_has_its_defaults(player):
    assert "master.guess" in player.text
    test = leetcode(player.tap("Try an example")).test
    assert (len(test.words), len(test.words[0]), test.allowed) == (100, 6, 10)


@pytest.mark.parametrize("site", ["#fallout", "#leetcode"])
def test_a_test_without_an_allowance_has_ten_and_leaves_the_terminal_alone(site):
    player = Player().paste("cult land help wait bomb cost rule").follow(site)
    terminal = player.state.document.fallout.terminal
    assert leetcode(pasted(player, FIVE, "tanks")).test.allowed == 10
    player.tap("My code", "Guesses: one more")
    assert (leetcode(player).test.allowed, player.state.document.fallout.terminal) == (11, terminal)


@pytest.mark.parametrize(
    ("opened", "size", "site", "allowed"),
    [("wordle", 12, "fallout", 4), ("wordle", 40, "leetcode", 10), ("leetcode", 12, "leetcode", 10)],
)
def test_a_plain_list_goes_to_the_open_place_or_else_by_its_size(opened, size, site, allowed):
    document = Player().edit({"open": opened}).paste(" ".join(classic_list(0, count=size))).state.document
    game = document.fallout.terminal if site == "fallout" else document.leetcode.test
    assert (document.open, len(game.words), game.allowed) == (site, size, allowed)


def test_a_secret_counts_the_matches_until_it_is_dropped(player):
    verdict = pasted(player, FIVE, "tanks").one("verdict").text
    assert "can be won for certain" in verdict and "finds TANKS in 2 guesses" in verdict
    assert leetcode(player.tap("RAMBO,")).test.clues == (("rambo", 1),)
    assert player.tap("RAMBO,").offers("Not guessed") and not player.offers("number-3")
    assert leetcode(player.tap("Drop the secret", "RAMBO,", "number-3")).test.clues == (("rambo", 3),)


def test_a_number_against_the_secret_stops_the_advice_until_it_is_recounted(player):
    test = {"words": FIVE, "secret": "tanks", "clues": [["rambo", 3]], "allowed": 10}
    assert (
        headline(player.edit({"leetcode": {"test": test}})) == "With the secret TANKS, RAMBO gets 1, not 3."
    )
    assert not player.offers("suggestion") and headline(player.tap("Recount")).startswith("Certain in")


def test_a_test_that_is_not_certain_is_won_on_some_secrets_only(player):
    verdicts = [pasted(player, FAMILY[:5], secret, 3).one("verdict").text for secret in FAMILY[:5]]
    assert all("cannot be won for certain in 3: that takes 5." in each for each in verdicts)
    assert sum(WON in each for each in verdicts) == 3
    assert headline(player) == "60% chance of winning in 3 guesses. Being certain takes 5."


@pytest.mark.parametrize(("seed", "allowed"), [(0, 10), (1, 10), (2, 4)])
def test_following_the_advice_plays_the_verdict_s_own_game(seed, allowed):
    words = tuple(classic_list(seed, count=30))
    for secret in words:
        promised = [step.guess for step in finished(contest_of(words, allowed).game("optimal", secret))]
        game = Solving(words, allowed=allowed, secret=secret)
        while (found := final(advice(game, TRIES))).guess:
            assert not found.certain or len(game.clues) + found.worst >= len(promised)
            game = game._replace(clues=(*game.clues, (found.guess, matches(found.guess, secret))))
        assert [guess for guess, _ in game.clues] == promised[:allowed]


def test_the_card_and_solve_agree_on_screen(player):
    words = classic_list(3, count=40)
    promised = re.search(r"in (\d+) guess", pasted(player, words, words[7]).one("verdict").text)[1]
    for _ in range(int(promised)):
        player.tap("suggestion")
    assert headline(player) == WON


@pytest.mark.parametrize(("misses", "verdict"), [(9, WON), (10, LOST)])
def test_an_eleventh_guess_is_a_loss(player, misses, verdict):
    pasted(player, FAMILY, "vat").tap(*(f"{word.upper()}," for word in (*FAMILY[:misses], "vat")))
    assert headline(player) == verdict


def test_the_largest_list_gets_a_guess_before_any_search():
    words = tuple(classic_list(0, count=10_000, length=20))
    for secret in ("", words[5]):
        first = next(found for found in advice(Solving(words, secret=secret), TRIES) if found and found.guess)
        assert (len(first.candidates), first.proven) == (10_000, False)


def test_a_long_list_is_narrowed_in_sight_and_searched(player):
    words = classic_list(1, count=40)
    pasted(player, words, words[0]).tap(f"{words[1].upper()},")
    assert len(player.all("list-word")) < 40 and len(player.tap("Only possible").all("list-word")) == 40
    player.parts = player.parts | {"screen": {"sought": f" {words[9].upper()}"}}
    assert [each["data-word"] for each in player.all("list-word")] == [words[9]]


def test_a_game_has_the_problem_s_defaults_and_its_hints_win_as_the_optimal_strategy_does(player):
    play = leetcode(player.tap("Play", "Play a game")).play
    assert (len(play.secret), play.allowed) == (6, 10) and "data-best" not in (player.page and player.html)
    while player.offers("Hint"):
        player.tap("Hint", "suggestion")
    taken = len(leetcode(player).play.guesses)
    assert f"{WON} You took {taken}. The optimal strategy takes {taken}." in player.text


def own_game(player, words, *changes):
    return player.paste(" ".join(words)).tap("Play", "Choose the words", "My list", *changes, "Start")


def test_running_out_of_guesses_loses_and_shows_the_secret(player):
    secret = leetcode(own_game(player, FIVE, *["Guesses: one fewer"] * 9)).play.secret
    winning = player.control(f"{secret.upper()},")
    player.tap("BRICK," if secret != "brick" else "TANKS,", winning)
    assert headline(player) == LOST and f"Out of guesses. It was {secret.upper()}." in player.text


def test_a_wrong_guess_is_ruled_out(player):
    secret = leetcode(own_game(player, FIVE)).play.secret
    player.tap("BRICK," if secret != "brick" else "TANKS,")
    assert [each["data-state"] for each in player.all("list-word")].count("ruled out") == 1


def test_a_guess_that_is_undone_spoils_the_win(player):
    secret = leetcode(own_game(player, FIVE)).play.secret
    player.tap("BRICK," if secret != "brick" else "TANKS,").undo().tap(f"{secret.upper()},")
    assert headline(player) == "Found, but not a win: 1 guess was taken back."


def test_play_again_deals_new_secrets_and_never_refuses_an_honest_win(player):
    own_game(player, FIVE)
    secrets = []
    for turn in range(12):
        secrets.append(secret := leetcode(player).play.secret)
        miss = [word for word in FIVE if word != secret][turn % 4]
        assert headline(player.tap(f"{miss.upper()},", f"{secret.upper()},")) == WON
        player.tap("Play again")
    assert set(secrets[:5]) == set(FIVE) and all(map(str.__ne__, secrets, secrets[1:]))


def test_a_shared_game_is_the_same_game_and_the_words_can_be_chosen(player):
    player.tap("Play", "Choose the words", "Random letters", "12", "Letters: one fewer", "Start", "Share")
    play = leetcode(player).play
    assert (len(play.words), len(play.secret)) == (12, 5)
    assert leetcode(Player().follow(player.effects[-1]["argument"])).play[:3] == play[:3]


def test_compare_charts_five_strategies_and_steps_through_a_lost_secret(player):
    first, *_, optimal = pasted(player, FAMILY, "bat").tap("Compare").all("strategy")
    assert [each.text for each in first.all("lost")] == ["TAT", "VAT"] and "worst 12, proven" in optimal.text
    player.tap(first.all("lost")[-1])
    for word in FAMILY[:-1]:
        assert player.all("step")[-1].text.startswith(word.upper()) and LOST not in player.text
        player.tap("Guess: one more")
    assert "too late" in player.all("step")[-1].text and LOST in player.text
    assert "is not in the list" in player.tap("Show", secret="dog").said
    assert WON in player.tap("Show", secret="BAT").text


def test_the_chart_s_numbers_stand_right_under_its_last_bars(player):
    optimal = pasted(player, FAMILY, "bat").tap("Compare").all("strategy")[-1]
    parts = [each["class"] for each in optimal if each.parent is optimal]
    assert player.one("axis") and parts[1:4] == ["columns", "axis", "losses"]


def test_compare_can_be_of_the_last_game_and_gives_away_no_open_secret(player):
    secret = leetcode(
        player.paste(" ".join(FAMILY)).tap("Play", "Choose the words", "12", "Start")
    ).play.secret
    opener = player.tap("Compare", "Last game").control("Step through a game")
    assert "12 words, 10 guesses" in player.text and leetcode(player).play.words[0] in opener["data-action"]
    player.tap("Play", f"{secret.upper()},").tap(player.all("dock")[0].all("button")[0])
    assert secret in player.control("Step through a game")["data-action"]


def test_the_steps_are_the_games_that_the_chart_counts_even_after_a_cancel():
    words = tuple(classic_list(4, count=25))
    list(islice(strategies_compared(words, 3), 6))
    _, every = final(strategies_compared(words, 3))
    assert [series.name for series in every] == list(STRATEGIES)
    for series in every:
        lengths = {word: len(finished(contest_of(words, 3).game(series.name, word))) for word in words}
        assert Counter(lengths.values()) == Counter(dict(enumerate(series.histogram, 1)))
        assert series.lost == tuple(word for word in words if lengths[word] > 3) != ()
        assert series.wins == pytest.approx(1 - series.losses / 25) and series.wins <= every[-1].wins


@pytest.mark.thorough
def test_a_worst_case_that_is_traded_for_wins_is_explained():
    charts = [final(strategies_compared(tuple(classic_list(seed, count=25)), 3))[1] for seed in range(12)]
    traded = [
        rows[-1] for rows in charts if len(rows[-1].histogram) > min(len(row.histogram) for row in rows)
    ]
    assert traded and all("wins as many as it can" in optimal.note for optimal in traded)


@pytest.mark.thorough
def test_a_mean_that_is_traded_for_the_worst_case_is_explained():
    charts = [final(strategies_compared(tuple(classic_list(seed, count=25)), 10))[1] for seed in range(12)]
    are_traded = [rows[-1].mean > min(row.mean for row in rows) for rows in charts]
    assert any(are_traded) and are_traded == ["worst case first" in rows[-1].note for rows in charts]


def test_very_many_losses_are_counted_and_the_first_of_them_named():
    words = tuple(a + b for a in "abcdefghijk" for b in "abcdefghij")
    first = next(found[1][0] for found in strategies_compared(words, 1) if found and found[1])
    assert (first.losses, first.lost) == (109, words[1:101])


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize(
    ("mode", "solve", "site", "terminal", "test"),
    [
        ("solve", {}, "fallout", 4, None),
        ("solve", {"allowed": 5}, "fallout", 5, None),
        ("solve", {"allowed": 10}, "leetcode", None, 10),
        ("solve", {"secret": "dumbo"}, "leetcode", None, 4),
        ("play", {}, "leetcode", 4, None),
        ("compare", {}, "leetcode", 4, 10),
    ],
)
def test_a_saved_game_moves_to_its_own_place(version, mode, solve, site, terminal, test):
    saved = json.loads((Path(__file__).parents[2] / f"fixtures/saved/version-{version}.json").read_text())
    saved["game" if version == 1 else "open"], saved["master"]["mode"] = "master", mode
    saved["master"]["solve"] |= solve
    player = Player(saved)
    document = player.page and player.state.document
    games = (document.fallout.terminal, document.leetcode.test)
    assert (document.open, *(game.allowed if game.words else None for game in games)) == (
        site,
        terminal,
        test,
    )
    assert games[terminal is None].clues == (("rambo", 3),) and document.leetcode.test.allowed in (test, 10)
    assert document.preferences.attempts == (terminal or 4)
    assert [each.test.secret for each in document.shelf if each.test] == ["plates"]
