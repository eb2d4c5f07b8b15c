import pytest


def thorough_cases(*values):
    """More values for a parameter, which the everyday tests leave out."""
    return [pytest.param(value, marks=pytest.mark.thorough) for value in values]
