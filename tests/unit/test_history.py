import json

import pytest

import clutch
from clutch.cli import main
from clutch.errors import InputError
from clutch.wordle.history import Costs, PlayedGame, stats_of
from tests.histories import backup_of, simulated_history
from tests.shared_data import FIXTURES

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
    assert stats[:-2] == (4, [0, 1, 0, 1, 0, 0, 1], 1, 13 / 3, (2, 3, 3.5), 70)
    assert [period.score for period in stats.trend] == [90, 80, 40]
    assert stats_of([]) == (0, [], 0, None, None, None, [], None)


def test_a_long_history_is_told_in_twelve_periods_that_leave_no_game_out():
    stats = clutch.history(backup_of({}, simulated_history(1826)).encode())
    assert (len(stats.trend), sum(each.games for each in stats.trend)) == (12, 1826)
    assert sum(stats.distribution) + stats.lost == 1826


def habit_of(*costs):
    return stats_of(
        PlayedGame(f"2026-01-{day:02}", 6, 4, True, 80, 3, each) for day, each in enumerate(costs, 1)
    ).habit


def test_the_costliest_habit_is_named_once_there_are_enough_games():
    careless, trapped = Costs(opener=0.1, clues=0.5), Costs(opener=0.1, traps=1)
    assert habit_of(*[careless] * 4, None) is None
    assert habit_of(*[careless] * 4, trapped)[:3] == ("clues", 0.4, 5)
    assert habit_of(*[careless] * 3, trapped, trapped).sentence == (
        "Your costliest habit is guessing into traps. It cost you 0.40 guesses a game over your last 5 games."
    )


def test_a_habit_that_is_cheap_or_long_gone_is_not_named():
    assert habit_of(Costs(clues=9), *[Costs(opener=0.02)] * 30) is None


def test_the_command_names_the_habit(capsys, tmp_path):
    (tmp_path / "backup.json").write_text(BACKUP)
    main(["history", str(tmp_path / "backup.json")])
    assert "going against known clues. It cost you 0.25 guesses a game" in capsys.readouterr().out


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
        (BACKUP.replace('"opener": 0.1', '"opener": NaN'), "damaged"),
        (BACKUP.replace('"version": 1', '"version": 2'), "newer version"),
    ],
    ids=range(7),
)
def test_what_is_no_whole_backup_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        clutch.history(text.encode())
