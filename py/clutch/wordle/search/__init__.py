"""The search for the best guess. docs/wordle-solver.md says how it works and why its proofs hold."""
