"""Third stage: which tiles make up the boards of one game."""
