"""First stage: where the tiles are."""
