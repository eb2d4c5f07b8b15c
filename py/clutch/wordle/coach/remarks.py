"""Puts a move into words that agree with its skill: what the guess did, then what would have done better."""

from collections.abc import Sequence

from clutch.letters import Word
from clutch.phrases import counted, percent
from clutch.wordle.coach.moves import FAIR, GOOD, NEARLY_THE_BEST, PlayedMove, likely_among
from clutch.wordle.coach.skill import Comparison
from clutch.wordle.search.boards.results import aim_of
from clutch.wordle.search.reasons import finds_out, reason_for
from clutch.wordle.search.situation import Situation

_A_FAVOURITE = 1 / 3
_WORTH_A_GAMBLE = 0.05


def remark_on(move: PlayedMove) -> str | None:
    comparison, board, guess = move.comparison, move.only_board, move.row.word
    if not move.is_legal:
        return "Hard mode does not allow it."
    if not comparison:
        return None
    name = move.capitals(comparison.best.word)
    if guess == comparison.best.word:
        reason = reason_for(guess, board) if board else aim_of(guess, move.before)[0]
        lead = "A fine probe, and the best guess" if move.is_probe else "The best guess"
        return f"{lead}: {reason}." + f" It {trap_deed(move)}." * bool(move.trap)
    if comparison.is_hopeless:
        return "A win was out of reach." + f" {name} was likelier to solve a board." * (
            comparison.skill < 100
        )
    if board and len(board.group) == 1:
        return f"Only {name} fitted."
    if comparison.skill >= NEARLY_THE_BEST:
        better = f"{'As' if comparison.skill == 100 else 'Nearly as'} good as {name}."
    elif move.plays_safe:
        return f"It was safe, but slow. {_why_better(move, comparison)}"
    elif _was_the_only_likely_word(comparison.best.word, move):
        return f"{name} was the only likely word."
    else:
        better = _why_better(move, comparison)
    if board:
        return f"{_what_it_did(move, board, comparison.skill)} {better}"
    return f"It {_aim(guess, move)}. {better}" if comparison.skill >= FAIR else better


def _was_the_only_likely_word(word: Word, move: PlayedMove) -> bool:
    board = move.only_board
    if not board or word in board.lexicon.obscure:
        return False
    return likely_among(board, board.group) == 1 and board.chance_of(word) > 0


def trap_deed(move: PlayedMove) -> str:
    """Such as `defused the _IGHT trap`."""
    trap, verb = move.trap_before, "defused" if move.trap == "defused" else "guessed into"
    if move.trap == "entered" and not (trap and move.row.word in trap.words):
        trap, verb = move.trap_after, "walked into"
    return f"{verb} the {move.capitals(trap.pattern)} trap" if trap else ""


def gain_of(comparison: Comparison) -> str:
    """What the best guess has over the one played, to follow "would have"."""
    if comparison.falls_short_on_wins:
        wins, had = (percent(each.win_chance or 0) for each in (comparison.best, comparison.played))
        return f"won {wins} of the time, against {had}"
    halves = round(2 * comparison.saved)
    if halves < 2:
        return "saved about half a guess" if halves else "been a little quicker"
    return "saved about a guess" if halves == 2 else "saved more than a guess"


def words_named(situation: Situation, words: Sequence[int]) -> str:
    """As a player counts them: the likely ones, if there are any."""
    likely = likely_among(situation, words)
    has_likely = likely and situation.lexicon.obscure
    return counted(likely, "likely word") if has_likely else counted(len(words), "word")


def _what_it_did(move: PlayedMove, board: Situation, skill: int) -> str:
    guess, chance = move.row.word, board.chance_of(move.row.word)
    if board.left == 1:
        return f"It had a chance of {percent(chance)}." if chance else "It could not be the answer."
    if len(board.parts(guess)) == 1:
        return "It could not be the answer, and ruled nothing out."
    worst, finds = _worst_part(guess, board), finds_out(guess, board)
    could_leave = f"could leave {words_named(board, worst)}"
    if move.trap == "entered":
        return f"It {trap_deed(move)}" + f", where a miss {could_leave}" * bool(chance) + "."
    if move.is_probe and skill < FAIR:
        leaves_several = likely_among(board, worst) > 1
        return f"A probe, but it {could_leave}." if leaves_several else "A probe, but a slow one."
    if move.is_probe or move.trap:
        quality = "fine" if skill >= NEARLY_THE_BEST else "good" if skill >= GOOD else "fair"
        kind = "probe" if move.is_probe else "guess"
        return f"A {quality} {kind}: it {finds}" + f", which {trap_deed(move)}" * bool(move.trap) + "."
    if move.number == 1 and skill >= NEARLY_THE_BEST:
        return f"A strong opener: it {finds}."
    if move.number == 1:
        return f"{'A decent opener, though' if skill >= GOOD else 'A weak opener:'} it {could_leave}."
    if not chance:
        return f"It could not be the answer, and {could_leave}."
    if chance < _WORTH_A_GAMBLE:
        is_sound = skill >= NEARLY_THE_BEST
        return f"A sound guess: it {finds}." if is_sound else f"It fitted every clue, but {could_leave}."
    kind = (
        "A sound guess" if skill >= NEARLY_THE_BEST else "A fair gamble" if skill >= FAIR else "A long shot"
    )
    return f"{kind}: it had a chance of {percent(chance)}."


def _worst_part(guess: Word, board: Situation) -> list[int]:
    """The most that a miss could leave."""
    misses = (part for part in board.parts(guess).values() if board.table.words[part[0]] != guess)
    return max(misses, key=lambda part: (likely_among(board, part), len(part)))


def _why_better(move: PlayedMove, comparison: Comparison) -> str:
    best, guess, board = comparison.best.word, move.row.word, move.only_board
    name = move.capitals(best)
    if not board:
        # With many words left these figures are forecasts, too rough to quote as chances.
        gain = "won more often" if comparison.falls_short_on_wins else gain_of(comparison)
        return f"{name} {_aim(best, move)}, and would have {gain}."
    chance, merit = board.chance_of(best), finds_out(best, board)
    if board.left == 1:
        return f"{name} had {percent(chance)}."
    if chance >= _A_FAVOURITE and chance > board.chance_of(guess):
        merit = f"had a chance of {percent(chance)}"
    elif move.number == 1:
        most, its_most = (likely_among(board, _worst_part(word, board)) for word in (best, guess))
        merit = f"leaves {most:,} at most" if 1 < most < its_most else merit
    return f"{name} {merit}, and would have {gain_of(comparison)}."


def _aim(guess: Word, move: PlayedMove) -> str:
    return aim_of(guess, move.before)[0].replace(";", " and")
