"""Between the JSON that the shell saves and the state that Python works on."""
