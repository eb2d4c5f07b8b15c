"""The History sheet."""
