"""The hints: small truths about the answer, roughly from the mildest to the most telling.

Only the last may name a candidate. No sentence of ours here uses a five-letter word, so that in the plain
game none even seems to.
"""

from typing import NamedTuple

from clutch.budget import Budget, Pausing
from clutch.languages import LANGUAGES
from clutch.letters import capitals, vowels_in
from clutch.phrases import counted, listed, percent
from clutch.wordle.clues import BLANK, Constraint
from clutch.wordle.hints import giveaway
from clutch.wordle.hints.field import Field
from clutch.wordle.hints.giveaway import Giveaway, Level, giving
from clutch.wordle.hints.meaning import kind_text, meaning_text, word_to_define
from clutch.wordle.listing.arrangements import Arrangements
from clutch.wordle.listing.shapes import shapes, shapes_of
from clutch.wordle.listing.words import fitting_words
from clutch.wordle.position import Position
from clutch.wordle.wording import guesses_left

FORCED_WORK = 1_500_000
"""What the search over the likely words may spend. The one over every word gets a third as much."""

PENDING = "Working it out…"

_OVERLAPPING = 1.03
"""A total of chances that rounding would not explain."""
_LEAST_DOUBT = 0.05
"""A letter that is surer than this to be in, or out, is not worth a test."""
_LETTERS_NAMED = 5
_WORDS_NAMED = 50
_LEAST_CHANCE_OF_A_LETTER = 0.1


TITLES = {
    "count": "How many are left",
    "forced": "Can I be sure to win?",
    "pattern": "Repeats and vowels",
    "kind": "Kind of word",
    "letters": "Letters to test",
    "shapes": "Shapes that work",
    "letter": "One letter",
    "meaning": "A definition",
    "words": "The word list",
}
"""By id, in order. The ids are saved with a board, so they never change."""

BY_ID_ALONE = ("kind", "meaning")
"""These have no level, so that a level is the hint that it has always been."""


class Hint(NamedTuple):
    id: str
    title: str
    text: str
    giveaway: Giveaway
    heat: dict[str, float] | None = None
    """How useful each untried letter is to test, up to 1 for the best."""
    shapes: list[str] | None = None
    chances: list[str] | None = None
    """Of each shape."""
    footnote: str | None = None


def _hint(name: str, text: str, gives: Giveaway) -> Hint:
    return Hint(name, TITLES[name], text, gives)


def ladder(position: Position) -> Pausing[list[Hint]]:
    """The hints that say something new. Two hold back their substance until they are `spelled_out`."""
    field = Field(position)
    gives = giving(Level.NOTHING, "The number of likely answers, but not what they are.")
    hints: list[Hint | None] = [_hint("count", _count_text(field), gives)]
    if field.words:
        placings = shapes(field.constraint)
        # With other boards to solve, the guesses left are not all this one's.
        if (
            position.variant.boards == 1
            and not position.left_is_assumed
            and 1 < position.left < len(field.words)
        ):
            gives = giving(Level.NOTHING, "Whether perfect play is sure to win, but not how.")
            hints.append(_hint("forced", PENDING, gives))
        hints.append((yield from _pattern(field, placings)))
        if kind := (yield from kind_text(field)):
            hints.append(_hint("kind", kind, giveaway.of_kind(field)))
        hints.append((yield from _letters(field)))
        live = yield from field.chances(lambda word: shapes_of(word, field.constraint))
        hints.append(_shapes(live) if placings.count > 1 and BLANK in placings[0] else None)
        hints.append((yield from _letter(field, list(live))))
        if word := word_to_define(field):
            hints.append(_hint("meaning", meaning_text(field, word), giveaway.of_meaning(field, word)))
    return [
        *filter(None, hints),
        _hint("words", "Every word that fits is in the list.", giveaway.of_words(field)),
    ]


def spelled_out(hint: Hint, position: Position) -> Pausing[Hint]:
    """The hint with its search done, or its words named."""
    if hint.id == "forced":
        return hint._replace(text=(yield from forced_text(position)))
    return hint._replace(text=_words_text(position)) if hint.id == "words" else hint


def _words_text(position: Position) -> str:
    found = fitting_words(position)
    names = listed((capitals(each.spelling) for each in found.words), most=_WORDS_NAMED)
    lead = "The word that fits is" if len(found.words) == 1 else "From the likeliest down:"
    return " ".join(filter(None, [names and f"{lead} {names}.", found.note]))


def forced_text(position: Position, work: int = FORCED_WORK) -> Pausing[str]:
    """Asks about the likely words first: if they cannot all be won, neither can the whole field."""
    from clutch.wordle.search.forced import forced_win

    field = Field(position)
    when = f"with {guesses_left(position.left)}{' in hard mode' * position.variant.hard}"
    likely = field.likely or field.words
    wins_likely = yield from forced_win(position, likely, Budget(work))
    if wins_likely is None:
        return f"The search was too long to tell whether a win can be forced {when}."
    if not wins_likely:
        return f"No: a win cannot be forced {when}. You will need some luck."
    if len(likely) == len(field.words) or (yield from forced_win(position, field.words, Budget(work // 3))):
        return f"Yes: a win can be forced {when}, whichever word in the list it is."
    chance = percent(field.chance_among(likely))
    return f"A win can be forced {when}, if the answer is a likely word ({chance} chance)."


def _count_text(field: Field) -> str:
    likely, obscure = len(field.likely), len(field.words) - len(field.likely)
    if not field.words:
        return f"No word in {field.position.variant.word_source} fits. A tile may be miscoloured."
    if not likely:
        return f"No likely answer is left, only {counted(obscure, 'obscure one')}."
    rest = f", and {counted(obscure, 'obscure one')}" if obscure else ""
    return f"{counted(likely, 'likely answer')} {'is' if likely == 1 else 'are'} left{rest}."


def _pattern(field: Field, placings: Arrangements) -> Pausing[Hint | None]:
    known, fillers = field.constraint.least, _fillers(field.constraint, placings)
    only_new_letters = placings[0].count(BLANK) == 1 and fillers.isdisjoint(known)
    sentences = []
    if not (max(known.values(), default=0) > 1 or fillers <= known.keys() or only_new_letters):
        odds = yield from field.chances(lambda word: [len(set(word)) < len(word)])
        repeats, chance = next(iter(odds.items()))
        sentences.append(_hedged("a letter repeats" if repeats else "no letter repeats", chance))
    variant = field.position.variant
    vowels = vowels_in(variant.alphabet, LANGUAGES[variant.language].vowels)
    if fillers & set(vowels) and fillers - set(vowels):
        tallies = yield from field.chances(lambda word: [sum(map(vowels.__contains__, word))])
        count, chance = next(iter(tallies.items()))
        claim = f"vowels ({', '.join(capitals(vowels))}) fill {count} of the {len(placings[0])} places"
        sentences.append(_hedged(claim, chance))
    return _hint("pattern", " ".join(sentences), giveaway.of_pattern()) if sentences else None


def _fillers(constraint: Constraint, placings: Arrangements) -> set[str]:
    """The letters that could go in some shape's blank."""
    blanks = [
        slot for slot in range(len(constraint.allowed)) if _count_with(placings.constraint, slot, BLANK)
    ]
    used_up = {letter for letter, most in constraint.most.items() if constraint.least.get(letter) == most}
    return {letter for slot in blanks for letter in constraint.allowed[slot]} - used_up


def _count_with(constraint: Constraint, slot: int, letter: str) -> int:
    """How many of the constraint's strings have the letter in the slot."""
    allowed = list(constraint.allowed)
    allowed[slot] = letter * (letter in allowed[slot])
    return Arrangements(constraint._replace(allowed=tuple(allowed))).count


def _letters(field: Field) -> Pausing[Hint | None]:
    """A letter tells most when it is as likely in as out."""
    odds = yield from field.chances(dict.fromkeys)
    doubts = {letter: min(chance, 1 - chance) for letter, chance in odds.items() if chance < 1}
    best = sorted((each for each in doubts if doubts[each] >= _LEAST_DOUBT), key=lambda e: (-doubts[e], e))
    if not best:
        return None
    names = listed(sorted(capitals(letter) for letter in best[:_LETTERS_NAMED]))
    heat = {letter: round(doubts[letter] / doubts[best[0]], 2) for letter in sorted(best)}
    subject = "letter to test is" if len(best) == 1 else "letters to test are"
    text = f"The most useful untried {subject} {names}."
    return _hint("letters", text, giveaway.of_letters(field))._replace(heat=heat)


def _shapes(live: dict[str, float]) -> Hint:
    if len(live) == 1:
        text = f"Only {capitals(next(iter(live)))} can be a real word."
    else:
        text = f"Real answers fit {listed(f'{capitals(shape)} ({percent(live[shape])})' for shape in live)}."
    hint = _hint("shapes", text, giveaway.of_shapes(next(iter(live))))
    footnote = "A word that repeats a letter counts twice." if sum(live.values()) > _OVERLAPPING else None
    return hint._replace(shapes=list(live), chances=list(map(percent, live.values())), footnote=footnote)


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
        if _count_with(constraint, slot, letter) < arrangements:
            return _hint(
                "letter", _hedged(f"slot {slot + 1} is {capitals(letter)}", chance), giveaway.of_letter(field)
            )
    return None


def _hedged(claim: str, chance: float) -> str:
    """A claim is made flatly only if it holds for every candidate."""
    if chance == 1:
        return f"{claim[0].title()}{claim[1:]}."
    return f"The chance is {percent(chance)} that {claim}."
