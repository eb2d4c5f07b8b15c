"""Everything that the page shows, and every rule behind it. `door` is what the shell calls."""
