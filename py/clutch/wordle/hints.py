"""The hint ladder: small truths about the answer, each giving away more than the one before.

Only the last rung may name a candidate, so no sentence here uses a five-letter word.
"""

import re
from typing import NamedTuple

from clutch.budget import Budget, Pausing
from clutch.phrases import counted, listed
from clutch.wordle.arrangements import Arrangements, shapes
from clutch.wordle.clues import BLANK, Constraint
from clutch.wordle.field import Field
from clutch.wordle.rules import SLOTS, Word
from clutch.wordle.wording import guesses_left, percent

VOWELS = frozenset("aeiou")
FORCED_WORK = 1_500_000
"""What the search over the likely words may spend. The one over every word gets a third as much."""

_LEAST_DOUBT = 0.05
"""A letter that is surer than this to be in, or out, is not worth a test."""
_LETTERS_NAMED = 5
_LEAST_CHANCE_OF_A_LETTER = 0.1


class Rung(NamedTuple):
    title: str
    warning: str
    """What the hint will give away, said beforehand."""


RUNGS = {
    "count": Rung("How many are left", "Says how many likely answers are left, but not what they are."),
    "forced": Rung(
        "Can I be sure to win?", "Says whether perfect play is sure to win from here, but not how."
    ),
    "pattern": Rung(
        "Repeats and vowels", "Says whether a letter repeats and how many vowels the answer has."
    ),
    "letters": Rung("Letters to test", "Lights up the untried letters that tell you most."),
    "shapes": Rung(
        "Shapes that work", "Places the letters you have as real answers do. That may give the word away."
    ),
    "letter": Rung("One letter", "Reveals one letter in its slot."),
    "words": Rung("The word list", "Lists every word that fits. The answer is one of them."),
}
"""By id, in order. The ids are saved with a board, so they never change."""


class Hint(NamedTuple):
    id: str
    text: str
    heat: dict[str, float] | None = None
    """How useful each untried letter is to test, up to 1 for the best."""
    shapes: list[str] | None = None

    def as_dict(self) -> dict[str, object]:
        parts = {name: value for name, value in self._asdict().items() if value is not None}
        return {**parts, "title": RUNGS[self.id].title}


def ladder(field: Field, left: int | None) -> Pausing[list[Hint]]:
    """The hints that say something new. `forced` needs a search, so `forced_text` words it on demand."""
    hints: list[Hint | None] = [Hint("count", _count_text(field))]
    if field.words:
        placings = shapes(field.constraint)
        if left is not None and 1 < left < len(field.words):
            hints.append(Hint("forced", "Working it out…"))
        hints.append((yield from _pattern(field, placings)))
        hints.append((yield from _letters(field)))
        live = yield from _shape_chances(field, placings)
        hints.append(_shapes(live) if len(placings) > 1 and BLANK in placings[0] else None)
        hints.append((yield from _letter(field, list(live))))
    return [*filter(None, hints), Hint("words", "Every word that fits is in the list.")]


def forced_text(field: Field, *, hard: bool, left: int, work: int = FORCED_WORK) -> Pausing[str]:
    """Asks about the likely words first: if they cannot all be won, neither can the whole field."""
    from clutch.wordle.search.forced import forced_win

    def wins(words: list[Word], most: int) -> Pausing[bool | None]:
        return forced_win(words, field.clues, field.lexicon, hard=hard, left=left, budget=Budget(most))

    when = f"with {guesses_left(left)}{' in hard mode' * hard}"
    likely = field.likely or field.words
    wins_likely = yield from wins(likely, work)
    if wins_likely is None:
        return f"The search was too long to tell whether a win can be forced {when}."
    if not wins_likely:
        return f"No: a win cannot be forced {when}. You will need some luck."
    if len(likely) == len(field.words) or (yield from wins(field.words, work // 3)):
        return f"Yes: a win can be forced {when}, whichever word in the list it is."
    chance = percent(field.chance_among(likely))
    return f"A win can be forced {when}, if the answer is a likely word ({chance} chance)."


def _count_text(field: Field) -> str:
    likely, obscure = len(field.likely), len(field.words) - len(field.likely)
    if not field.words:
        return "No word in the list fits. A tile may be miscoloured."
    if not likely:
        return f"No likely answer is left, only {counted(obscure, 'obscure one')}."
    rest = f", and {counted(obscure, 'obscure one')}" if obscure else ""
    return f"{counted(likely, 'likely answer')} {'is' if likely == 1 else 'are'} left{rest}."


def _pattern(field: Field, placings: list[str]) -> Pausing[Hint | None]:
    known, fillers = field.constraint.least, _fillers(field.constraint, placings)
    only_new_letters = placings[0].count(BLANK) == 1 and fillers.isdisjoint(known)
    sentences = []
    if not (max(known.values(), default=0) > 1 or fillers <= known.keys() or only_new_letters):
        odds = yield from field.chances(lambda word: [len(set(word)) < len(word)])
        repeats, chance = next(iter(odds.items()))
        sentences.append(_hedged("a letter repeats" if repeats else "no letter repeats", chance))
    if fillers & VOWELS and fillers - VOWELS:
        tallies = yield from field.chances(lambda word: [sum(map(VOWELS.__contains__, word))])
        vowels, chance = next(iter(tallies.items()))
        sentences.append(_hedged(f"vowels (A, E, I, O, U) fill {vowels} of the 5 places", chance))
    return Hint("pattern", " ".join(sentences)) if sentences else None


def _fillers(constraint: Constraint, placings: list[str]) -> set[str]:
    """The letters that could go in some shape's blank."""
    blanks = {slot for shape in placings for slot in SLOTS if shape[slot] == BLANK}
    used_up = {letter for letter, most in constraint.most.items() if constraint.least.get(letter) == most}
    return {letter for slot in blanks for letter in constraint.allowed[slot]} - used_up


def _letters(field: Field) -> Pausing[Hint | None]:
    """A letter tells most when it is as likely in as out."""
    odds = yield from field.chances(dict.fromkeys)
    doubts = {letter: min(chance, 1 - chance) for letter, chance in odds.items() if chance < 1}
    best = sorted((each for each in doubts if doubts[each] >= _LEAST_DOUBT), key=lambda e: (-doubts[e], e))
    if not best:
        return None
    names = listed(sorted(letter.upper() for letter in best[:_LETTERS_NAMED]))
    heat = {letter: round(doubts[letter] / doubts[best[0]], 2) for letter in sorted(best)}
    subject = "letter to test is" if len(best) == 1 else "letters to test are"
    return Hint("letters", f"The most useful untried {subject} {names}.", heat=heat)


def _shape_chances(field: Field, placings: list[str]) -> Pausing[dict[str, float]]:
    """A word that repeats a known letter can have several shapes."""
    patterns = [(shape, re.compile(shape.replace(BLANK, "."))) for shape in placings]
    return field.chances(lambda word: [shape for shape, pattern in patterns if pattern.match(word)])


def _shapes(live: dict[str, float]) -> Hint:
    if len(live) == 1:
        text = f"Only {next(iter(live)).upper()} can be a real word."
    else:
        text = f"Real answers fit {listed(f'{shape.upper()} ({percent(live[shape])})' for shape in live)}."
    return Hint("shapes", text, shapes=list(live))


def _letter(field: Field, live: list[str]) -> Pausing[Hint | None]:
    """The surest letter that is news, and that does not finish spelling a word."""
    constraint = field.constraint
    if constraint.greens.count(BLANK) < 2:
        return None
    odds = yield from field.chances(enumerate)
    arrangements = Arrangements(constraint).count
    shapes_told = BLANK in live[0]
    for (slot, letter), chance in odds.items():
        if chance < _LEAST_CHANCE_OF_A_LETTER:
            break
        if shapes_told and all(shape[slot] == letter for shape in live):
            continue
        if any(shape[slot] == BLANK and shape.count(BLANK) == 1 for shape in live):
            continue
        placed = BLANK * slot + letter + BLANK * (len(SLOTS) - slot - 1)
        if Arrangements(constraint.narrowed(placed)).count < arrangements:
            return Hint("letter", _hedged(f"slot {slot + 1} is {letter.upper()}", chance))
    return None


def _hedged(claim: str, chance: float) -> str:
    """A claim is made flatly only if it holds for every candidate."""
    if chance == 1:
        return f"{claim[0].upper()}{claim[1:]}."
    return f"The chance is {percent(chance)} that {claim}."
