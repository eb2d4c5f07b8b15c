"""Guess the Word: the Master, five strategies, and a search that proves its guarantee."""
