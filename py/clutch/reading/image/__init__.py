"""Pictures of boards and of terminals, read with the standard library alone. `subject` tells which it is.

A board goes through the folders in this order: layout, tiles, boards, colours, rows. No stage assumes a
colour or a size, and each pauses every few milliseconds so that the page can cancel it.
"""
