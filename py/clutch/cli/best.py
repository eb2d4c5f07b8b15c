"""`clutch best`, `clutch play` and `clutch review`: the Wordle search."""

import sys
from argparse import ArgumentParser, Namespace

from clutch.cli.command import CONTRADICTION_OR_LOST, DONE, Command, print_json, seconds, tell, whole_number
from clutch.cli.inputs import (
    add_clue_arguments,
    add_list_arguments,
    add_row_arguments,
    clues_from,
    five_letter_words,
    lexicon_from,
    rows_from,
)
from clutch.errors import InputError
from clutch.phrases import counted, listed
from clutch.wordle.clues import KnownLetters
from clutch.wordle.rules import parse_word

_BAR_WIDTH = 30


def _add_game_arguments(parser: ArgumentParser) -> None:
    add_list_arguments(parser)
    parser.add_argument("--hard", action="store_true", help="keep greens in place and reuse revealed letters")


def _add_best_arguments(parser: ArgumentParser) -> None:
    add_clue_arguments(parser)
    _add_game_arguments(parser)
    parser.add_argument("--seconds", type=seconds, metavar="S", help="search about this long (default: 20)")
    parser.add_argument("--left", type=whole_number(1), metavar="N", help="guesses left, with known letters")


def _best(args: Namespace) -> int:
    from clutch.wordle.search.advice import DEFAULT_SECONDS, best_guess
    from clutch.wordle.search.results import percent

    clues, limit = clues_from(args), DEFAULT_SECONDS if args.seconds is None else args.seconds
    if args.left and clues and not isinstance(clues, KnownLetters):
        raise InputError("--left goes with known letters; rows already say how many guesses are left.")
    advice = best_guess(clues, lexicon_from(args), hard=args.hard, seconds=limit, left=args.left)
    if args.json:
        facts = ("guess", "expected", "proven", "guaranteed", "candidates", "covered", "sentence")
        options = [option._asdict() for option in advice.options]
        print_json({name: getattr(advice, name) for name in facts} | {"options": options})
        return DONE
    for word, expected, worst, win_chance in advice.options:
        outlook = f"{worst} at worst" if worst else f"wins {percent(win_chance or 0)}"
        print(f"{word.upper()}  {expected:.3f} guesses on average, {outlook}")
    tell(
        f"{advice.guess.upper()} is {'proven best' if advice.proven else 'the best found'}. {advice.sentence}"
    )
    return DONE


def _add_play_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--secrets", required=True, metavar="FILE", help="the answers to play against")
    _add_game_arguments(parser)
    parser.add_argument("--opener", metavar="WORD", help="the first guess (default: the best found)")
    parser.add_argument("--thorough", action="store_true", help="search far longer than the page does")


def _play(args: Namespace) -> int:
    from clutch.wordle.search.advice import PAGE_WORK, THOROUGH_MOST_WORK, THOROUGH_WORK
    from clutch.wordle.search.play import play

    opener = None if args.opener is None else parse_word(args.opener)
    secrets, lexicon = five_letter_words(args.secrets), lexicon_from(args)
    games: dict[str, list[str]] = {secret: [] for secret in secrets}
    work, most_work = (THOROUGH_WORK, THOROUGH_MOST_WORK) if args.thorough else (PAGE_WORK, PAGE_WORK)
    played = play(secrets, lexicon, hard=args.hard, work=work, opener=opener, most_work=most_work)
    _show_progress(0, len(games))
    for done, (secret, guesses) in enumerate(played):
        games[secret] = guesses
        _show_progress(done + 1, len(games))

    lost = [secret for secret, guesses in games.items() if secret not in guesses]
    total = sum(map(len, games.values()))
    if args.json:
        print_json({"games": games, "total": total, "mean": total / len(games), "lost": lost})
    else:
        for secret, guesses in games.items():
            print(f"{secret.upper()}: {' '.join(guesses).upper()}{'' if secret in guesses else ' (lost)'}")
        spent = counted(total, "guess", "guesses")
        tell(f"{spent} in {counted(len(games), 'game')}: {total / len(games):.4f} on average.")
    if lost:
        tell(f"Lost {counted(len(lost), 'game')}: {listed(map(str.upper, lost))}.")
        if unplayable := sorted(set(lost).difference(lexicon.guesses)):
            tell(f"Not among the words that may be guessed: {listed(map(str.upper, unplayable))}.")
    return CONTRADICTION_OR_LOST if lost else DONE


def _show_progress(done: int, total: int) -> None:
    """A bar on a terminal, wiped when it is full."""
    if sys.stderr.isatty():
        bar = f"[{'#' * (_BAR_WIDTH * done // total):<{_BAR_WIDTH}}] {done:,}/{total:,}"
        print(f"\r{bar}" if done < total else f"\r{' ' * len(bar)}\r", end="", file=sys.stderr, flush=True)


def _add_review_arguments(parser: ArgumentParser) -> None:
    add_row_arguments(parser)
    _add_game_arguments(parser)


def _review(args: Namespace) -> int:
    from clutch.wordle.review import review, summary
    from clutch.wordle.search.advice import PAGE_WORK

    turns = list(filter(None, review(rows_from(args), lexicon_from(args), hard=args.hard, work=PAGE_WORK)))
    if args.json:
        print_json({"turns": [turn._asdict() for turn in turns], "share": summary(turns, args.hard)})
    else:
        print("Guess  Before   After  Best   Skill  Luck")
        for guess, _, before, after, best, *scores in turns:
            skill, luck = ("-" if score is None else round(score) for score in scores)
            counts = f"{before:>6,}  {after:>6,}"
            print(f"{guess.upper()}  {counts}  {(best or '-').upper():5}  {skill:>5}  {luck:>4}")
    if not turns[-1].after:
        tell("The answer is not in the word list, so some turns cannot be scored.")
    return DONE


COMMANDS = (
    Command(
        "best",
        "find the best next guess",
        _add_best_arguments,
        _best,
        {"guess": None, "expected": None, "proven": False, "guaranteed": False},
    ),
    Command("play", "play whole games against a list of secrets", _add_play_arguments, _play),
    Command(
        "review",
        "score each guess of a game for skill and luck",
        _add_review_arguments,
        _review,
        {"turns": []},
    ),
)
