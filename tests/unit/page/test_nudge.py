import pytest

import clutch
from clutch.wordle.rules import rows_on_boards
from tests.unit.page.player import BOARD, words_in

OPEN = "slate:bbybb,chair:yyybb"
TRAP = "crane:byyby,later:bgbgg,paper:bgbgg,gamer:bgbgg"


def fitting(rows, **game):
    return [each.word for each in clutch.words(rows, **game)]


def assert_unspoiled(player, words):
    player.page  # noqa: B018  It draws.
    assert not set(words) & (words_in(player.html) | words_in(player.backup()))


def texts(player, name):
    return [each.text for each in player.all(name)]


def test_one_button_climbs_the_commands_ladder_and_names_no_word(player):
    steps = [each for each in clutch.hints(OPEN) if each.giveaway.level][:-2]
    player.enter(OPEN).tap("Nudge")
    assert player.one("standing").text == "8 likely answers fit. Play well and you are sure to win."
    for told, step in enumerate(steps):
        assert texts(player, "nudge") == [each.text for each in steps[:told]]
        assert step.text not in player.text
        player.tap(f"Next: {step.title.lower()}")
    assert not player.offers("Next")
    assert len(player.reload().tap("Nudge").all("nudge")) == len(steps) == 4
    assert_unspoiled(player, fitting(OPEN))


def test_a_step_that_nearly_gives_the_word_says_so_first(player):
    player.enter(BOARD).tap("Nudge", "Next", "Next")
    assert player.control("Next").label == "Next: how your letters line up This nearly gives it away"


def test_a_card_gives_its_clue_and_only_another_button_its_word(player):
    player.enter(OPEN).tap("Nudge")
    assert (len(player.all("card")), player.all("show-word")) == (4, [])
    assert clutch.meaning("macho").definition not in player.text
    player.tap("Card 2")
    assert clutch.meaning("macho").definition in player.all("card")[1].text
    assert not player.offers("Card 2")
    assert_unspoiled(player, fitting(OPEN))
    player.tap("Show word 2")
    assert words_in(player.text) & set(fitting(OPEN)) == {"macho"}
    assert len(player.tap("More cards (4)").all("card")) == 8
    assert player.tap("Card 2", "Play MACHO").rows.startswith(f"{OPEN},macho:")


def test_the_clue_to_the_only_word_says_first_what_it_risks(player):
    assert "give it away" not in player.enter(OPEN).tap("Nudge").all("card")[0].text
    assert "may give it away" in player.enter(BOARD).one("card").text


def test_striking_a_shown_word_does_not_turn_over_the_card_that_takes_its_place(player):
    player.enter(OPEN).tap("Nudge", "Card 1", "Show word 1", "Card 1", "My game refuses it")
    assert all("Tap for a clue" in each for each in texts(player, "card"))
    assert_unspoiled(player, fitting(OPEN)[1:])
    assert "HAVOC" in player.tap("Allow HAVOC again").all("card")[0].text


def test_striking_the_only_word_says_so_on_every_tab(player):
    player.enter(BOARD).tap("Nudge", "Show all the words", "MOCHA", "My game refuses it")
    for taps in (["Nudge"], ["Best guess"]):
        assert "No word fits but MOCHA, which you struck out." in player.tap(*taps).text
        assert "Check the colours" not in player.text
        assert player.offers("Allow MOCHA again")


def test_all_the_words_come_likeliest_first_and_another_guess_hides_them(player):
    words = clutch.words(OPEN)
    player.enter(OPEN).tap("Nudge", "Show all the words")

    def shown():
        return [each.all("b")[0].text.lower() for each in player.all("word")]

    assert shown() == [each.word for each in words if not each.obscure]
    player.tap("9 unlikely words")
    assert shown() == [each.word for each in words]
    assert player.offers("Past answers")
    assert player.tap("Hide").all("word") == []
    player.tap("Show all the words").enter(BOARD)
    assert_unspoiled(player, ["mocha"])


def test_a_long_list_comes_a_part_at_a_time(player):
    player.enter("slate:bbybb").tap("Nudge", "Show all the words")
    assert len(player.all("word")) == 60
    assert len(player.tap("More words").all("word")) == 120


def test_the_trap_warning_is_on_until_it_is_switched_off(player):
    player.enter(TRAP).tap("Nudge")
    assert player.text.count("differ only in the 1st and 3rd letters") == 1
    assert "differ only" not in player.tap("Trap warning").text
    assert "differ only" in player.tap("Trap warning").text


def test_without_clues_a_card_gives_a_letter_at_a_time_and_keeps_the_last(player):
    rows = "table:bbbbg,crise:bgbbg"
    first = fitting(rows, language="fr")[0]
    player.tap("game", "French", "Close").enter(rows).tap("Nudge")
    for spelt in (f"{first[:2]}e", f"{first[:3]}e"):
        assert player.tap("Card 1").all("card")[0].all("word-tiles")[0].text == spelt.upper()
    assert not player.offers("Card 1")
    assert player.offers("Show word 1")


@pytest.mark.parametrize("words", [("tale", "corn", "moth"), ("atmospheric", "information")])
def test_other_lengths_have_cards(player, words):
    *guesses, answer = words
    rows = ",".join(map(str, rows_on_boards(guesses, [answer])))
    player.follow(f"#rows={rows}").tap("Nudge", "Card 1", "Show word 1")
    assert player.all("card")[0].all("word-tiles")[0].label == fitting(rows)[0].upper()


def test_each_board_has_its_own_cards(player):
    rows = ",".join(map(str, rows_on_boards(["slate", "chair", "poach"], ["mocha", "crane"])))
    player.follow(f"#rows={rows}").tap("Nudge", "Card 1")
    assert "coffee" in player.text
    assert "Tap for a clue" in player.tap("board-2").all("card")[0].text


def test_known_letters_have_cards_but_no_board_to_play_on(player):
    player.paste('[["O", 2], ["C", 3], ["H", 4], ["A", 5]][]"MQ"')
    player.tap("Nudge", "Card 1", "Show word 1", "Card 1")
    assert "MOCHA" in player.text
    assert not player.offers("Play")
