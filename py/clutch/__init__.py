"""Clutch: help for a stuck Wordle player, and a solver for Guess the Word."""
