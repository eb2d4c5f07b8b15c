"""The Best guess tab, and the check on a guess of the player's own."""
