"""The Review tab, and trying again from one of its turns."""

import clutch
from clutch.wordle.rules import rows_on_boards
from tests.unit.page.player import WON, words_in


def rows_of(answers, guesses):
    return ",".join(map(str, rows_on_boards(guesses.split(), answers.split())))


LOST = rows_of("round", "slate mound hound found bound wound")


def test_a_win_is_cheered_and_reviewed_as_python_reviews_it(player):
    review = clutch.review(WON)
    player.enter(WON)
    assert "Nicely done!" in player.text and player.one("verdict").text == review.verdict
    assert (player.one("skill").text, player.one("luck").text) == (
        f"{review.score} skill",
        f"{review.luck} luck",
    )
    assert "You in 4" in player.one("rivals").text and f"Clutch in {len(review.clutch)}" in player.text
    assert all(turn.reason in card.text for turn, card in zip(review, player.all("turn"), strict=True))
    assert "A was already ruled out of slot 3." in player.all("turn")[1].text
    assert player.text.count("Skill is 100") == 1
    assert player.history[0].assessment == (review.score, review.par, review.costs)


def test_the_full_count_and_the_words_are_a_tap_away(player):
    turn = clutch.review(WON)[1]
    assert f"{turn.before:,}" not in player.enter(WON).text and "havoc" not in words_in(player.text)
    player.tap(f"{turn.likely_after} likely words left")
    assert f"All words that fit: {turn.before:,} → {turn.after}." in player.text
    assert "havoc" in words_in(player.text)
    assert "MOCHA: " in player.tap("The answer").text


def test_what_a_guess_cost_is_a_tap_away(player):
    turn = max(clutch.review(WON), key=lambda each: each.cost)
    figure = f"It cost {turn.cost:.1f} guesses on average, beside {turn.best.upper()}."
    assert "on average" not in player.enter(WON).text
    [card] = [each for each in player.all("turn") if turn.reason in each.text]
    assert figure in player.tap(card.all("opener")[0]).text


def test_a_turn_that_leaves_only_unlikely_words_counts_those(player):
    player.enter(rows_of("brank", "brand brank"))
    assert player.offers("4 unlikely words left") and not player.offers("0 likely")


def test_the_shared_text_has_the_figures_on_screen(player):
    player.follow(f"#rows={rows_of('mocha', 'slate chair blimp mocha')}&hard").tap("Share")
    heading, *lines = player.effects[-1]["argument"].split("\n")
    assert heading.endswith(
        f"4/6* · skill {player.one('skill').text.split()[0]} · luck {player.one('luck').text.split()[0]}"
    )
    for line, scores in zip(lines, player.all("scores"), strict=True):
        assert line[6:].replace(" ·", "") == scores.text.lower().replace("skill – ", "")
    assert "skill" not in lines[2] and "Hard mode does not allow it." in player.text


def test_a_lost_game_keeps_its_secret_until_asked(player):
    player.enter(LOST).tap("Yes, I lost")
    assert "Enter the answer" in player.text and not words_in(player.html) & {"round", "pound"}
    player.tap("Review without it")
    assert "It got away." in player.text and not player.all("rivals") and not player.offers("Try again")
    player.tap("Enter the answer").tap("Colour the board", text="round")
    assert (
        "ROUND got away." in player.text and player.offers("Try again") and player.offers("Change the answer")
    )


def test_trying_again_leaves_the_recorded_game_alone(player):
    history, game = player.enter(WON).history, player.state.document.wordle
    player.tap("Try again from here, guess 3")
    assert player.rows == "slate:bbybb,chair:yyybb" and "Retry from guess 3" in player.text
    player.enter(f"{player.rows},macho").press("Enter").enter(f"{player.rows},mocha").press("Enter")
    assert player.rows.endswith("macho:gyggy,mocha:ggggg") and len(player.all("turn")) == 2
    assert (player.tap("Back to my game").history, player.state.game) == (history, game)


def test_several_boards_are_reviewed_and_tried_again(player):
    player.follow(f"#rows={rows_of('match round', 'slate crony blimp round match')}")
    assert len(player.all("turn")) == 5 and "Solved in 5" in player.one("verdict").text
    player.tap("Try again from here, guess 5")
    assert player.state.game.board == 0
    player.enter(f"{player.rows},match").press("Enter")
    assert player.rows.endswith("match:ggggg/-") and len(player.all("turn")) == 1
