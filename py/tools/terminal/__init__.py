"""Trains the network that reads a terminal's characters."""
