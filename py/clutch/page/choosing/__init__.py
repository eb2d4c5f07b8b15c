"""Choosing the game: its rules, the player’s own words and the past answers."""
