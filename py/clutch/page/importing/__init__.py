"""What a paste, a file, a link or a backup does to the games."""
