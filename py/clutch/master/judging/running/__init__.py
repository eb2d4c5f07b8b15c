"""What happens beside the player's code. Nothing here may run where the solver does."""
