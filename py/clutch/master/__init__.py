"""Guess the Word: the Master, five strategies, and a search that proves its guarantee."""

STRATEGIES = {
    "first": "Guesses the first word still possible.",
    "random": "Guesses any word still possible, by lot.",
    "overlap": "Guesses the possible word that shares most letters in place with the rest.",
    "minimax": "Leaves the smallest worst group, even by probing with a word already ruled out.",
    "optimal": "Searches ahead for the shortest worst case, then the best mean that keeps it.",
}
"""Each strategy's name and what it does."""
