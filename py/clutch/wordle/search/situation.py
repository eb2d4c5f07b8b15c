"""A board as the search sees it."""

from itertools import takewhile
from typing import NamedTuple

from clutch import bitset
from clutch.bitset import Bitset
from clutch.letters import Word
from clutch.lexicon.lexicon import Lexicon
from clutch.wordle.position import Position
from clutch.wordle.rules import Row
from clutch.wordle.search.features import Features
from clutch.wordle.search.table import Group, Table, table_of


class Situation(NamedTuple):
    lexicon: Lexicon
    group: Group
    left: int
    hard: bool
    required: Features = 0
    """What every later guess must keep. Nothing, outside hard mode."""
    familiar: bool = False

    @property
    def table(self) -> Table:
        return table_of(self.lexicon)

    @property
    def has_a_word_to_show(self) -> bool:
        return not self.table.hidden.issuperset(self.group)

    @property
    def barred(self) -> Bitset:
        """What may not be suggested now. The likeliest word may, if no familiar word is as likely."""
        if not self.familiar:
            return 0
        table = self.table
        shown = table.playable_among(self.group)
        likeliest = bitset.of(takewhile(lambda word: table.weights[word] == table.weights[shown[0]], shown))
        return table.unfamiliar if likeliest & ~table.unfamiliar else table.unfamiliar & ~likeliest

    def for_everyone(self) -> "Situation":
        """An empty board without the player's past answers and refused words. Any other board as it is."""
        origin = self.lexicon.origin
        if not origin or len(self.group) < len(self.lexicon.weights):
            return self
        return self._replace(lexicon=origin, group=tuple(range(len(origin.weights))))

    def chance_of(self, word: Word) -> float:
        table = self.table
        number = table.numbers.get(word, -1)
        return table.weights[number] / table.weight(self.group) if number in self.group else 0

    def parts(self, guess: Word) -> dict[Features, list[int]]:
        """The candidates by the features that the guess's marks show. A win is among them."""
        return self.table.split(self.group, self.table.feature_map.of(guess))

    def after(self, row: Row, parts: dict[Features, list[int]]) -> "Situation":
        """What follows the row, given the `parts` of its guess."""
        shown = self.table.feature_map.shown_by(row)
        required = self.required | shown if self.hard else 0
        return self._replace(group=tuple(parts.get(shown, ())), left=self.left - 1, required=required)


def situation_of(position: Position, words: list[Word] | None = None) -> Situation:
    """For all the position's candidates, or only for these."""
    table, hard = table_of(position.lexicon), position.variant.hard
    required = table.feature_map.required_by(position.constraint) if hard else 0
    group = table.group(position.words if words is None else words)
    familiar = position.variant.familiar
    return Situation(position.lexicon, group, position.left, hard=hard, required=required, familiar=familiar)
