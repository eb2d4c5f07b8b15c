import json

import pytest

import clutch
from clutch.cli import main
from clutch.errors import ContradictionError, InputError
from clutch.lexicon.builtin import builtin_lexicon
from clutch.lexicon.lexicon import Lexicon
from clutch.wordle.position import Boards
from clutch.wordle.rules import Row, score
from clutch.wordle.search.review import Turns, luck, review, summary
from clutch.wordle.search.situation import open_situation
from clutch.wordle.variant import Variant
from tests.unit.positions import position
from tests.unit.search.plain import TRAP, optimum, random_game

LEXICON = Lexicon.equally_likely(TRAP, ["blimp"])


def reviewed(guesses, secret, lexicon=LEXICON, hard=False):
    rows = tuple(Row(guess, score(guess, secret)) for guess in guesses)
    return Turns(filter(None, review(position(rows, lexicon, hard))))


def game_of(turns, **variant):
    return Boards.of_rows(Variant(**variant), tuple(Row(*turn[:2]) for turn in turns))


@pytest.mark.parametrize("seed", range(10))
def test_luck_averages_fifty_over_the_answers(seed):
    lexicon = random_game(seed, length=4 + seed % 8)[0]
    situation = open_situation(position((), lexicon))
    for guess in lexicon.guesses:
        lucks = [w * luck(situation, Row(guess, score(guess, word))) for word, w in lexicon.weights.items()]
        assert sum(lucks) / sum(lexicon.weights.values()) == pytest.approx(50)


@pytest.mark.parametrize(("seed", "length"), [(0, 5), (1, 5), (2, 4), (3, 7), (4, 11)])
def test_skill_is_the_share_of_a_turn_not_wasted(seed, length):
    lexicon = random_game(seed, answers=6, length=length)[0]
    secret, (_, least) = next(iter(lexicon.weights)), optimum(lexicon, (), False, 6)
    for guess in lexicon.guesses[::3]:
        [turn] = reviewed([guess], secret, lexicon)
        wasted = optimum(lexicon, (), False, 6, guess)[1] - least
        assert turn.skill == int(100 * (1 - wasted) + 1e-6)
    assert reviewed([turn.best], secret, lexicon)[0].skill == 100


def test_a_game_with_a_wasted_guess_from_outside_the_list():
    turns = reviewed(["zzzzz", "blimp", "match"], "match")
    assert [(turn.before, turn.after, turn.best, turn.skill) for turn in turns] == [
        (6, 6, "blimp", 0),
        (6, 1, "blimp", 100),
        (1, 1, "match", 100),
    ]
    assert [round(turn.luck) for turn in turns] == [50, 67, 50]


def test_a_last_guess_that_cannot_win_has_no_skill():
    turns = reviewed(["zzzzz"] * 5 + ["blimp"], "match")
    assert turns[-1].skill == 0
    assert summary(turns, game_of(turns)).startswith("Clutch review X/6 · score")
    assert summary(turns, game_of(turns, tries=8)).startswith("Clutch review so far · score")


def test_an_answer_outside_the_list_leaves_later_turns_unscored():
    turns = reviewed(["blimp", "crane"], "crane", Lexicon.equally_likely(["batch", "match"]))
    assert [turn[2:-2] for turn in turns] == [(2, 0, "batch", 50, None), (0, 0, None, None, None)]


def test_a_guess_that_hard_mode_forbids_is_flagged_only_in_hard_mode():
    for hard in (False, True):
        assert [turn.legal for turn in reviewed(["batch", "blimp", "match"], "match", hard=hard)] == [
            True,
            not hard,
            True,
        ]


def test_the_summary_names_no_word():
    turns = reviewed(["blimp", "match"], "match")
    assert summary(turns, game_of(turns, hard=True)) == (
        "Clutch review 2/6* · score 100\n⬜⬜⬜🟨⬜ skill 100 · luck 67\n🟩🟩🟩🟩🟩 skill 100 · luck 50"
    )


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
        list(review(position(rows, LEXICON)))


def test_the_score_is_the_mean_skill_of_the_turns_that_were_a_choice():
    assert reviewed(["zzzzz", "blimp", "match"], "match").score == 50
    assert reviewed(["blimp", "zzzzz", "match"], "match").score == 50


def test_the_likeliest_word_is_not_marked_down_without_a_reason():
    turn = clutch.review("crane:bggyb train:ggggg")[1]
    assert turn.skill < 50
    assert turn.reason.startswith("A fair gamble: it had a chance of ")
    assert f"{turn.best.upper()} tests " in turn.reason


@pytest.mark.parametrize(
    ("guesses", "reason"),
    [
        (["blimp"], "The best guess: tests B, L, M and P."),
        (
            ["zzzzz"],
            "It could not be the answer, and ruled nothing out. BLIMP tests B, L, M and P, and saves 1.0",
        ),
        (
            ["batch"],
            "A fair gamble: it had a chance of 17%, but a miss could leave 5 words. BLIMP tests",
        ),
        (["blimp", "zzzzz"], "Only MATCH fitted."),
        (["zzzzz"] * 4 + ["batch"], "BLIMP tests B, L, M and P, and wins more often: 83% against 33%."),
        (["zzzzz"] * 5 + ["blimp"], "It could not be the answer. BATCH had 17%."),
    ],
)
def test_each_turn_says_why_it_scored_as_it_did(guesses, reason):
    assert reason in reviewed(guesses, "match")[-1].reason


def test_bare_guesses_take_their_colours_from_the_answer(capsys):
    assert main(["review", "SLATE", "chair:yyybb", "mocha", "--answer", "Mocha", "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    turns = clutch.review("slate:bbybb chair:yyybb mocha:ggggg")
    assert (result["turns"], result["score"]) == ([turn._asdict() for turn in turns], turns.score)
    assert clutch.review(["slate", "chair"], answer="mocha") == turns[:2]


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
