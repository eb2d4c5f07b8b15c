"""The Fallout screen."""

import pytest

from clutch.master.rules import matches
from tests.bench.bench_typing import plain_keystrokes, taps_to_enter
from tests.drawn_terminals import Terminal, draw_terminal
from tests.unit.page.player import Player

FIVE = "rambo dumbo mamba brick tanks"
RHYMES = " ".join(f"{letter}ight" for letter in "eflmrst")
WORDS = ("captain", "certain", "contain", "curtain", "wanting", "waiting", "writing", "vaultec", "painted")


@pytest.fixture
def player(player):
    return player.follow("#fallout")


def terminal(player):
    return player.state.document.fallout.terminal


def with_terminal(player, words, **fields):
    return player.edit({"fallout": {"terminal": {"words": words.split(), **fields}}})


def tried(player, word, likeness):
    return player.tap(f"{word.upper()},", f"number-{likeness}")


def in_state(player, state):
    return [each["data-word"] for each in player.all("list-word") if each["data-state"] == state]


def followed(player, password):
    """One tap for each attempt."""
    while (headline := player.one("headline").text).startswith("Try "):
        player.tap(f"number-{matches(headline.removeprefix('Try ').lower(), password)}")
    return headline


@pytest.mark.parametrize("password", WORDS)
def test_a_typed_terminal_is_won_by_following_the_advice(player, password):
    player.press(" ".join(WORDS), "Enter", "Enter")
    assert followed(player, password) == "Access granted."
    assert in_state(player, "secret") == [password] and len(terminal(player).clues) <= 3
    assert " left" not in player.text


@pytest.mark.parametrize("site", ["Wordle", "LeetCode"])
def test_a_picture_opens_its_terminal_from_anywhere_and_is_won(site):
    words = ("dangers", "sending", "central", "hunters", "resides", "believe", "venture", "pattern")
    clue = ("central", matches("central", "venture"))
    player = Player() if site == "Wordle" else Player().tap(site)
    player.pick(draw_terminal(Terminal(words, (clue,), left=3)))
    assert (player.state.document.open, terminal(player)[:4]) == ("fallout", (words, (), (clue,), 4))
    assert followed(player, "venture") == "Access granted."


@pytest.mark.thorough
def test_a_picture_of_an_open_terminal_suggests_nothing(player):
    player.pick(draw_terminal(Terminal(WORDS, (), left=4, more_log=("WRITING", "Exact match!"))))
    assert terminal(player).clues == (("writing", 7),) and "Access granted." in player.text
    assert " left" not in player.text


def test_it_speaks_of_attempts_and_passwords(player):
    text = player.paste(RHYMES).text + player.said
    assert all(word in text for word in ("attempts left", "passwords possible", "likeness", "Dud removed"))
    assert not any(word in text.lower() for word in ("tries", "guesses", "secret"))


def test_the_best_password_is_marked_and_each_worst_case_on_request(player):
    assert "Try MAMBA Certain in 2 more." in player.paste(FIVE).text and "at worst" not in player.text
    details = [each.text for each in player.tap("Worst cases").all("list-word")]
    assert details == [f"{word} {2 if word == 'MAMBA' else 3} at worst" for word in FIVE.upper().split()]
    assert in_state(tried(player, "rambo", 1).reload(), "possible") == ["tanks"]


@pytest.mark.parametrize(
    "won", [{"words": ["mamba"]}, {"words": ["rambo", "mamba", "tanks"]}, {"words": []}], ids=str
)
def test_a_won_terminal_does_not_absorb_the_next_list(player, won):
    player.edit({"fallout": {"terminal": won | {"clues": [["mamba", 5]]}}}).paste(FIVE)
    assert (terminal(player).clues, player.one("headline").text) == ((), "Try MAMBA")


def test_a_repeated_attempt_is_recorded_and_taken_back_one_at_a_time(player):
    tried(player.paste(RHYMES), "eight", 4).tap("EIGHT,", "Tried again")
    assert terminal(player).clues == (("eight", 4),) * 2 and "2 attempts left" in player.text
    assert "3 attempts left" in player.tap("EIGHT,", "Not tried").text


def test_a_stale_second_tap_costs_no_attempt(player):
    key = player.paste(FIVE).control("number-2")
    assert terminal(player.tap(key, key)).clues == (("mamba", 2),)


DUMP = "0xF4F0 ;:CULT'[(?<=  0xF5BC %HELP/_!^)]|\n0xF4FC ,.$#@LAND*+-  0xF5C8 >{}:;'.,WAIT"


@pytest.mark.parametrize(
    "another",
    [
        lambda player: player.paste(RHYMES),
        lambda player: player.paste(DUMP),
        lambda player: player.tap("New terminal").press("cult land", "Enter", "Enter"),
        lambda player: player.tap("New terminal").reload(days_later=1).tap("Try an example"),
    ],
)
def test_a_fifth_attempt_is_remembered(player, another):
    assert "5 attempts" in player.paste(FIVE).tap("Attempts: one more").said
    assert "5 attempts left" in another(player).text and "rambo" not in terminal(player).words


def test_attempts_that_are_set_lower_for_one_terminal_are_not_remembered(player):
    player.paste(FIVE).tap(*["Attempts: one fewer"] * 3)
    assert "20% chance" in player.text
    assert "25% chance" in player.tap("Dud removed", "BRICK,").text
    assert "4 attempts left" in player.paste(RHYMES).text


def test_a_dud_is_no_candidate_but_its_likeness_counts(player):
    tried(player.paste(FIVE), "mamba", 1).tap("Dud removed", "MAMBA,")
    assert (in_state(player, "possible"), in_state(player, "dud")) == (["tanks"], ["mamba"])
    assert terminal(player.tap("MAMBA,", "Not a dud")).struck == ()


def test_the_question_of_which_dud_ends_with_any_other_step(player):
    player.paste(FIVE).tap("Dud removed", "Worst cases", "BRICK,")
    assert terminal(player).struck == () and player.one("asked").text == "BRICK likeness?"


def test_brackets_are_suggested_until_a_win_is_certain_and_a_reset_restores_the_attempts(player):
    assert player.paste(RHYMES).all("tip") and not player.offers("Attempts reset")
    tried(player, "eight", 4).tap("Attempts: one more", "Attempts reset")
    assert "5 attempts left" in player.text and player.all("tip")
    assert not player.tap("Dud removed", "FIGHT,").all("tip")
    assert "5 attempts left" in player.tap("EIGHT,", "Not tried").text


def test_the_last_attempt_locks_the_terminal_and_nothing_is_suggested(player):
    tried(with_terminal(player, RHYMES, allowed=1), "eight", 4)
    assert player.one("headline").text == "Locked out." and not player.all("number-0")
    assert "Hack a terminal" in player.tap("Next terminal").text
    assert terminal(player.tap("Menu", "EIGHT and")).allowed == 1


@pytest.mark.parametrize(
    ("clues", "struck", "suspects", "message"),
    [
        ([["bat", 1]], [], ["bat"], "No word fits that number. Recheck BAT (1)."),
        (
            [["bat", 3], ["cat", 3]],
            [],
            ["bat", "cat"],
            "No word fits those numbers. Recheck BAT (3) or CAT (3).",
        ),
        (
            [["bat", 0], ["hat", 2], ["cat", 1]],
            [],
            ["bat", "cat"],
            "No word fits those numbers. Recheck BAT (0) and CAT (1).",
        ),
        ([["bat", 3]], ["bat"], [], "Only BAT fits, and it is struck out."),
        ([], ["bat", "cat", "hat"], [], "Every word is struck out."),
    ],
)
def test_a_conflict_names_what_to_recheck(player, clues, struck, suspects, message):
    with_terminal(player, "bat cat hat", clues=clues, struck=struck)
    assert (player.one("headline").text, in_state(player, "recheck")) == (message, suspects)


def test_a_wrong_likeness_is_corrected_in_place(player):
    tried(tried(player.paste(FIVE), "brick", 4), "brick", 0)
    assert terminal(player).clues == (("brick", 0),)


def test_typing_takes_the_taps_that_the_benchmark_counts(player):
    player.tap("Type the passwords", "7")
    taps = 3
    for word in WORDS:
        typed = 0
        while typed < len(word) and word.upper() not in [each.text for each in player.all("completion")]:
            player.press(word[typed])
            typed += 1
        player.tap(word.upper() if typed < len(word) else "Add")
        taps += typed + 1
    assert terminal(player.tap("Done")).words == WORDS
    assert taps == taps_to_enter(WORDS) <= 0.6 * plain_keystrokes(WORDS)


def test_a_real_keyboard_takes_a_completion_by_its_digit_and_a_reload_keeps_half_a_word(player):
    player.press("captain,curta").reload()
    [place] = [each["data-key"] for each in player.all("completion") if each.text == "CURTAIN"]
    assert terminal(player.press(place, "Enter")).words == ("captain", "curtain")
    assert player.all("list-word")


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("brik ", "BRIK has 4 letters, but RAMBO has 5."),
        ("rambo ", "RAMBO is in the list already."),
        ("?", "not a letter"),
    ],
)
def test_a_mistyped_word_is_refused_by_name(player, keys, said):
    assert said in player.press("rambo ", keys).said and terminal(player).words == ("rambo",)


def test_words_that_run_together_are_noticed_at_once(player):
    assert "Over 5 letters" not in player.press("rambo dumbo").text
    assert "Over 5 letters. Tap Add after each word." in player.press("t").text


def test_done_keeps_a_whole_word_and_names_one_that_is_not(player):
    assert terminal(player.press("rambo dumbo").tap("Done")).words == ("rambo", "dumbo")
    assert "It is left out." in player.tap("List").press("ta").tap("Done").said


def test_unsure_words_are_checked_in_turn_and_a_mended_one_keeps_its_attempt(player):
    with_terminal(player, f"{RHYMES} nlght", unsure=["nlght", "eight"], clues=[["nlght", 4]])
    player.tap("NLGHT,", "NIGHT", "It’s right")
    assert (terminal(player).clues, terminal(player).unsure) == ((("night", 4),), ())
    assert player.all("list-word")


def test_removing_a_word_removes_its_attempt_and_can_be_undone(player):
    before = terminal(tried(player.paste(FIVE), "brick", 0))
    assert player.tap("List", "Remove BRICK").said == "Removed BRICK and its attempt."
    assert terminal(player).clues == () and terminal(player.undo()) == before


def test_a_list_that_is_mended_as_text_keeps_its_attempts(player):
    assert "BRIK" in player.tap("Paste").tap("Use these words", text="rambo dumbo mamba brik tanks").said
    assert (
        "Dropped 1 duplicate"
        in player.tap("Use these words", text="rambo dumbo mamba brink tanks tanks").said
    )
    assert "RAMBO DUMBO" in tried(player, "rambo", 3).tap("List", "Import").one("textarea").text
    assert terminal(player.tap("Use these words", text=FIVE))[:3] == (
        tuple(FIVE.split()),
        (),
        (("rambo", 3),),
    )


def test_a_log_that_comes_first_waits_for_its_words(player):
    assert "1 attempt will join" in player.paste(">RAMBO\n>Entry denied.\n>Likeness=3").text
    assert terminal(player.tap("Type the passwords"))[:3] == (("rambo",), (), (("rambo", 3),))


def test_a_key_that_comes_just_as_a_sheet_opens_does_nothing(player):
    assert terminal(player.tap("Paste").press("a")).words == () and player.all("sheet")
