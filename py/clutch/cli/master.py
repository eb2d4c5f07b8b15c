"""`clutch master solve` and `clutch master next`: Guess the Word."""

from argparse import ArgumentParser, Namespace

from clutch.cli.command import (
    CONTRADICTION_OR_LOST,
    DONE,
    Command,
    print_json,
    seconds,
    split_arguments,
    tell,
    whole_number,
)
from clutch.cli.read import read_file
from clutch.master import STRATEGIES
from clutch.master.game import checked_game
from clutch.master.rules import matches, parse_clue
from clutch.phrases import between, counted, listed
from clutch.reading.reading import Reading

_CANDIDATES_SHOWN = 30


def _add_common_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="the word list; - for standard input")
    about = "guesses allowed (default: the file's, or no limit)"
    parser.add_argument("--allowed", type=whole_number(1), metavar="N", help=about)
    parser.add_argument("--seconds", type=seconds, metavar="S", help="search for at most this long")


def _add_solve_arguments(parser: ArgumentParser) -> None:
    _add_common_arguments(parser)
    parser.add_argument("--strategy", type=str.lower, choices=STRATEGIES, default="optimal")
    parser.add_argument("--secret", metavar="WORD", help="play this secret (default: the file's, or all)")
    about = "for the random strategy"
    parser.add_argument("--seed", type=whole_number(0), default=0, metavar="N", help=about)


def _add_next_arguments(parser: ArgumentParser) -> None:
    _add_common_arguments(parser)
    about = "a guess and its reply, as in cult:1"
    parser.add_argument("clues", nargs="*", default=(), metavar="WORD:MATCHES", help=about)


def _solve(args: Namespace) -> int:
    from clutch.master.reports import solved_list

    given = game_in(args)
    secret = given.secret if args.secret is None else args.secret
    game = checked_game(given.words, allowed=given.allowed, secret=secret)
    found = solved_list(game, args.strategy, args.seconds, args.seed)
    secret, allowed = game.secret, game.allowed
    bounds = between(found.lower, found.needed)
    if args.json:
        print_json(found._asdict())
    elif secret:
        for guess in found.games[secret]:
            print(guess.upper(), matches(guess, secret))
        print(found.verdict)
    else:
        for word, guesses in found.games.items():
            print(f"{word.upper()} {len(guesses):>2}  {' '.join(guesses).upper()}")
        best = "proven the best possible" if found.proven else f"the best possible is {bounds}"
        print(f"Worst case {found.worst} ({best}); mean {found.mean:.2f}.")
    if allowed is not None and allowed < found.needed:
        none = "No strategy" if allowed < found.lower else "No strategy was found that"
        tell(f"{none} is certain within {counted(allowed, 'guess', 'guesses')}: this list needs {bounds}.")
    lost = len(found.games) - found.wins
    if lost and secret:
        tell(f"Finding {secret.upper()} took {len(found.games[secret])} guesses, with {allowed} allowed.")
    elif lost:
        tell(f"{lost:,} of {counted(len(found.games), 'secret')} took more than the {allowed} allowed.")
    return CONTRADICTION_OR_LOST if lost else DONE


def _next(args: Namespace) -> int:
    from clutch.master.reports import next_guess
    from clutch.master.terminal import bracket_tip

    given = game_in(args)
    game = checked_game(given.words, given.clues, given.allowed)
    more = checked_game(game.words, map(parse_clue, split_arguments(args.clues))).clues
    game = game._replace(clues=game.clues + [clue for clue in more if clue not in game.clues])
    found = next_guess(game, args.seconds)
    if args.json:
        result = found._asdict()
        del result["conflict"]
        print_json(result | ({"conflict": found.conflict._asdict()} if found.conflict else {}))
    elif found.solved:
        print(f"Solved: the secret is {found.candidates[0].upper()}.")
    elif found.guess:
        possible = listed(map(str.upper, found.candidates), most=_CANDIDATES_SHOWN)
        print(found.guess.upper(), found.sentence, f"Still possible: {possible}.", sep="\n")
        if tip := bracket_tip(game._replace(secret=given.secret), found):
            print(tip)
    if found.conflict:
        tell(found.conflict.message)
        return CONTRADICTION_OR_LOST
    if found.left == 0 and not found.certain:
        tell(f"The game is lost: the secret was not found within the {game.allowed} allowed.")
        return CONTRADICTION_OR_LOST
    return DONE


def game_in(args: Namespace) -> Reading:
    reading = read_file(args.file, prefer_list=True)
    return reading._replace(allowed=args.allowed or reading.allowed)


COMMANDS = (
    Command("master solve", "play one secret, or every secret, of a list", _add_solve_arguments, _solve),
    Command("master next", "suggest the next guess in a game under way", _add_next_arguments, _next),
)
