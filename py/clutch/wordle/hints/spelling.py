"""What a friend would say of the answer's letters, if it is news and leaves the player something to find."""

from operator import itemgetter
from typing import TypeAlias

from clutch.budget import Pausing
from clutch.languages import LANGUAGES
from clutch.letters import vowels_in
from clutch.phrases import listed
from clutch.wordle.clues import BLANK, Constraint
from clutch.wordle.hints.field import PROBABLY, Field
from clutch.wordle.hints.giveaway import Level, of_gaps
from clutch.wordle.listing.arrangements import Arrangements
from clutch.wordle.listing.shapes import shapes, shapes_of
from clutch.wordle.wording import ordinal

Said: TypeAlias = tuple[str, Level] | None
"""A step's words and how much they give away, unless the board has no such step."""

_MOST_NAMED = 3


class LetterHints:
    """Each step builds on those before it, so they are asked for in this order."""

    def __init__(self, field: Field) -> None:
        self._field, self._variant = field, field.position.variant
        self._placings = shapes(field.constraint)
        self._told = field.constraint
        """The board, with the letters that the steps so far have named or placed."""
        self._placed = field.constraint.greens

    def pattern(self) -> Pausing[Said]:
        field, sentences = self._field, []
        known, fillers = field.constraint.least, self._fillers()
        is_one_short = field.letters_lacking == 1
        must_repeat = max(known.values(), default=0) > 1 or fillers <= known.keys()
        if not (must_repeat or (is_one_short and fillers.isdisjoint(known))):
            claim = yield from field.claim(lambda word: [len(set(word)) < len(word)])
            if claim.chance >= PROBABLY and claim.features == [True]:
                sentences.append(claim.hedged("A letter {}repeats."))
                fillers = fillers & known.keys() if is_one_short else fillers
            elif claim.chance >= PROBABLY:
                sentences.append(claim.hedged("{}no letter repeats."))
                fillers -= known.keys()
        text = " ".join(filter(None, [*sentences, (yield from self._vowels(fillers))]))
        return (text, Level.A_LITTLE) if text else None

    def _vowels(self, fillers: set[str]) -> Pausing[str | None]:
        field, variant = self._field, self._variant
        vowels = set(vowels_in(variant.alphabet, LANGUAGES[variant.language].vowels))
        claim = yield from field.claim(lambda word: [sum(map(vowels.__contains__, word))])
        if claim.chance < PROBABLY or fillers <= vowels or fillers.isdisjoint(vowels):
            return None
        [count], found = claim.features, sum(field.constraint.least.get(each, 0) for each in vowels)
        if count == found:
            has = "It {}has no vowels left to find"
        else:
            has = "It is {}low on vowels: just one" if count == 1 else f"It {{}}has {count} vowels"
        y_matters = "y" not in vowels and any("y" in word for word in field.likely or field.words)
        return claim.hedged(f"{has}{', not counting Y' * y_matters}.")

    def letters(self) -> Pausing[Said]:
        """The untried letters that are likeliest to be in it."""
        field, known = self._field, self._field.constraint.least
        named, chance, _ = yield from field.claim(
            lambda word: dict.fromkeys(each for each in word if each not in known), _MOST_NAMED, PROBABLY
        )
        # The last letter that is lacking would finish the word, at once or with the next step.
        would_finish = field.letters_lacking == 1 and (len(named) == 1 or self._placings.count > 1)
        if not named or would_finish or self._fillers() <= set(named):
            return None
        if len(named) == 1 and chance >= PROBABLY:
            self._told = self._told._replace(least=known | {named[0]: 1})
        level = of_gaps(min(self._placed.count(BLANK) - 1, field.letters_lacking))
        return f"Try a word with {self._any_of(named)} in it.", level

    def shapes(self) -> Pausing[Said]:
        """Where the yellow letters go."""
        field = self._field
        if not field.letters_lacking or self._placings.count == 1:
            return None
        claim = yield from field.claim(lambda word: shapes_of(word, field.constraint), _MOST_NAMED)
        if claim.chance < PROBABLY or len(claim.features) == self._placings.count:
            return None
        shared = "".join(
            each[0] if len(set(each)) == 1 else BLANK for each in zip(*claim.features, strict=True)
        )
        if _count(self._told.narrowed(shared)) <= 1:
            return None
        self._told, self._placed = self._told.narrowed(shared), shared
        sentence = f"Your letters {{}}line up as {self._any_of(claim.features)}."
        return claim.hedged(sentence), of_gaps(field.letters_lacking)

    def letter(self) -> Pausing[Said]:
        """One slot's letter, or else its few. The ends come first, since they bring a word to mind best."""
        before, last = _count(self._told), self._variant.length - 1
        slots = [slot for slot in (0, last, *range(1, last)) if self._placed[slot] == BLANK]
        for most in (1, _MOST_NAMED):
            for slot in slots:
                claim = yield from self._field.claim(itemgetter(slot), most)
                if claim.chance < PROBABLY:
                    continue
                left = [_count(_with_letter(self._told, slot, each)) for each in claim.features]
                if min(left) > 1 and sum(left) < before:
                    ends = {0: "It {}starts with ", last: "It {}ends in "}
                    lead = ends.get(slot, f"Its {ordinal(slot)} letter is {{}}")
                    sentence = f"{lead}{self._any_of(claim.features)}."
                    return claim.hedged(sentence), of_gaps(len(slots) - 1)
        return None

    def _any_of(self, choices: list[str]) -> str:
        return listed(map(self._variant.capitals, sorted(choices)), "or")

    def _fillers(self) -> set[str]:
        """The letters that could go where no known letter does."""
        allowed, least, most, _ = self._field.constraint
        placings = self._placings.constraint
        gaps = [slot for slot in range(len(allowed)) if _count(_with_letter(placings, slot, BLANK))]
        used_up = {letter for letter in most if least.get(letter) == most[letter]}
        return {letter for slot in gaps for letter in allowed[slot]} - used_up


def _with_letter(constraint: Constraint, slot: int, letter: str) -> Constraint:
    allowed = list(constraint.allowed)
    allowed[slot] = letter * (letter in allowed[slot])
    return constraint._replace(allowed=tuple(allowed))


def _count(constraint: Constraint) -> int:
    return Arrangements(constraint).count
