"""Everything that the player entered. This is the one place where its shape is written.

A game, the preferences and the history never mix: playing changes only a game, and only the player
changes a preference. A new field with a default needs no new version.
"""

from dataclasses import dataclass
from typing import Literal, NamedTuple, TypeAlias

from clutch.letters import Word
from clutch.master.rules import CLASSIC_ALLOWANCE, TERMINAL_ALLOWANCE
from clutch.master.solving import Solving
from clutch.wordle.clues import KnownLetters
from clutch.wordle.history import Costs
from clutch.wordle.rules import Row
from clutch.wordle.variant import PLAIN, Variant, WordList

VERSION = 3
HISTORY_VERSION = 1

Site: TypeAlias = Literal["wordle", "practice", "fallout", "leetcode"]
"""The places that the page can be open at."""
LeetCodeMode: TypeAlias = Literal["solve", "play", "compare", "code"]
WordSource: TypeAlias = Literal["english", "random", "own"]


class TypedRow(NamedTuple):
    """The shell writes these too."""

    word: str
    """As many letters as have been typed."""
    marks: str
    """With several boards, `-` stands for one that was solved earlier or has yet to be coloured."""
    uncoloured: bool = False
    preset: bool = False
    """The colours came first, from bare squares, so typing leaves them."""
    doubts: tuple[int, ...] = ()
    """The slots that a picture left uncertain."""
    corrected: bool = False
    """Its word has just been changed, so colours that came from the answer are due again."""


class Pencil(NamedTuple):
    position: str
    letters: str
    """Those supposed in their slots, with `_` in the others."""


class BoardNotes(NamedTuple):
    known: KnownLetters
    lists_unguessed: bool = False
    """The player lists the untried letters, not the absent ones."""
    starred: tuple[Word, ...] = ()
    crossed: tuple[Word, ...] = ()
    pencil: Pencil | None = None


class Reveal(NamedTuple):
    """What was asked for at one position. The same help would give away more after another guess."""

    position: str
    ids: tuple[str, ...]


class Shown(NamedTuple):
    sayable: bool = False
    hints: tuple[Reveal, ...] = ()


class Palettes(NamedTuple):
    """What a picture's colours could mean. The question lapses once the rows are other than `asked`."""

    asked: tuple[TypedRow, ...]
    choices: tuple[tuple[TypedRow, ...], ...]


class SavedGame(NamedTuple):
    variant: Variant
    """Its past answers, refused words and `familiar` are not set: those are preferences."""
    rows: tuple[TypedRow, ...]
    boards: tuple[BoardNotes, ...]
    entry: Literal["guesses", "known"] = "guesses"
    left: int = 3
    """The guesses left, for known letters."""
    board: int = 0
    """The one being worked on."""
    started: int = 0
    """The time of its first clue, which names it in the history."""
    day: str = ""
    kept: str = ""
    """The last day on which the player chose to go on with it."""
    guest: bool = False
    """It stays out of the history."""
    lost: bool = False
    """The player has said that the last row is as the game coloured it."""
    answer: str = ""
    """What the player said it was: a word for each board."""
    secrets: tuple[Word, ...] = ()
    """In practice, the answer of each board. Clutch colours the rows."""
    given: int = 0
    """In practice, how many of the rows were there from the start."""
    retry: bool = False
    """The practice is another try at a game that was reviewed."""
    shown: Shown = Shown()
    palettes: Palettes | None = None


class ListTyping(NamedTuple):
    letters: str = ""
    length: int = 0
    """That of the words, if the player gave it before the first."""
    mending: Word = ""
    """The word that the letters will replace."""
    brief: bool = False
    """Opened for that word alone."""


class Fallout(NamedTuple):
    terminal: Solving = Solving()
    typing: ListTyping | None = None


class Play(NamedTuple):
    words: tuple[Word, ...]
    secret: Word
    allowed: int
    guesses: tuple[Word, ...] = ()
    source: WordSource = "own"

    @property
    def is_over(self) -> bool:
        return self.secret in self.guesses or len(self.guesses) >= self.allowed


class LeetCode(NamedTuple):
    mode: LeetCodeMode = "solve"
    test: Solving = Solving(allowed=CLASSIC_ALLOWANCE)
    typing: ListTyping | None = None
    play: Play | None = None
    code: str | None = None


class Shelved(NamedTuple):
    """A game that another took the place of. One field is set."""

    wordle: SavedGame | None = None
    terminal: Solving | None = None
    test: Solving | None = None
    play: Play | None = None
    code: str | None = None


class PastAnswers(NamedTuple):
    words: tuple[Word, ...]
    loaded: str = ""
    newest: str = ""
    """The day of its last answer, if the list told."""


class OwnLists(NamedTuple):
    answers: WordList | None = None
    guesses: WordList | None = None
    past: PastAnswers | None = None


class Preferences(NamedTuple):
    rules: Variant = PLAIN
    """What the player last chose, without any lists. Hard mode is a wish, which several boards ignore."""
    lists: dict[str, OwnLists] = {}  # noqa: RUF012
    """By `lists_key`."""
    familiar: bool = True
    """Whether the best guess prefers familiar words, when they are the built-in ones."""
    traps: bool = True
    attempts: int = TERMINAL_ALLOWANCE
    """Those that a Fallout terminal starts with."""


class Looks(NamedTuple):
    theme: Literal["system", "light", "dark"] = "system"
    contrast: bool = False


class Seen(NamedTuple):
    """What undo cannot make the player forget."""

    asked: dict[str, tuple[Word, ...]] = {}  # noqa: RUF012
    """For the latest deals, every guess that Clutch has answered."""
    secrets: tuple[Word, ...] = ()
    """The latest that were dealt, so that none comes again soon."""
    practised: tuple[tuple[int, Word], ...] = ()
    """The latest guesses that Clutch coloured in practice, each with when its game was `started`."""


class Document(NamedTuple):
    """The shell keeps each field as a part of its own, and undo leaves `looks` and `seen` alone."""

    wordle: SavedGame
    open: Site = "wordle"
    practice: SavedGame | None = None
    fallout: Fallout = Fallout()
    leetcode: LeetCode = LeetCode()
    shelf: tuple[Shelved, ...] = ()
    """Newest first."""
    preferences: Preferences = Preferences()
    looks: Looks = Looks()
    seen: Seen = Seen()

    @property
    def shows_wordle(self) -> bool:
        """Otherwise one of Guess the Word's places is open."""
        return self.open in ("wordle", "practice")

    @property
    def games(self) -> list[SavedGame]:
        """Every Wordle game, open or put aside."""
        return list(filter(None, (self.wordle, self.practice, *(each.wordle for each in self.shelf))))


class Assessment(NamedTuple):
    score: int | None = None
    par: int | None = None
    """The guesses that Clutch takes for the same answer."""
    costs: Costs | None = None
    """None in a game that an earlier release scored."""


class Entry(NamedTuple):
    """A finished game."""

    started: int
    day: str
    variant: Variant
    rows: tuple[Row, ...]
    won: bool
    answer: str = ""
    assessment: Assessment | None = None
    """None until it has been worked out."""


@dataclass(frozen=True, eq=False)
class History:
    """Compared by identity, since it can be long and is a key to caches."""

    entries: tuple[Entry, ...] = ()
    """Newest first."""


def lists_key(variant: Variant) -> str:
    """Lists are kept for each length and language."""
    return (
        f"{variant.length}" if variant.language == PLAIN.language else f"{variant.language}-{variant.length}"
    )


def blank_board(variant: Variant) -> BoardNotes:
    return BoardNotes(KnownLetters(("",) * variant.length, ("",) * variant.length))


def blank_game(variant: Variant = PLAIN) -> SavedGame:
    game = SavedGame(variant, (), (blank_board(variant),) * variant.boards)
    return game._replace(left=min(game.left, variant.tries))
