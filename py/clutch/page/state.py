"""What `update` changes and `draw` shows: the document, the history, and what is only on screen."""

from typing import Any, Literal, NamedTuple, TypeAlias

from clutch.page.document import BoardNotes, Document, History, Preferences, SavedGame, Site

Tab: TypeAlias = Literal["fits", "nudge", "best"]


class KeyMode(NamedTuple):
    """What a key does. It is shown on screen, and any action but a key ends it.

    The shell carries out `usual` on a board of guesses, and `correct`, `retype` and `letter`.
    In Guess the Word, `tried` waits for the number that the word in `typed` got, and `dud` for a word.
    """

    kind: Literal[
        "usual",
        "colour",
        "correct",
        "retype",
        "letter",
        "green",
        "yellow",
        "out",
        "unguessed",
        "pencil",
        "tried",
        "dud",
    ] = "usual"
    row: int = 0
    slot: int = 0
    typed: str = ""


class OpenSheet(NamedTuple):
    """A dialog. What it says of its input is part of it, and so ends with it."""

    name: str
    """Its view, as `module.function` under `clutch.page`."""
    arguments: dict[str, Any] = {}  # noqa: RUF012
    note: str = ""
    problem: str = ""


class Toast(NamedTuple):
    text: str
    undo: bool = False
    """It offers to undo the step that it tells of."""


class Screen(NamedTuple):
    """Not saved."""

    tab: Tab = "fits"
    reading: bool = False
    """On a phone, the board is small and the keyboard is put away."""
    keys: KeyMode = KeyMode()
    sheet: OpenSheet | None = None
    toast: Toast | None = None
    unfolded: tuple[str, ...] = ()
    """The folds that are open. A long list is named once for each time that more of it was asked for."""
    sought: str = ""
    """The text in a long list's search box."""
    run: Any = None
    """What the player's code last did, as JSON. Its type is in a part that is fetched when needed."""


class Moment(NamedTuple):
    """What only the shell can know."""

    time: int = 0
    """In milliseconds."""
    today: str = ""
    seed: int = 0
    """Python's own `random` is frozen in the snapshot."""
    touch: bool = False


class Effect(NamedTuple):
    """One of the shell's commands, to run once the action is done."""

    name: str
    argument: Any = None


class State(NamedTuple):
    document: Document
    history: History = History()
    screen: Screen = Screen()
    moment: Moment = Moment()
    effects: tuple[Effect, ...] = ()

    @property
    def game(self) -> SavedGame:
        """The Wordle game on screen: the player's own, or the one being practised."""
        practice = self.document.practice
        return practice if practice and self.document.open == "practice" else self.document.wordle

    @property
    def board(self) -> BoardNotes:
        return self.game.boards[self.game.board]

    @property
    def preferences(self) -> Preferences:
        return self.document.preferences

    def capitals(self, text: str) -> str:
        return self.game.variant.capitals(text)

    def with_site_open(self, site: Site, **changes: Any) -> "State":
        """On a fresh screen, with any changes to the document."""
        return self.with_document(open=site, **changes)._replace(screen=Screen())

    def with_document(self, **changes: Any) -> "State":
        return self._replace(document=self.document._replace(**changes))

    def with_game(self, **changes: Any) -> "State":
        part = "wordle" if self.game is self.document.wordle else "practice"
        return self.with_document(**{part: self.game._replace(**changes)})

    def with_board(self, **changes: Any) -> "State":
        boards = list(self.game.boards)
        boards[self.game.board] = self.board._replace(**changes)
        return self.with_game(boards=tuple(boards))

    def with_preferences(self, **changes: Any) -> "State":
        return self.with_document(preferences=self.preferences._replace(**changes))

    def with_rules(self, **changes: Any) -> "State":
        return self.with_preferences(rules=self.preferences.rules._replace(**changes))

    def with_screen(self, **changes: Any) -> "State":
        return self._replace(screen=self.screen._replace(**changes))

    def with_sheet(self, name: str, **arguments: Any) -> "State":
        return self.with_screen(sheet=OpenSheet(name, arguments))

    def saying(self, *sentences: str, undo: bool = False) -> "State":
        """In the open sheet, which would cover a toast. Empty sentences are left out."""
        text, sheet = " ".join(filter(None, sentences)), self.screen.sheet
        if sheet and not undo:
            return self.with_screen(sheet=sheet._replace(note=text))
        return self.with_screen(toast=Toast(text, undo=undo) if text else None)

    def asking_shell(self, name: str, argument: Any = None) -> "State":
        return self._replace(effects=(*self.effects, Effect(name, argument)))
