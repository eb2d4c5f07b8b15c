"""Second stage: the colour and the letter of each tile."""
