from tests.browser.player import BOARD, EIGHT, rows_of


def wordle(player):
    yield "welcome"
    player.open("slate:bbybb").type("chair")
    yield "waiting for colours"
    player.open("slate:bbybb,chair:yygbb,poach:bgyyy").sees("Row 2: make")
    yield "clash"
    player.open(f"{BOARD},mimms:bbbbb").press("See fixes")
    yield "fixes"
    player.close_sheet()
    player.open(f"{BOARD},bunny:bbbbb,vuggy:bbbbb")
    yield "five rows"
    player.open(BOARD).counts(136)
    for index in (0, 1, 1):
        player.arrangements.nth(index).click()
    player.press("Correct row 2")
    yield "correcting"
    player.press("Fits", "Only _OCHA", "Pencil a letter in")
    yield "pencil"
    player.press("Copy or save the list")
    yield "export"
    player.close_sheet()
    player.paste("[['O', 2], ['E', 4], ['N', 5]][['N', 3]]'QWIPFJKXB'")
    yield "known letters, reading"
    player.press("Change")
    yield "known letters"
    player.open("atmospheric:bybbgybbbyy")
    yield "eleven letters"
    player.open(rows_of(EIGHT, "salet", "corni", "cigar", "dumpy", "humph"))
    yield "eight boards"
    player.press("Fits")
    yield "eight boards, reading"
