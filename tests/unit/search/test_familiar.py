"""Advice that a person would play: familiar words, with reasons, on the words that the player's game has."""

import json
import random
from dataclasses import replace

import pytest

import clutch
from clutch.budget import Budget, final
from clutch.cli import main
from clutch.errors import InputError
from clutch.lexicon.builtin import builtin_lexicon
from clutch.lexicon.lexicon import Lexicon
from clutch.lexicon.weights import PAST_ODDS
from clutch.wordle.coach.review import review_of
from clutch.wordle.position import Boards
from clutch.wordle.rules import legal_in_hard_mode
from clutch.wordle.search import counting, ranking
from clutch.wordle.search.openers import stored_opening
from clutch.wordle.search.reasons import reason_for
from clutch.wordle.search.situation import situation_of
from clutch.wordle.variant import LENGTHS
from tests.lexicons import equally_likely
from tests.unit.positions import position
from tests.unit.search.plain import TRAP, cheapest, fitting, optimum, random_game
from tests.unit.searches import advice_stream, best_advice

OPEN = ["slate:bbybb", "chair:yyybb"]
ONLY_THE_TRAP_IS_FAMILIAR = replace(equally_likely(TRAP, ["clbmp"]), familiar=frozenset(TRAP))


@pytest.mark.parametrize("by_counting", [False, True])
def test_familiar_advice_is_the_best_of_the_familiar_words(by_counting, monkeypatch):
    if by_counting:
        for name in ("_MOST_BY_PAIRS", "_MOST_BY_PAIRS_IN_A_PROOF"):
            monkeypatch.setattr(ranking, name, 0)
        monkeypatch.setattr(counting, "_SHORTLIST", 3)
    obscure_leads = 0
    for seed in range(40):
        lexicon, rows, hard, left = random_game(seed, answers=7, length=5 + seed % 2)
        familiar, words = frozenset(random.Random(seed).sample(lexicon.guesses, 5)), fitting(lexicon, rows)
        likeliest = {word for word in words if lexicon.weights[word] == lexicon.weights[words[0]]}
        allowed = familiar if familiar & likeliest else familiar | likeliest
        board = position(rows, replace(lexicon, familiar=familiar), hard, left, familiar=True)
        advice = final(advice_stream(board, Budget()))
        legal = [word for word in allowed if not hard or legal_in_hard_mode(word, rows)]
        outcomes = [optimum(lexicon, rows, hard, left, word) for word in legal]
        lost, expected = cheapest([(1 - chance, mean) for chance, mean in outcomes], lexicon)
        best = advice.passed_over or advice.options[0]
        assert {
            option.word for option in advice.options if option != advice.safe
        } <= allowed or advice.passed_over
        assert advice.proven
        assert (best.win_chance, best.expected) == pytest.approx((1 - lost, expected)), seed
        any_word = optimum(lexicon, rows, hard, left)
        assert bool(advice.passed_over) == (any_word[0] - best.win_chance >= 0.05)
        if advice.passed_over:
            assert (advice.options[0].win_chance, advice.expected) == pytest.approx(any_word)
            obscure_leads += 1
        is_certain = optimum(lexicon, rows, hard, left, strict=True)[0] == 1
        assert bool(advice.guaranteed or advice.safe) == is_certain
    assert obscure_leads


def test_an_obscure_word_leads_only_when_it_wins_far_more_often():
    def advice(left):
        return best_advice(position((), ONLY_THE_TRAP_IS_FAMILIAR, left=left, familiar=True))

    assert advice(2).obscure_sentence == "CLBMP is obscure, but wins more often: 100% against 33% for BATCH."
    assert (advice(2).guess, advice(2).guaranteed) == ("clbmp", True)
    assert (advice(6).guess, advice(6).obscure_sentence) == ("batch", None)


def test_an_obscure_word_that_wins_a_little_more_often_is_only_mentioned():
    weights = {"batch": 60, "catch": 36} | dict.fromkeys(TRAP[2:], 1)
    lexicon = Lexicon(weights, (*TRAP, "blimp"), familiar=frozenset(TRAP))
    advice = best_advice(position((), lexicon, left=2, familiar=True))
    assert advice.sentence == "No familiar word makes a win certain. BATCH gives a chance of 96%."
    assert advice.obscure_sentence == "BLIMP is obscure, but wins more often: 99% against 96% for BATCH."


def test_a_review_judges_by_the_word_that_would_have_been_advised():
    board = position("batch:bgggg", ONLY_THE_TRAP_IS_FAMILIAR, tries=2, familiar=True)
    [turn] = final(review_of(Boards.of_rows(board.variant, board.rows, board.lexicon)))
    assert (turn.best, turn.skill) == ("clbmp", 33)


@pytest.mark.parametrize("length", LENGTHS)
@pytest.mark.parametrize("hard", [False, True])
def test_the_stored_first_guesses_are_familiar(length, hard):
    opening = stored_opening(situation_of(position(length=length, hard=hard, familiar=True)))
    assert all(builtin_lexicon(length).is_familiar(option.word) for option in opening.advice.options)


def test_the_command_says_among_which_words_it_chose(capsys):
    main(["best", *OPEN, "--json"])
    result = json.loads(capsys.readouterr().out)
    assert (result["among"], result["proven"]) == ("familiar words", True)
    assert all(builtin_lexicon(5).is_familiar(each["word"]) and each["reason"] for each in result["options"])
    assert not builtin_lexicon(5).is_familiar(clutch.ranked_guesses(OPEN, familiar=False)[-1].word)


@pytest.mark.parametrize(
    ("weights", "guess", "left", "reason"),
    [
        (dict.fromkeys(TRAP, 1), "blimp", 3, "tests B, L, M and P"),
        (dict.fromkeys(TRAP, 1), "catch", 3, "as likely as any; tests a 2nd C"),
        ({"match": 3} | dict.fromkeys(TRAP[:3], 1), "match", 3, "the likeliest word; tests M"),
        ({"match": 3} | dict.fromkeys(TRAP[:3], 1), "batch", 1, "could be the answer"),
        (dict.fromkeys(["least", "slate", "stale"], 1), "lucky", 3, "places L"),
        ({"match": 1}, "match", 3, "the only word that fits"),
    ],
)
def test_a_reason_names_what_the_guess_would_settle(weights, guess, left, reason):
    assert (
        reason_for(guess, situation_of(position((), Lexicon(weights, tuple(weights)), left=left))) == reason
    )


def test_a_refused_word_is_neither_suggested_nor_listed_and_that_is_said(capsys):
    assert clutch.best_guess(OPEN).guess == "macho"
    assert "macho" not in [each.word for each in clutch.ranked_guesses(OPEN, refused=["MACHO"])]
    main(["words", *OPEN, "--refused", "macho,zzzzz"])
    out, err = capsys.readouterr()
    assert ("MACHO" not in out, err) == (True, "Struck out as refused: MACHO.\n")
    with pytest.raises(InputError, match="struck out"):
        clutch.words(answers=["macho"], refused=["macho"])


def test_past_answers_weigh_less_but_still_count():
    before = {each.word: each.chance for each in clutch.words(OPEN)}
    after = {each.word: each for each in clutch.words(OPEN, past=["havoc", "crane"])}
    assert after.keys() == before.keys()
    assert [word for word, each in after.items() if each.past] == ["havoc"]
    odds = after["havoc"].chance / after["macho"].chance
    assert odds == pytest.approx(PAST_ODDS * before["havoc"] / before["macho"])
    assert not after["havoc"].obscure


def test_a_past_answer_that_the_built_in_words_lack_can_come_again():
    assert [each.word for each in clutch.words("quest:ggggb", past=["queso"])] == ["queso"]
    assert clutch.words("quest:ggggb", past=["queso"], answers=["crane"]) == []


def test_the_command_reads_past_answers_as_a_site_gives_them(tmp_path, capsys):
    (tmp_path / "past").write_text("March 2024\nMar. 2 (#987): HAVOC\nMar. 1 (#986): MACHO\n", "utf-16")
    main(["words", *OPEN, "--past", str(tmp_path / "past"), "--meanings", "--json"])
    words = {each["word"]: each for each in json.loads(capsys.readouterr().out)["words"]}
    assert {word for word in words if words[word]["past"]} == {"havoc", "macho"}
    assert words["mocha"]["meaning"] == clutch.meaning("mocha").definition


def test_with_past_answers_the_usual_first_guesses_are_planned_afresh():
    usual = {each.word: each.expected for each in clutch.ranked_guesses()}
    [first] = clutch.ranked_guesses(past=["slate"], refused=["slate"], seconds=0)
    assert first.word == list(usual)[1]
    assert first.win_chance > 0.999
    assert first.expected != usual[first.word]
