"""Judging a player's own `findSecretWord`. Only `running/` runs it, in an interpreter that is thrown away."""
