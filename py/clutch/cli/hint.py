"""`clutch hint` and `clutch check`: help that stops short of the answer."""

from argparse import ArgumentParser, Namespace

from clutch.budget import finished
from clutch.cli.command import DONE, Command, print_json, tell, whole_number
from clutch.cli.inputs import add_clue_arguments, add_list_arguments, clues_from, lexicon_from
from clutch.errors import InputError
from clutch.lexicon.lexicon import Lexicon
from clutch.phrases import listed
from clutch.wordle.clues import Clues, Constraint, KnownLetters
from clutch.wordle.rules import MAX_ROWS

_WORDS_NAMED = 50


def _add_hint_arguments(parser: ArgumentParser) -> None:
    add_clue_arguments(parser)
    add_list_arguments(parser)
    parser.add_argument(
        "--level", type=whole_number(1), default=1, metavar="N", help="from 1; the last names the words"
    )
    parser.add_argument("--hard", action="store_true", help="the game is in hard mode")
    parser.add_argument("--left", type=whole_number(0), metavar="N", help="guesses left, for known letters")


def _hint(args: Namespace) -> int:
    from clutch.wordle.field import Field
    from clutch.wordle.hints import RUNGS, forced_text, ladder

    clues = clues_from(args)
    left = _guesses_left(clues, args.left)
    field = Field(clues, lexicon_from(args))
    hints = finished(ladder(field, left))
    if args.level > len(hints):
        raise InputError(f"This board has hint levels 1 to {len(hints)}, so there is no level {args.level}.")
    hint = hints[args.level - 1]
    if hint.id == "forced" and left is not None:
        hint = hint._replace(text=finished(forced_text(field, hard=args.hard, left=left)))
    elif hint.id == "words":
        hint = hint._replace(text=_naming_the_words(field.constraint, field.lexicon))
    if args.json:
        print_json({"level": args.level, "levels": len(hints), **hint.as_dict()})
        return DONE
    print(hint.text)
    if args.level < len(hints):
        tell(f"Next, --level {args.level + 1} of {len(hints)}: {RUNGS[hints[args.level].id].warning}")
    return DONE


def _guesses_left(clues: Clues, given: int | None) -> int | None:
    if not isinstance(clues, KnownLetters):
        if given is not None:
            raise InputError("--left goes with known letters; rows already say how many guesses are left.")
        return MAX_ROWS - len(clues)
    if given is not None and given > MAX_ROWS:
        raise InputError(f"A game has {MAX_ROWS} guesses, so {given} cannot be left.")
    return given


def _naming_the_words(constraint: Constraint, lexicon: Lexicon) -> str:
    from clutch.wordle.candidates import word_list

    found = word_list(constraint, lexicon)
    names = listed((each.word.upper() for each in found.words), most=_WORDS_NAMED)
    lead = "The word that fits is" if len(found.words) == 1 else "From the likeliest down:"
    return " ".join(filter(None, [names and f"{lead} {names}.", found.note]))


def _add_check_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("word", metavar="WORD", help="the guess you have in mind")
    add_clue_arguments(parser)
    parser.add_argument("--hard", action="store_true", help="the game is in hard mode")


def _check(args: Namespace) -> int:
    from clutch.wordle.check import check_guess, fit_sentence, hard_mode_sentence

    verdict = check_guess(args.word, clues_from(args), args.hard)
    if args.json:
        print_json(verdict._asdict())
        return DONE
    print(fit_sentence(args.word, verdict.fits))
    for reason in verdict.reasons:
        print(f"  {reason}")
    if args.hard:
        print(hard_mode_sentence(verdict.legal))
    return DONE


COMMANDS = (
    Command(
        "hint",
        "give one hint; each level gives away more",
        _add_hint_arguments,
        _hint,
        {"level": 0, "levels": 0, "text": None},
    ),
    Command(
        "check",
        "say whether a guess agrees with the clues",
        _add_check_arguments,
        _check,
        {"fits": False, "legal": False, "reasons": []},
    ),
)
