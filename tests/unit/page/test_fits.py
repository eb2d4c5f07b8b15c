"""The Fits tab, and what the page says about a board."""

import random
from itertools import groupby

import pytest

import clutch
from tests.unit.page.player import BOARD, Player

XOXEN = "[['O', 2], ['E', 4], ['N', 5]][['N', 3]]'QWIPFJKXB'"


def groups(player):
    return [(letter, int(size)) for letter, size in player.facts("list")["groups"]]


def test_a_first_visit_lists_nothing_and_names_all_three_games(player):
    assert not player.all("arrangement-count") and not player.all("sheet")
    assert all(map(player.offers, ("Wordle", "Fallout", "LeetCode", "Use a screenshot")))


def test_the_132_come_in_groups_by_first_letter(player):
    listed = player.paste(XOXEN).listed()
    assert (player.count, listed[0], listed[-1]) == (132, "BOBEN", "XOXEN")
    assert groups(player) == [(letter, 11) for letter in "befijknopqwx"]


@pytest.mark.parametrize("seed", range(12))
def test_the_groups_are_those_of_the_first_slot_in_which_the_arrangements_differ(seed):
    rng = random.Random(seed)
    words = rng.sample(["stare", "share", "spare", "shore", "store", "snore", "shale", "stale"], 2)
    player = Player().enter(f"{words[0]}:{clutch.score(*words)}")
    listed = [each.lower() for each in player.listed()]
    slot = next(slot for slot in range(5) if len({each[slot] for each in listed}) > 1)
    assert groups(player) == [(letter, len([*its])) for letter, its in groupby(each[slot] for each in listed)]


def test_counts_beyond_a_javascript_number_stay_exact(player):
    player.paste("abcdefghäöü:bbbbbbbbbbb")
    assert player.count == sum(size for _, size in groups(player)) == 18**11


def test_the_switch_gives_both_counts_and_hides_no_likely_word(player):
    sayable = int(player.enter(BOARD).one("sayable-count").text)
    listed = player.tap("Looks like a word").listed()
    assert (player.count, len(listed)) == (136, sayable)
    assert "MOCHA" in listed


def test_it_says_so_first_when_too_few_look_like_words(player):
    player.enter("flown:bbgbb,chair:yybbb,jumbo:bbyby,round:bgbbb").tap("Looks like a word")
    assert "may give the answer away" in player.text and "mooch" not in player.html
    assert not player.offers("Copy or save")
    assert "mooch" in player.tap("Show").facts("list")["items"]


def test_a_shape_or_a_pencilled_letter_narrows_the_list_and_says_so(player):
    player.enter(BOARD).tap("Only _OCHA")
    assert player.listed() == [each.upper() for each in clutch.arrangements(BOARD) if each.endswith("ocha")]
    assert player.one("listed-count").text == "18 left"
    assert player.tap("Show all", "Pencil a letter in").press("m").listed() == ["MOCHA", "MOHAC"]
    assert player.rows == BOARD
    assert len(player.enter(f"{BOARD},bunny:bbbbb").listed()) == player.count


def test_an_arrangement_is_crossed_out_then_starred(player):
    def mark():
        facts = player.act(player.facts("list")["action"]["name"], word="mocha").facts("list")
        return facts["crossed"], facts["starred"]

    player.enter(BOARD)
    assert [mark() for _ in range(3)] == [(["mocha"], []), ([], ["mocha"]), ([], [])]


def test_too_many_to_copy_can_be_saved(player):
    player.enter("slate:bbybb").tap("Copy or save")
    assert player.offers("Save as a file") and not player.offers("Copy")


@pytest.mark.parametrize("tab", ["tab-nudge", "tab-best"])
def test_no_tab_advises_on_a_row_that_is_not_coloured(player, tab):
    assert "835,275 fit before row 2" in player.enter("slate:bbybb,fuzzy").text
    assert "Colour row 2 first" in player.tap(tab).one("panel").text


def test_a_clash_marks_its_tiles_and_one_tap_fixes_it(player):
    player.enter("slate:bbybb,chair:yygbb,poach:bgyyy")
    assert (player.count, player.facts("board")["clashes"]) == (0, [[0, 2], [1, 2]])
    assert player.tap("Row 2: make A yellow").rows == BOARD


def test_a_clash_names_a_typo_that_no_fix_undoes(player):
    assert "Check the spelling of STTAR" in player.enter("crane:bygbb,sttar:bbgbb").one("fixes").text
    assert "spelling" not in player.enter("slate:bbybb,chair:yygbb").one("fixes").text


def test_a_mistyped_guess_is_mended_in_one_tap(player):
    assert player.enter(BOARD.replace("poach", "poavh")).tap("Use POACH").rows == BOARD


def test_a_respelling_is_not_offered_if_it_may_be_the_answer(player):
    player.enter("crane:ybybb,qatch:bgggg").tap("Nudge", "Trap warning", "Fits")
    assert "Not in the word list, but counted: QATCH" in player.text and "WATCH?" not in player.text


def test_no_word_keeps_the_arrangements_and_offers_fixes_that_name_none(player):
    player.enter(f"{BOARD},mimms:bbbbb")
    assert "No word in the list fits" in player.text and player.listed()
    assert "mocha" not in player.tap("See fixes").text.lower()
    assert clutch.words(player.tap(player.one("fixes").all("button")[0]).rows)


def test_an_unlisted_guess_is_counted_with_a_note(player):
    assert player.enter("qxzjv:bbbbb").count == 21**5
    assert "Not in the word list, but counted: QXZJV" in player.text


def test_known_letters_and_guesses_are_both_kept(player):
    player.enter(BOARD).tap("Menu", "Enter known letters", "green-2").press("o")
    player.tap("green-4").press("en").tap("yellow-3").press("n").tap("unguessed").press("qwipfjkxb")
    assert player.count == 132
    assert player.tap("Menu", "Enter guesses").count == 136
    assert player.tap("Menu", "Enter known letters").count == 132


@pytest.mark.parametrize("greys", ["", "crn"])
def test_erasing_a_stray_untried_letter_brings_the_greys_back(player, greys):
    player.tap("Known letters", "green-3").press("e").tap("out").press(*greys)
    assert player.tap("unguessed").press("p").count == 2**4
    assert player.press("Backspace").count == (26 - len(greys)) ** 4


def test_earlier_known_letters_are_named_by_their_greens_and_any_guesses(player):
    player.enter("slate:bbybb").tap("Menu", "Enter known letters", "green-2").press("o").new_game()
    assert "Known letters _O___ · SLATE" in player.tap("Menu").one("shelved").text


def test_a_grey_letter_typed_twice_stays_out(player):
    assert player.tap("Known letters", "out").press("stats").count == 23**5
    assert player.press("Backspace").count == 24**5


def test_the_answer_box_speaks_of_this_games_length(player):
    player.enter("slate,mound,hound,found,bound,wound").tap("I lost").tap("Colour the board", text="cat")
    assert player.said == "CAT has 3 letters, but this game’s words have 5."


def test_each_of_several_boards_says_how_it_stands(player):
    player.follow("#rows=crane:ggggg/gbbbb/bbbbb/bbbbb,cloud:-/bbbbb/bbbyb/bbbbb")
    standings = [player.one(f"board-{number}")["data-state"] for number in range(1, 5)]
    assert standings == ["solved", "wrong", "open", "open"]
    assert player.tap("board-3").count == clutch.arrangements("crane:bbbbb,cloud:bbbyb").count
    assert player.tap("board-2", "Row 2: make C green").rows.endswith("cloud:-/gbbbb/bbbyb/bbbbb")


def test_the_count_is_in_the_page_once_on_every_tab(player):
    player.enter(BOARD)
    assert [player.tap(tab).one("arrangement-count").text for tab in ("Nudge", "Best", "Fits")] == ["136"] * 3


def test_the_tabs_show_which_is_open_and_a_won_game_has_only_its_review(player):
    def tabs():
        return [
            (tab.text, tab["aria-pressed"])
            for tab in player.one("tabs").all("button")
            if tab["disabled"] is None
        ]

    player.enter(BOARD).tap("Nudge")
    assert tabs() == [("Fits", "false"), ("Nudge", "true"), ("Best guess", "false")]
    player.enter(f"{BOARD},mocha:ggggg")
    assert tabs() == [("Review", "true")]
