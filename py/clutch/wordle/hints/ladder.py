"""The ladder of hints: small truths about the answer, in a friend's words, from the mildest up.

Only the last may name a candidate. No sentence of ours in any hint uses a five-letter word, so that in the
plain game none even seems to.
"""

from typing import NamedTuple

from clutch.budget import Budget, Pausing
from clutch.phrases import counted, listed
from clutch.wordle.hints.cards import Cards
from clutch.wordle.hints.field import PROBABLY, Claim, Field
from clutch.wordle.hints.giveaway import Giveaway, Level, giving, of_clues, of_words
from clutch.wordle.hints.spelling import LetterHints, Said
from clutch.wordle.hints.traps import trap_warning
from clutch.wordle.listing.words import fitting_words
from clutch.wordle.position import Position

FORCED_WORK = 1_500_000
"""What the search over the likely words may spend. The one over every word gets a third as much."""

_CLOSE = 5
"""With no more likely words than this the player is close, and is given a clue to each."""
_KINDS_NAMED = 2
_WORDS_NAMED = 50
_SAID_OTHERWISE = {"a verb": "something you do", "an adjective": "a describing word"}
"""Side by side, each pair would read as one thing twice."""

STEPS = {
    "count": ("How many are left", "The number of likely answers, but not what they are."),
    "trap": ("A trap", "A warning that too many answers look the same."),
    "forced": ("Can I be sure to win?", "Whether the best play is sure to win, but not how."),
    "pattern": ("Repeats and vowels", "Whether a letter repeats, or how many vowels it has."),
    "kind": ("The kind of word", "The sort of word it is, but none of its letters."),
    "letters": ("A letter to try", "The untried letters that it is likeliest to have."),
    "shapes": ("How your letters line up", "The places of the letters that you have."),
    "letter": ("One letter in its spot", "The letter in one slot, or the few that it may be."),
    "meaning": ("A clue", "A clue to each of the likeliest answers."),
    "words": ("The word list", "Each word that fits."),
}
"""Each step's title and what it tells, in order. The ids are saved with a board, so they never change."""


class Hint(NamedTuple):
    id: str
    title: str
    text: str
    giveaway: Giveaway


def ladder(position: Position) -> Pausing[list[Hint]]:
    """The steps that tell this player something new. Two have no text until they are `spelled_out`."""
    field = Field(position)
    said: dict[str, Said] = {"count": (count_text(field) + _unlikely_text(field), Level.NOTHING)}
    if field.words and position.ending != "won":
        cards, spelling = Cards(field), LetterHints(field)
        trap = yield from trap_warning(position)
        # With other boards to solve, the guesses left are not all this one's.
        knows_guesses_left = position.variant.boards == 1 and not position.left_is_assumed
        is_in_doubt = knows_guesses_left and 1 < position.left < len(field.words)
        said |= {
            "trap": (trap, Level.NOTHING) if trap else None,
            "forced": ("", Level.NOTHING) if is_in_doubt else None,
            "pattern": (yield from spelling.pattern()),
            "kind": (yield from _kind(field, cards)),
            "letters": (yield from spelling.letters()),
            "shapes": (yield from spelling.shapes()),
            "letter": (yield from spelling.letter()),
            "meaning": _clues(field, cards),
        }
    said["words"] = "", of_words(field)
    return [_hint(name, *step) for name, step in said.items() if step]


def _hint(name: str, text: str, level: Level) -> Hint:
    title, detail = STEPS[name]
    return Hint(name, title, text, giving(level, detail))


def spelled_out(hint: Hint, position: Position) -> Pausing[Hint]:
    """The hint with its search done, or its words named."""
    if hint.id == "forced":
        return hint._replace(text=(yield from forced_text(position)) or "It is too soon to tell.")
    return hint._replace(text=_words_text(position)) if hint.id == "words" else hint


def count_text(field: Field) -> str:
    likely = len(field.likely)
    if not field.words:
        return field.position.why_no_word
    if not likely:
        return f"Only {_fit(len(field.words), 'unlikely answer')}."
    return f"{'Not far now: ' * (likely <= _CLOSE)}{_fit(likely, 'likely answer')}."


def _unlikely_text(field: Field) -> str:
    unlikely = len(field.words) - len(field.likely)
    return f" {_fit(unlikely, 'unlikely one')} too." if unlikely and field.likely else ""


def _fit(count: int, noun: str) -> str:
    return f"{counted(count, noun)} fit{'s' * (count == 1)}"


def forced_text(position: Position, work: int = FORCED_WORK) -> Pausing[str | None]:
    """None if it cannot tell. If the likely words cannot all be won, neither can the whole field."""
    from clutch.wordle.search.forced import forced_win

    field = Field(position)
    likely = field.likely or field.words
    wins_likely = yield from forced_win(position, likely, Budget(work))
    if not wins_likely:
        return None if wins_likely is None else "Even the best play will need some luck."
    if len(likely) == len(field.words) or (yield from forced_win(position, field.words, Budget(work // 3))):
        return "Play well and you are sure to win."
    claim = Claim(likely, field.chance_among(likely), is_certain=False)
    return claim.hedged("Play well and you will {}win.") if claim.chance >= PROBABLY else None


def _kind(field: Field, cards: Cards) -> Pausing[Said]:
    def kinds_of(word: str) -> list[str]:
        return [_SAID_OTHERWISE.get(kind, kind)] if (kind := cards.kind(word)) else []

    claim = yield from field.claim(kinds_of, _KINDS_NAMED)
    kinds = ", or ".join(claim.features)
    if claim.chance < PROBABLY or cards.guarded(kinds) != kinds:
        return None
    return claim.hedged(f"It is {{}}{kinds}."), min(of_clues(field), Level.A_LOT)


def _clues(field: Field, cards: Cards) -> Said:
    clues = [clue for word in cards.words[:_CLOSE] if (clue := cards.clue(word))]
    sentences = (clue if clue.rstrip('"').endswith((".", "!", "?")) else f"{clue}." for clue in clues)
    return (" Or: ".join(sentences), of_clues(field)) if clues else None


def _words_text(position: Position) -> str:
    found = fitting_words(position)
    names = listed((position.variant.capitals(each.spelling) for each in found.words), most=_WORDS_NAMED)
    lead = "The word that fits is" if len(found.words) == 1 else "From the likeliest down:"
    return " ".join(filter(None, [names and f"{lead} {names}.", found.note]))
