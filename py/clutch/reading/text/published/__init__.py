"""Word lists in the forms that they are published in."""
