from tests.browser.player import rows_of


def nudge(player):
    player.open("slate:bbybb,chair:yyybb").press("Nudge")
    player.sees("sure to win")
    yield "cards face down"
    for name in ("Next:", "Card 1", "Card 2", "Show word 1"):
        player.choose(name)
    yield "a nudge, a clue and a word"
    player.choose("Card 1")
    yield "a word's sheet"
    player.press("My game refuses it", "Show all the words")
    player.choose("unlikely words")
    yield "all the words"
    player.press("Allow HAVOC again", "Best guess")
    yield "the best guess, hidden"
    player.press("Check my guess")
    player.page.get_by_test_id("check-key-m").click()
    player.page.keyboard.type("ango")
    player.sees("does not agree")
    yield "checking a guess"
    player.close_sheet()
    player.open("audio:bbbyb,spiky:bbybb,niche:bgbby,tiger:ggbgg").press("Best guess", "Show the best guess")
    player.sees("To be certain")
    player.press("More guesses")
    yield "the best guess, the safe one and the runners-up"
    player.open(rows_of(["information"], "atmospheric")).press("Nudge")
    for name in ("Card 1", "Show word 1"):
        player.choose(name)
    yield "a card of eleven letters"
