import json

from tests.browser.player import RHYMES
from tests.solutions import TRAP, doing


def guess_the_word(player):
    player.press("Fallout")
    yield "no terminal"
    player.press("Type the passwords")
    yield "the length"
    player.page.keyboard.type(f"{' '.join(RHYMES)} n")
    yield "typing"
    player.page.keyboard.type("ight\n\n")
    player.page.get_by_test_id("number-4").click()
    player.press("Worst cases")
    player.word("eight").click()
    yield "a terminal"
    player.press("LeetCode")
    player.paste(f'"eeeeee"\n{json.dumps(TRAP)}\n3')
    player.press("Step through it")
    yield "steps"
    player.close_sheet()
    yield "a test"
    player.paste(doing("print(words)\nfor word in words: master.guess(word)\nwords[99]"))
    player.press("Run").sees("IndexError")
    yield "a loss"
    player.press("Reference solutions")
    yield "references"
    player.close_sheet()
    player.press("Compare")
    yield "compare"
    player.press("Play", "Choose the words")
    yield "dealing"
    player.press("Start", "Hint")
    yield "playing"
