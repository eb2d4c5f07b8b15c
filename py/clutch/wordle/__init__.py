"""Wordle: its rules, what a board implies, and how to play on from it."""
