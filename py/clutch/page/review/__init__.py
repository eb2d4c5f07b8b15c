"""The Review tab, which takes the place of Nudge once a game is over."""
