"""Whether any strategy is certain to win in time."""

from clutch.bitset import Bitset
from clutch.budget import Pausing
from clutch.master.search.optimal import Effort, Guarantee, Optimal
from clutch.master.table import MatchTable


def certainty_of(advice: Guarantee, tries: int) -> bool | None:
    """None while the search has shown neither."""
    return True if advice.needed <= tries else False if advice.lower > tries else None


def certainty(table: MatchTable, candidates: Bitset, tries: int, effort: Effort) -> Pausing[bool | None]:
    """Searches only until that is settled."""
    for advice in Optimal(table, candidates, None, effort._replace(polish=0)).stream():
        if advice and (settled := certainty_of(advice, tries)) is not None:
            return settled
        yield None
    return None
