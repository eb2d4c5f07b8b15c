"""Pasted text and pixels, turned into boards and word lists."""
