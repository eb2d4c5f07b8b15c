"""The Nudge tab: help that stops short of the word, until the word is asked for."""
