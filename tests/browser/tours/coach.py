from tests.browser.player import rows_of, text_file
from tests.histories import backup_of, simulated_history


def coach(player):
    player.open(rows_of(["composition"], "information", "competition", "composition")).press(
        "1 likely word left"
    )
    yield "review of a long word"
    player.open(rows_of(["match", "round"], "slate", "crony", "blimp", "round", "match")).sees("Solved in 5")
    yield "review of two boards"
    player.open(rows_of(["round"], "slate", "mound", "hound", "found", "bound", "wound")).press("Review")
    yield "review of a loss"
    player.menu("Your finished games")
    yield "empty history"
    backup = text_file(backup_of(player.saved(), simulated_history(40)))
    player.page.get_by_test_id("backup-file").set_input_files(backup)
    player.sees("costliest habit")
    yield "history"
    player.close_sheet()
    player.menu("Practise")
    player.press("5 letters")
    yield "deal"
    player.choose("A tight spot")
    player.sees("Careful")
    yield "tight spot"
