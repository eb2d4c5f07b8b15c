import json

import pytest

import clutch
from clutch.budget import final
from clutch.cli import main
from clutch.errors import ContradictionError, InputError
from clutch.lexicon.builtin import builtin_lexicon
from clutch.wordle.coach.luck import luck
from clutch.wordle.coach.review import review_of, share_text
from clutch.wordle.position import Boards
from clutch.wordle.rules import Row, rows_on_boards, score
from clutch.wordle.search.situation import situation_of
from tests.lexicons import equally_likely
from tests.unit.positions import position
from tests.unit.search.plain import TRAP, random_game

LEXICON = equally_likely(TRAP, ["blimp"])
GEODE = "adieu:bybyb olden:ybyyb diode:bbggg geode:ggggg"


def game_of(guesses, secret, lexicon=LEXICON, **variant):
    return Boards.of_rows(
        position((), lexicon, **variant).variant, rows_on_boards(guesses, [secret]), lexicon
    )


def reviewed(guesses, secret, lexicon=LEXICON, **variant):
    return final(review_of(game_of(guesses, secret, lexicon, **variant), (secret,)))


@pytest.mark.parametrize("seed", range(10))
def test_luck_averages_fifty_over_the_answers(seed):
    lexicon = random_game(seed, length=4 + seed % 8)[0]
    boards, weights = {1: situation_of(position((), lexicon))}, lexicon.weights
    for guess in lexicon.guesses:
        lucks = [weights[word] * luck(boards, {1: Row(guess, score(guess, word))}) for word in weights]
        assert sum(lucks) / sum(weights.values()) == pytest.approx(50)


def test_a_game_with_a_wasted_guess_from_outside_the_list():
    review = reviewed(["zzzzz", "blimp", "match"], "match")
    assert [(turn.before, turn.after, turn.best, turn.skill, round(turn.luck)) for turn in review] == [
        (6, 6, "blimp", 0, 50),
        (6, 1, "blimp", 100, 67),
        (1, 1, "match", 100, 50),
    ]
    assert (review.score, review.luck, review.clutch) == (50, 58, ["blimp", "match"])


def test_a_fair_gamble_has_a_fair_skill_and_the_verdict_names_the_slip():
    review = clutch.review(GEODE)
    assert review[-1].reason.startswith("A fair gamble: it had a chance of 28%.") and review[-1].skill >= 50
    assert [turn.ignored for turn in review] == [
        [],
        ["E was already ruled out of slot 4."],
        ["I was already ruled out."],
        [],
    ]
    assert "guess 3: DIODE went against a clue" in review.verdict
    assert review.clutch == clutch.play("geode").games["geode"]
    assert review[0].likely_before < review[0].before / 2
    assert review.costs == pytest.approx((review[0].cost, review[1].cost + review[2].cost, 0), abs=0.001)


def test_a_probe_is_praised_and_its_clues_are_not_held_against_it():
    review = clutch.review("slate crony blimp pound", answer="pound")
    probe = review[2]
    assert (probe.probe, probe.trap, probe.overlooked, review.costs.clues) == (True, "defused", [], 0)
    assert "N was already green in slot 4." in probe.ignored
    assert probe.reason.startswith("A good probe: it tests B, I, M and P, which defused the _OUND trap.")
    assert review.verdict.endswith("Guess 3, BLIMP, was the key: it defused the _OUND trap.")


def test_a_slip_that_happens_to_be_safe_is_still_a_slip():
    review = clutch.review("slate chair poach mocha", answer="mocha", hard=True)
    assert "guess 3: POACH went against a clue" in review.verdict


def test_a_loss_turns_on_the_guess_that_gave_up_most_wins():
    review = reviewed(["batch", "catch", "hatch"], "match", tries=3)
    assert [turn.trap for turn in review] == ["entered", "entered", None]
    assert review.verdict == (
        "MATCH got away. It turned on guess 2: CATCH guessed into the _ATCH trap,"
        " and BLIMP would have won 80% of the time, against 40%."
    )
    assert review.costs.traps > 0


def test_hard_mode_walks_into_a_trap_but_is_not_blamed_for_having_no_way_out():
    review = reviewed(["batch", "catch", "hatch"], "match", hard=True, tries=3)
    assert [turn.trap for turn in review] == ["entered", None, None]
    assert "guess 1: BATCH walked into the _ATCH trap" in review.verdict


@pytest.mark.parametrize(
    ("guesses", "variant", "verdict"),
    [
        (["match"], {}, "A hole in one! Guess 1, MATCH, was pure luck, so enjoy it."),
        (["blimp"], {}, "1 guess in, with 5 to go. Every guess was sound, and guess 1, BLIMP, did the work"),
        (["blimp", "match"], {}, "Solved in 2, level with Clutch."),
        (["blimp", "zzzzz", "match"], {}, "guess 2: you played ZZZZZ when only MATCH fitted."),
        (["batch", "blimp", "match"], {"hard": True}, "Guess 2, BLIMP, would not be allowed in hard mode."),
        (
            ["batch", "catch"],
            {"lexicon": equally_likely(TRAP), "tries": 2},
            "MATCH got away, and Clutch would have lost too. That was bad luck more than bad play: 5 words",
        ),
    ],
)
def test_verdicts(guesses, variant, verdict):
    assert verdict in reviewed(guesses, "match", **variant).verdict


def test_an_answer_outside_the_list_leaves_later_turns_unscored():
    review = reviewed(["blimp", "crane"], "crane", equally_likely(["batch", "match"]))
    assert [turn[2:7] for turn in review] == [(2, 0, "batch", 50, None), (0, 0, None, None, None)]


def test_rows_that_were_given_are_left_out_and_clutch_starts_from_them():
    review = final(review_of(game_of(["batch", "catch", "match"], "match"), given=1))
    assert [turn.guess for turn in review] == ["catch", "match"]
    assert review.clutch == ["batch", "blimp", "match"]


def test_the_first_review_has_every_turn_and_no_verdict():
    first = next(filter(None, review_of(game_of(["batch", "blimp", "match"], "match"))))
    assert ([turn.after for turn in first], first.score, first.verdict) == ([5, 1, 1], None, None)


def test_the_shared_text_names_no_word_and_gives_a_forbidden_guess_no_skill():
    game = game_of(["batch", "blimp", "match"], "match", equally_likely(TRAP), hard=True)
    review = final(review_of(game))
    assert [(turn.legal, turn.skill) for turn in review] == [(True, 100), (False, None), (True, 100)]
    assert share_text(review, game).split("\n") == [
        "Clutch review 3/6* · skill 100 · luck 56",
        "⬜🟩🟩🟩🟩 skill 100 · luck 42",
        "⬜⬜⬜🟨⬜ luck 70",
        "🟩🟩🟩🟩🟩 skill 100 · luck 50",
    ]


def test_first_guesses_are_judged_against_the_stored_best():
    [usual] = reviewed(["crane"], "mocha", builtin_lexicon(5))
    [best] = reviewed([usual.best], "mocha", builtin_lexicon(5))
    assert 90 < usual.skill <= best.skill == 100


@pytest.mark.parametrize(
    ("rows", "error"),
    [([], InputError), (["match:ggggg"] * 2, InputError), (["crane:ggggy"], ContradictionError)],
)
def test_what_is_not_a_game_is_refused(rows, error):
    with pytest.raises(error):
        clutch.review(rows)


@pytest.mark.parametrize(
    ("guesses", "reason"),
    [
        (["blimp"], "The best guess: tests B, L, M and P."),
        (["zzzzz"], "ruled nothing out. BLIMP leaves 2 at most, and would have saved about a guess"),
        (["zzzzz", "batch"], "It guessed into the _ATCH trap, where a miss could leave 5 words. BLIMP tests"),
        (["blimp", "zzzzz"], "Only MATCH fitted."),
        (["zzzzz"] * 4 + ["batch"], "and would have won 83% of the time, against 33%."),
        (["zzzzz"] * 5 + ["blimp"], "It could not be the answer. BATCH had 17%."),
    ],
)
def test_each_turn_says_why_it_scored_as_it_did(guesses, reason):
    assert reason in reviewed(guesses, "match")[-1].reason


def test_the_command_gives_the_same_review_and_colours_bare_guesses(capsys):
    assert main(["review", "SLATE", "chair:yyybb", "mocha", "--answer", "Mocha", "--json"]) == 0
    result, review = json.loads(capsys.readouterr().out), clutch.review("slate:bbybb chair:yyybb mocha:ggggg")
    assert result["turns"] == [turn._asdict() for turn in review]
    assert all(result[name] == getattr(review, name) for name in ("verdict", "score", "luck", "clutch"))
    assert clutch.review(["slate", "chair"], answer=iter(["mocha"])) == review[:2]
    main(["review", "slate:bbybb", "chair:yyybb", "mocha:ggggg"])
    text = capsys.readouterr().out
    assert text.startswith(review.verdict) and "CHAIR: A was already ruled out of slot 3." in text


def test_clutch_plays_only_when_the_answer_is_known():
    assert clutch.review("slate:bbybb").clutch is None
    assert clutch.review("slate", answer="mocha").clutch[-1] == "mocha"


@pytest.mark.parametrize(
    ("guesses", "answer", "cause"),
    [
        ("slate mocha chair", "mocha", "the game ended at row 2"),
        ("slate planet", "mocha", "PLANET has 6 letters, but MOCHA has 5"),
        ("slate:bbbbb", "mocha", "the marks are slate:bbybb"),
        ("slate", "m0cha", "only letters"),
    ],
)
def test_guesses_that_do_not_go_with_the_answer_are_refused(guesses, answer, cause):
    with pytest.raises(InputError, match=cause):
        clutch.review(guesses, answer=answer)
