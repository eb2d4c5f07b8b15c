"""The Wordle screen: the board, what fits, and what Clutch has noticed."""
