"""The failures a player can cause. Each carries a sentence that is fit to show."""


class InputError(ValueError):
    """The input cannot be understood."""


class ContradictionError(ValueError):
    """The input is well formed, but its clues cannot all be true, or leave no way on."""
