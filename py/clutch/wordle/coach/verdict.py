"""A game in two sentences: how it went, and the turn that mattered."""

from clutch.letters import Word
from clutch.phrases import counted, listed, percent
from clutch.wordle.coach.moves import GOOD, NEARLY_THE_BEST, WINS_WORTH_NAMING, PlayedMove, likely_count
from clutch.wordle.coach.remarks import gain_of, trap_deed, words_named
from clutch.wordle.position import Boards

_LUCKY_HIT = 1 / 3
_NUMBERS = {1: "one", 2: "two", 3: "three"}


def verdict_on(game: Boards, moves: list[PlayedMove], par: int | None, answers: tuple[Word, ...]) -> str:
    """`par` is the guesses that Clutch takes, if it wins."""
    if game.ending == "won" and len(game.rows) == 1:
        return f"A hole in one! {_named(moves[0])} was pure luck, so enjoy it."
    return f"{_result(game, par, answers)} {_turning_point(game, moves, answers)}"


def _result(game: Boards, par: int | None, answers: tuple[Word, ...]) -> str:
    taken = len(game.rows)
    if not game.ending:
        return f"{counted(taken, 'guess', 'guesses')} in, with {game.left} to go."
    if game.ending == "lost":
        names = [game.variant.capitals(answers[number - 1]) for number in game.unsolved] if answers else []
        missed = listed(names, most=3) or (
            "It" if game.variant.boards == 1 else counted(len(game.unsolved), "board")
        )
        return f"{missed} got away" + ", and Clutch would have lost too" * bool(answers and not par) + "."
    if not par:
        return f"Solved in {taken}, where Clutch would have lost."
    gap = _NUMBERS.get(abs(taken - par), abs(taken - par))
    against = "level with" if taken == par else f"{gap} {'fewer' if taken < par else 'more'} than"
    return f"Solved in {taken}, {against} Clutch."


def _turning_point(game: Boards, moves: list[PlayedMove], answers: tuple[Word, ...]) -> str:
    last, is_lost = moves[-1], game.ending == "lost"
    if forbidden := next((move for move in moves if not move.is_legal), None):
        return f"{_named(forbidden)} would not be allowed in hard mode."
    if lesson := _lesson(moves, is_lost=is_lost):
        return lesson
    if unlisted := next((move for move in moves if move.luck is None), None):
        return f"No listed word fitted after guess {unlisted.number}, so there is little to judge by."
    if is_lost:
        return _bad_luck(last, answers)
    if defused := next((move for move in moves if move.trap == "defused"), None):
        return f"{_named(defused)} was the key: it {trap_deed(defused)}."
    chance = last.only_board.chance_of(last.row.word) if last.only_board else 1
    if game.ending and chance < _LUCKY_HIT:
        return f"{_named(last)} was a shot that came off: it had a chance of {percent(chance)}."
    return _most_telling(moves)


def _lesson(moves: list[PlayedMove], *, is_lost: bool) -> str | None:
    """The move that gave up most: wins if the game was lost, or else guesses. A hit needs no lesson."""
    judged = [(move, move.comparison) for move in moves if move.comparison and not move.solves]
    risky = [each for each in judged if each[1].wins_lost >= WINS_WORTH_NAMING and not each[1].is_hopeless]
    costly = [each for each in judged if each[1].skill < GOOD and each[1].cost]
    if is_lost and risky:
        move, comparison = max(risky, key=lambda each: each[1].wins_lost)
        lead = "It turned on"
    elif costly:
        move, comparison = max(costly, key=lambda each: each[1].cost)
        lead = "The turn to learn from is"
    else:
        return None
    guess, best, fault = move.capitals(move.row.word), move.capitals(comparison.best.word), _fault(move)
    if move.only_board and len(move.only_board.group) == 1:
        return f"{lead} guess {move.number}: you played {guess} when only {best} fitted."
    if not move.only_board:
        return f"{lead} guess {move.number}, where {best} would have done better than {guess}."
    return f"{lead} guess {move.number}: {guess} {fault}, and {best} would have {gain_of(comparison)}."


def _fault(move: PlayedMove) -> str:
    if move.trap == "entered":
        return trap_deed(move)
    if move.number == 1:
        return "was a weak opener"
    if move.plays_safe:
        return "was safe but slow"
    if move.is_probe:
        return "was a probe that cost time"
    if move.ignored:
        return "went against " + ("a clue" if len(move.ignored) == 1 else f"{len(move.ignored)} clues")
    chance = move.only_board.chance_of(move.row.word) if move.only_board else 0
    return f"was a gamble at {percent(chance)}"


def _bad_luck(last: PlayedMove, answers: tuple[Word, ...]) -> str:
    board = last.only_board
    if not board:
        return f"No one guess was to blame, but {len(last.before)} boards were open at guess {last.number}."
    if board.lexicon.obscure.intersection(answers):
        return f"That was bad luck: the answer is an unlikely word, and {_named(last, 'guess')} missed it."
    fitted = words_named(board, board.group)
    return f"That was bad luck more than bad play: {fitted} still fitted at guess {last.number}."


def _most_telling(moves: list[PlayedMove]) -> str:
    """The move that left the smallest share of the words. The opener counts only if no other cut any."""
    cuts = [
        move for move in moves if not move.solves and 0 < likely_count(move.after) < likely_count(move.before)
    ]
    if not cuts:
        return f"{_named(moves[-1])} {'finished it' if moves[-1].solves else 'is the latest'}."
    move = min(
        cuts, key=lambda each: (each.number == 1, likely_count(each.after) / likely_count(each.before))
    )
    words = "likely words" if move.boards.lexicon.obscure else "words"
    work = f"did the work, cutting {likely_count(move.before):,} {words} to {likely_count(move.after):,}."
    if all((each.skill or 0) >= NEARLY_THE_BEST for each in moves):
        return f"Every guess was sound, and {_named(move, 'guess')} {work}"
    return f"{_named(move)} {work}"


def _named(move: PlayedMove, noun: str = "Guess") -> str:
    return f"{noun} {move.number}, {move.capitals(move.row.word)},"
