"""The scripts behind build.py. None of this is in the wheel."""
