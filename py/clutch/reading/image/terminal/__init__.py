"""Pictures of a Fallout terminal."""
