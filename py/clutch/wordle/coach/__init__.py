"""Looking back on a game, and dealing one to practise on."""
