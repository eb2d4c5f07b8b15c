"""Each module has a generator of its own name, which yields a name for each screen while it is on show."""
