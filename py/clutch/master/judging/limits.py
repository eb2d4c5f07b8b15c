"""What the player's code may take."""

SECONDS_FOR_A_LIST = 60.0
SECONDS_FOR_A_HUNT = 30.0
MOST_SECONDS = 86_400.0
MOST_MEMORY = 512 << 20
MOST_PRINTED = 2_000
LONGEST_CAUSE = 300
_SECONDS_FOR_A_GAME = 3.0
_LONGEST_GAMES_IN_A_RUN = 20


def seconds_for_a_game(seconds_in_all: float) -> float:
    return max(_SECONDS_FOR_A_GAME, seconds_in_all / _LONGEST_GAMES_IN_A_RUN)
