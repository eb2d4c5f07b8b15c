import base64

import pytest

from clutch.page.importing.links import fragment_of
from clutch.wordle.rules import score
from tests.unit.page.player import BOARD, Player, words_in


def puzzle(secret="mocha", guesses=("slate",), **variant):
    return fragment_of(3, {"variant": variant, "guesses": guesses, "deal": secret.encode().hex()})


def play(player, *guesses):
    for guess in guesses:
        coloured = (f"{row.word}:{row.marks}" for row in player.state.game.rows if not row.uncoloured)
        player.enter(",".join([*coloured, guess])).press("Enter")
    return player


def test_a_dealt_game_is_coloured_and_leaves_todays_game_alone(player):
    today = player.enter(BOARD).state.document
    [secret] = player.tap("Menu", "Practise", "A whole game").state.game.secrets
    assert "6 guesses left" in player.text and secret not in words_in(player.text)
    assert play(player, "slate").rows == f"slate:{score('slate', secret)}"
    assert player.offers("tab-nudge") and play(player, secret).all("verdict")
    after = player.tap("Back to my game").state.document
    assert (after.wordle, after.shelf, after.preferences, player.history) == (
        today.wordle,
        (),
        today.preferences,
        (),
    )


def test_another_kind_is_dealt_without_changing_a_preference(player):
    before = player.state.document.preferences
    player.tap("Practise", "5 letters").choose("Letters", 11).choose("Words in", "Spanish").tap(
        "A tight spot"
    )
    game = player.state.game
    assert (game.variant.length, game.variant.language, len(game.rows)) == (8, "es", game.given)
    assert "Tight spot" in player.text and "Careful" in player.text
    assert player.state.document.preferences == before


def test_undo_does_not_bring_a_secret_round_again(player):
    [first] = player.tap("Practise", "A whole game").state.game.secrets
    assert player.undo().state.document.seen.secrets == (first,)
    assert player.state.document.practice is None and player.offers("Practise")


@pytest.mark.parametrize(
    ("guess", "cause"),
    [
        ("cha", "CHA has 3 of the 5 letters."),
        ("aaaaa", "AAAAA is not in the word list."),
        ("crony", "Hard mode does not allow CRONY. A is in the word."),
    ],
)
def test_a_refused_word_stays_to_be_mended(player, guess, cause):
    assert play(player.follow(puzzle(hard=True)), guess).said == cause
    assert player.state.game.rows[-1].word == guess and player.state.game.rows[-1].uncoloured


def test_a_second_enter_does_nothing(player):
    rows = play(player.follow(puzzle()), "chair").rows
    assert (player.press("Enter").rows, player.said) == (rows, "")


def test_a_lost_game_tells_its_answer_and_a_guess_taken_back_is_marked(player):
    play(player.follow(puzzle(tries=2)), "chair")
    assert "MOCHA got away" in player.text and player.history == ()
    assert "1 guess taken back" in play(player.undo(), "mocha").reload().text


def test_a_link_sends_the_same_puzzle_without_the_answer_or_the_players_guesses(player):
    dealt = player.tap("Practise", "A tight spot").state.game
    link = play(player, "fjord").tap("Send this puzzle").effects[-1]["argument"]
    inside = base64.urlsafe_b64decode(link.partition(".")[2] + "==").decode()
    assert dealt.secrets[0] not in link + inside and "fjord" not in inside
    friend = Player(seed=2).enter(BOARD).follow(link)
    assert friend.state.game._replace(started=0) == dealt._replace(started=0)
    assert friend.tap("Back to my game").rows == BOARD
    assert "fjord" in player.follow(link).rows


def test_a_practice_game_under_way_is_kept(player):
    rows = play(player.follow(puzzle()), "chair").rows
    assert player.tap("Back to my game").reload(days_later=1).tap("Practise", "Go on").rows == rows
    assert player.follow(puzzle("round")).said == "Your earlier game is in the menu."
    assert player.tap("Menu", "SLATE CHAIR").rows == rows
    assert (player.state.document.open, player.state.document.wordle.rows) == ("practice", ())


@pytest.mark.parametrize(
    "link",
    [
        puzzle("moch"),
        puzzle("MOCHA"),
        puzzle(""),
        puzzle("slate"),
        puzzle("mocha round"),
        puzzle(tries=1),
        puzzle()[:-9],
    ],
)
def test_a_damaged_link_changes_nothing(player, link):
    assert "cut short or damaged" in player.follow(link).said
    assert player.state.document.practice is None
