from tests.browser.player import BOARD


def sheets(player):
    player.open("crane:bbybb").open(BOARD).press("Menu")
    yield "menu"
    player.choose("Import")
    player.press("Import text")
    yield "import"
    player.close_sheet()
    player.menu("About Clutch")
    player.press("Word data and licences").sees("SCOWL")
    yield "about"
    player.close_sheet()
    player.page.get_by_test_id("game").click()
    yield "game"
    player.choose("Word lists")
    yield "word lists"
    player.close_sheet()
    player.page.get_by_test_id("game").click()
    player.choose("Past answers")
    yield "past answers"
