"""`clutch history`: what the games in the page's backup come to."""

from argparse import ArgumentParser, Namespace

from clutch.cli.command import DONE, Command, print_json, read_bytes, whole_number
from clutch.languages import LANGUAGES
from clutch.phrases import counted
from clutch.wordle.variant import LENGTHS


def _add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="a backup that the page saved; - for standard input")
    parser.add_argument("--length", type=int, choices=LENGTHS, metavar="N", help="only words of N letters")
    parser.add_argument("--boards", type=whole_number(1), metavar="N", help="only games of N boards")
    parser.add_argument("--language", type=str.lower, choices=LANGUAGES, help="only games in this language")


def _run(args: Namespace) -> int:
    from clutch.public.history import history
    from clutch.reading.text.backup import MOST_BACKUP_BYTES

    backup = read_bytes(args.file, MOST_BACKUP_BYTES)
    stats = history(backup, length=args.length, boards=args.boards, language=args.language)
    if args.json:
        trend = [each._asdict() for each in stats.trend]
        match, habit = (each and each._asdict() for each in (stats.match, stats.habit))
        print_json(stats._asdict() | {"match": match, "trend": trend, "habit": habit})
        return DONE
    print(f"{counted(stats.played, 'game')}, {stats.lost:,} lost")
    for guesses, games in enumerate(stats.distribution, 1):
        print(f"Won in {guesses}: {games:,}")
    if stats.match:
        games, player, clutch = stats.match
        answers = counted(games, "answer")
        print(f"Mean guesses: {player:.2f}, and {clutch:.2f} for Clutch on the same {answers}")
    for first, last, games, score in stats.trend:
        print(f"{first} to {last}: score {score} over {counted(games, 'game')}")
    if stats.habit:
        print(stats.habit.sentence)
    return DONE


COMMANDS = (Command("history", "sum up the games in a backup from the page", _add_arguments, _run),)
