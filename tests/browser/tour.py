"""A walk through every view of the page."""

import json

from playwright.sync_api import expect

from tests.browser.player import BOARD, EIGHT, RHYMES, TERMINAL, rows_of, text_file
from tests.histories import backup_of, simulated_history
from tests.solutions import doing


def tour(player):
    """Yield each view's name while it is on screen."""
    for part in (_entering, _helping, _looking_back, _several_boards, _dialogs, _guess_the_word):
        for name, text in part(player):
            player.sees(text)
            expect(player.page.locator("[aria-busy=true], .delayed")).to_have_count(0)
            yield name


def _entering(player):
    yield "welcome", "11,881,376"
    player.open("slate:bbybb").type("chair")
    yield "waiting", "before row 2"
    player.open("slate:bbybb,chair:yygbb,poach:bgyyy")
    yield "clash", "Row 2: make"
    player.open("slate:bbybb,chair:yyybb,poavh:bgyyy")
    yield "typo", "POAVH is not in the word list"
    player.open("noite:bybyy,pesar:bgbby")
    yield "foreign", "not in the English list"
    player.open("slate:bbybb").choose_game("Portuguese", close=False)
    yield "keep-guesses", "Are the guesses on screen Portuguese?"
    player.press("Close")
    player.until("!history.state")
    player.open(BOARD + ",mimms:bbbbb")
    yield "no-word", "See fixes"
    player.press("See fixes")
    yield "fixes", "Each of these"
    player.press("Close")
    expect(player.dialog).to_be_hidden()
    player.until("!history.state")
    player.open(BOARD + ",bunny:bbbbb,vuggy:bbbbb")
    yield "sixth-row", "fit"
    player.open(BOARD).counts(136)
    for index in (0, 1, 1):
        player.arrangements.nth(index).click()
    yield "entering", "in 8 shapes"
    player.press("Correct row 2")
    yield "correcting", "Tap the wrong letter"
    player.press("Fits")
    yield "reading", "in 8 shapes"
    player.press("Shape _OCHA")
    yield "shape", "Show all"
    player.press("Show all", "Sayable", "Pencil a letter in")
    yield "pencil", "unsayable hidden"
    player.paste("[['O', 2], ['E', 4], ['N', 5]][['N', 3]]'QWIPFJKXB'")
    yield "known-reading", "in 1 shape"
    player.to_board()
    yield "known-letters", "Keys set"
    player.paste("atmospheric:bybbgybbbyy")
    yield "eleven-reading", "fit"
    player.to_board()
    yield "eleven-letters", "fit"
    player.paste("grüße:bybbg sueño:bbybb")
    player.sees("Board imported")
    player.to_board()
    yield "more-keys", "shapes"
    player.open(BOARD + ",mocha:ggggg")
    yield "solved", "Solved in 4"
    player.press("Review my game")
    expect(player.button("Share, without spoilers")).to_be_visible()
    yield "review", "Score"


def _helping(player):
    player.open("slate:bbybb,chair:yyybb").press("Hints")
    yield "offers", "No spoiler"
    for shown, name in enumerate(("count", "kind", "shapes", "meaning"), 1):
        player.hint(name)
        expect(player.page.get_by_test_id("hint")).to_have_count(shown)
    # Playwright scrolls about while it waits for a button that has just appeared.
    player.page.locator(".panel").evaluate("panel => panel.scrollTo(0, 0)")
    yield "hints", "It may be"
    player.choose("Check my guess")
    player.sees("Type a guess")
    player.page.keyboard.type("mango")
    yield "check", "MANGO does not agree"
    player.press("Close", "Words")
    yield "gate", "Show the words"
    player.press("Show the words")
    yield "words", "likeliest first"
    player.choose("Past answers")
    player.dialog.get_by_role("textbox").fill("Wordle #900: MACHO\nWordle #899: HAVOC")
    player.press("Add these")
    yield "past", "Answers added: 2"
    player.press("Close", "Meanings")
    yield "meanings", "coffee"
    player.press("Best guess", "Find the best guess")
    yield "best", "Proven best"
    player.page.get_by_role("button", name="The game refuses").last.click()
    yield "struck", "Refused by the game"


def _looking_back(player):
    player.menu("New game")
    player.page.keyboard.type("slatemoundhoundfoundboundwound")
    yield "words-alone", "WOUND was the answer"
    player.press("I lost")
    player.dialog.get_by_role("textbox").fill("round")
    yield "answer", "What was the answer?"
    player.press("Colour the board")
    expect(player.button("Share, without spoilers")).to_be_visible()
    player.page.get_by_test_id("turn").nth(1).get_by_role("button").click()
    expect(player.page.get_by_test_id("word").first).to_be_visible()
    yield "turn", "could leave"
    player.menu("History")
    backup = backup_of(player.saved(), simulated_history(60))
    player.page.get_by_test_id("backup-file").set_input_files(text_file(backup))
    yield "history", "Score over time"
    player.page.get_by_role("button", name="Delete").nth(1).click()
    yield "deleted", "Bring it back"
    player.press("Close")
    player.until("!history.state")
    player.open("slate:bbybb,chair:yyybb")


def _several_boards(player):
    player.menu("New game")
    player.choose_game("4 boards", "German", close=False)
    expect(player.button("German")).to_have_attribute("aria-pressed", "true")
    player.press("Close")
    yield "four-empty", "Type each guess once"
    player.page.keyboard.type("reist")
    player.colour(0, "ybbbb")
    yield "four-waiting", "Board 2 needs its colours"
    player.choose_game("English", "1 boards", "Start a game of 5 letters", close=False)
    player.until("!history.state")
    player.open(rows_of(EIGHT, "salet", "corni", "cigar", "dumpy", "humph"))
    yield "eight-entering", "fit"
    player.press("Best guess", "Find the best guess")
    yield "eight-best", "solves board"
    player.open(rows_of(EIGHT[:2], "salet", "cigar", "rebut")).press("Review my game")
    expect(player.button("Share, without spoilers")).to_be_visible()
    yield "two-review", "Score"
    player.open("slate:bbybb,chair:yyybb")


def _dialogs(player):
    player.press("Fits", "Copy or save the list")
    yield "export", "Save as a file"
    player.press("Close")
    player.menu("Import")
    player.press("Import text")
    expect(player.dialog.get_by_role("alert")).to_be_visible()
    yield "import", "Choose a screenshot"
    player.press("Close", "Menu")
    yield "menu", "Earlier games"
    player.press("Close")
    player.choose_game(close=False)
    yield "game", "Every guess must reuse"
    player.page.get_by_role("group", name="Letters").get_by_role("button", name="7").click()
    yield "new-length", "Start a game of 7 letters"
    player.page.get_by_role("group", name="Letters").get_by_role("button", name="5").click()
    player.choose("Word lists")
    yield "lists", "Possible answers"
    player.press("Close", "Menu")
    player.choose("About Clutch")
    player.press("Word data and licences")
    yield "about", "SCOWL"
    player.press("Close")


def _guess_the_word(player):
    player.choose_game("Guess the Word")
    yield "no-list", "Enter the words"
    player.press("Type the words")
    yield "word-length", "Letters in a word"
    player.page.keyboard.type("accomplishments characteristics recommendations c")
    expect(player.page.get_by_test_id("completion")).to_have_count(6)
    yield "typing", "3 words"
    player.saves_solve(words=[*RHYMES, "nlght"], unsure=["nlght"], clues=[["fight", 4]])
    yield "unsure", "A bracket could help"
    player.word("nlght").click()
    expect(player.page.get_by_test_id("completion").first).to_have_text("night")
    yield "mending", "1 to check"
    player.press("It’s right", "Dud removed")
    yield "dud", "turned to dots"
    player.paste(f'secret = "tight", words = {json.dumps(RHYMES)}, allowedGuesses = 2')
    yield "test", "The optimal strategy finds"
    player.press("Compare")
    expect(player.page.get_by_test_id("strategy")).to_have_count(5)
    player.page.locator("summary").first.click()
    yield "lost-secrets", "Loses"
    player.page.get_by_test_id("lost").first.click()
    player.press(*["Next guess"] * 2)
    yield "too-late", "too late"
    player.press("Solve")
    player.paste(TERMINAL + " tasks banks ranks tango mango")
    player.word("rambo").click()
    yield "number-pad", "Certain in"
    player.page.get_by_test_id("number-1").click()
    player.press("Worst cases")
    yield "solve", "at worst"
    player.word("brick").click()
    player.page.get_by_test_id("number-4").click()
    yield "recheck", "No word"
    player.press("Compare")
    expect(player.page.get_by_test_id("strategy")).to_have_count(5)
    yield "compare", "Guess 1 of"
    player.press("Play", "Choose the words")
    yield "deal", "Random letters"
    player.press("Start", "Hint")
    yield "play", "Certain in"
    player.word(player.saved()["master"]["play"]["secret"]).click()
    yield "verdict", "The optimal strategy takes"
    player.press("My code")
    yield "code", "Paste your LeetCode"
    player.press("Find a test that breaks it")
    yield "breaking-test", "A win was certain"
    player.paste(doing("print('trying')\nmaster.guess('zzz')\nwords[99]"))
    player.sees("Code pasted")
    player.press("Run")
    yield "code-error", "outside the list"
