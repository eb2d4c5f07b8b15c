"""The menu, and the small sheets behind it."""
