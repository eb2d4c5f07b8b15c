"""Fourth stage: the shades of the tiles, and what they may mean."""
