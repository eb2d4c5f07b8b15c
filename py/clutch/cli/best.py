"""`clutch best`, `clutch play` and `clutch review`: the Wordle search."""

import sys
from argparse import ArgumentParser, Namespace
from typing import TYPE_CHECKING

from clutch.cli import inputs
from clutch.cli.command import CONTRADICTION_OR_LOST, DONE, Command, print_json, seconds, tell, whole_number
from clutch.letters import capitals
from clutch.phrases import counted, listed, percent
from clutch.public.games import ready_to_play
from clutch.wordle.variant import Variant

if TYPE_CHECKING:
    from clutch.wordle.coach.review import Review

_BAR_WIDTH = 30


def _add_best_arguments(parser: ArgumentParser) -> None:
    inputs.add_clue_arguments(parser)
    inputs.add_variant_arguments(parser)
    parser.add_argument("--seconds", type=seconds, metavar="S", help="search about this long (default: 20)")
    parser.add_argument("--left", type=whole_number(1), metavar="N", help="guesses left, with known letters")


def _best(args: Namespace) -> int:
    from clutch.wordle.search.advice import best_within, guesses_weighed

    boards = inputs.boards_from(args)
    advice = best_within(boards, args.seconds)
    among = guesses_weighed(advice, boards.positions[0])
    if args.json:
        facts = ("guess", "expected", "proven", "guaranteed", "candidates", "covered", "sentence")
        options = [option._asdict() for option in advice.options]
        more = {
            "among": among,
            "board": advice.options[0].board,
            "obscure": advice.obscure and advice.obscure._asdict(),
            "safe": advice.safe and advice.safe._asdict(),
        }
        print_json({name: getattr(advice, name) for name in facts} | {"options": options} | more)
        return DONE
    for word, expected, worst, win_chance, reason, board in advice.options:
        risk = "by estimate" if win_chance is None else f"wins {percent(win_chance)}"
        outlook = f"{worst} at worst" if worst else risk
        aim = f" (board {board})" if board and "board" not in reason else ""
        print(f"{capitals(word)}  {expected:.3f} guesses on average, {outlook}: {reason}{aim}")
    status = "proven best" if advice.proven else "the best found"
    tell(f"Chosen from {among}{', and compared only with those' * advice.familiar}.")
    tell(f"{capitals(advice.guess)} is {status}. {advice.sentence}")
    tell(*filter(None, (advice.safe_sentence, advice.obscure_sentence)))
    return DONE


def _add_play_arguments(parser: ArgumentParser) -> None:
    about = "the answers; with --boards, a game a line"
    parser.add_argument("--secrets", required=True, metavar="FILE", help=about)
    inputs.add_variant_arguments(parser)
    parser.add_argument("--opener", metavar="WORD", help="the first guess (default: the best found)")
    parser.add_argument("--thorough", action="store_true", help="search far longer than the page does")


def _play(args: Namespace) -> int:
    from clutch.wordle.search.play import Played, games_of

    options = inputs.options_from(args)
    start, secrets = ready_to_play(inputs.list_file(args.secrets), options, tell)
    ended = {}
    _show_progress(0, len(secrets))
    for game, guesses in filter(None, games_of(start, secrets, args.opener, thorough=args.thorough)):
        ended[game] = guesses
        _show_progress(len(ended), len(secrets))

    games, total, mean, lost = played = Played.of(secrets, ended)
    if args.json:
        print_json(played._asdict())
    else:
        for secret, guesses in games.items():
            print(f"{capitals(secret)}: {capitals(' '.join(guesses))}{' (lost)' * (secret in lost)}")
        spent = counted(total, "guess", "guesses")
        tell(f"{spent} in {counted(len(games), 'game')}: {mean:.4f} on average.")
    if lost:
        tell(f"Lost {counted(len(lost), 'game')}: {listed(map(capitals, lost))}.")
        if unplayable := sorted(set(" ".join(lost).split()).difference(start.lexicon.guesses)):
            tell(f"Not among the words that may be guessed: {listed(map(capitals, unplayable))}.")
    return CONTRADICTION_OR_LOST if lost else DONE


def _show_progress(done: int, total: int) -> None:
    """A bar on a terminal, wiped when it is full."""
    if sys.stderr.isatty():
        bar = f"[{'#' * (_BAR_WIDTH * done // total):<{_BAR_WIDTH}}] {done:,}/{total:,}"
        print(f"\r{bar}" if done < total else f"\r{' ' * len(bar)}\r", end="", file=sys.stderr, flush=True)


def _add_review_arguments(parser: ArgumentParser) -> None:
    inputs.add_row_arguments(parser)
    parser.add_argument("--answer", metavar="WORD", help="colours bare guesses; with commas, one a board")
    inputs.add_variant_arguments(parser)


def _review(args: Namespace) -> int:
    from clutch.budget import final
    from clutch.public.clues import answers_in
    from clutch.wordle.coach.review import review_of, share_text

    boards = inputs.boards_from(args)
    review = final(review_of(boards, answers_in(args.answer, boards, args.board)))
    if args.json:
        facts = {name: getattr(review, name) for name in ("verdict", "score", "luck", "clutch")}
        turns = [turn._asdict() for turn in review]
        print_json(facts | {"turns": turns, "share": share_text(review, boards)})
    else:
        _print_review(review, boards.variant)
    if forbidden := [capitals(turn.guess) for turn in review if not turn.legal]:
        tell(f"Hard mode does not allow {listed(forbidden)}.")
    if not review[-1].after:
        tell("The answer is not in the word list, so some turns cannot be scored.")
    return DONE


def _print_review(review: "Review", variant: Variant) -> None:
    from clutch.wordle.coach.review import MEANING_OF_SCORES

    def shown(score: float | None) -> str:
        return "-" if score is None else str(round(score))

    width = max(variant.length, len("Guess"))
    print(f"{review.verdict}\nSkill {shown(review.score)}, luck {shown(review.luck)}.")
    if review.clutch:
        print(f"Clutch plays {variant.capitals(' '.join(review.clutch))}.")
    print(f"\n{'Guess':{width}}  Likely words left  {'Best':{width}}  Skill  Luck")
    for turn in review:
        guess, best = variant.capitals(turn.guess), variant.capitals(turn.best or "-")
        scores = f"{shown(turn.skill):>5}  {shown(turn.luck):>4}"
        print(f"{guess:{width}}  {turn.likely_after:>17,}  {best:{width}}  {scores}")
    print()
    for turn in review:
        if turn.reason:
            print(f"{variant.capitals(turn.guess)}:", *turn.overlooked, turn.reason)
    tell(MEANING_OF_SCORES)


_NO_GUESS = {"guess": None, "expected": None, "proven": False, "guaranteed": False}
_ABOUT_REVIEW = "coach a game: its verdict, and each guess's skill and luck"
COMMANDS = (
    Command("best", "find the best next guess", _add_best_arguments, _best, _NO_GUESS),
    Command("play", "play whole games against a list of secrets", _add_play_arguments, _play),
    Command("review", _ABOUT_REVIEW, _add_review_arguments, _review, {"turns": []}),
)
