"""Guess the Word in the page: what Fallout and LeetCode share."""
