"""The search for the best guess. docs/how-it-works.md has the outline, and `tree` the proofs."""
