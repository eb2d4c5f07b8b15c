"""The search for several boards at once. docs/how-it-works.md has the outline."""
