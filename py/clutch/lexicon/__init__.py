"""Words, how likely each is to be an answer, and their notices."""
