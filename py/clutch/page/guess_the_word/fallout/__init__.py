"""The Fallout screen."""
