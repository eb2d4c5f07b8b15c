"""The failures a player can cause. Each carries a sentence that is fit to show."""


class InputError(ValueError):
    """The input cannot be understood."""


class ContradictionError(ValueError):
    """The input is well formed, but its clues cannot all be true, or leave no way on."""


class WrongGameError(InputError):
    """The input would suit a game with another `setting`. The caller says how to choose it."""

    def __init__(self, cause: str, setting: str, value: int | str) -> None:
        super().__init__(cause, setting, value)
        self.cause, self.setting, self.value = cause, setting, value

    def advising(self, remedy: str) -> str:
        return f"{self.cause} To change the game, {remedy}."

    def __str__(self) -> str:
        return self.advising(f"pass {self.setting}={self.value!r}")


class WrongBoardError(WrongGameError):
    """The question is about one board of several, and none was named."""

    def __init__(self, cause: str, example: int) -> None:
        super().__init__(cause, "board", example)
        self.args = cause, example

    def advising(self, remedy: str) -> str:
        return f"{self.cause} To choose one, {remedy}."


class MissingPackError(FileNotFoundError):
    """A file of words that the page fetches when it is first needed. An installed package has them all."""
