import json

import pytest

import clutch
from clutch.cli import main
from clutch.errors import InputError
from clutch.wordle.history import PlayedGame, stats_of
from tests.histories import backup_of, simulated_history
from tests.shared_data import FIXTURES
from tests.unit.positions import asked, game

BACKUP = backup_of({}, simulated_history(40))


def test_the_means_are_compared_on_the_same_answers():
    stats = stats_of(
        [
            PlayedGame("2026-01-03", 6, 6, False, 40, 4),
            PlayedGame("2026-01-01", 6, 4, True, 90, 3),
            PlayedGame("2026-01-02", 6, 2, True, 80, 4),
            PlayedGame("2026-01-04", 7, 7, True),
        ]
    )
    assert stats[:-1] == (4, [0, 1, 0, 1, 0, 0, 1], 1, 13 / 3, (2, 3, 3.5), 70)
    assert [period.score for period in stats.trend] == [90, 80, 40]
    assert stats_of([]) == (0, [], 0, None, None, None, [])


def test_a_long_history_is_told_in_twelve_periods_that_leave_no_game_out():
    stats = clutch.history(backup_of({}, simulated_history(1826)).encode())
    assert (len(stats.trend), sum(each.games for each in stats.trend)) == (12, 1826)
    assert sum(stats.distribution) + stats.lost == 1826


def test_a_game_in_another_language_than_its_words_gets_no_score():
    played = game(["noite:bybyy", "termo:ggggg"])
    assert asked("history.assess", game=played, answer="termo") == {"score": None, "par": None}


def test_a_game_is_assessed_by_its_review_and_by_clutchs_own_play():
    rows = ["crane:ybybb", "chair:yyybb", "mocha:ggggg"]
    assert asked("history.assess", game=game(rows, familiar=True), answer="mocha") == {
        "score": clutch.review(rows, familiar=True).score,
        "par": len(clutch.play("mocha", familiar=True).games["mocha"]),
    }
    assert asked("history.assess", game=game(rows[:2], tries=2))["par"] is None


def test_the_command_sums_up_the_pages_backup(capsys):
    assert main(["history", str(FIXTURES / "saved/backup-1.json"), "--length", "5", "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert (result["played"], result["lost"], result["match"]) == (
        2,
        1,
        {"games": 1, "player": 4, "clutch": 3},
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (BACKUP[:-9], "cut short"),
        ("[]", "not a Clutch backup"),
        ('{"clutch": "other"}', "not a Clutch backup"),
        (BACKUP.replace('"won": true', '"won": "yes"'), "damaged"),
        (BACKUP.replace('"variant": {}', '"variant": {"tries": 1000000000}'), "damaged"),
        (BACKUP.replace('"version": 1', '"version": 2'), "newer version"),
    ],
    ids=range(6),
)
def test_what_is_no_whole_backup_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        clutch.history(text.encode())
