"""How well each letter explains each tile."""

from typing import NamedTuple

from clutch.budget import Pausing
from clutch.reading.image.picture import Box, median
from clutch.reading.image.tiles.accents import Accent, accent_over
from clutch.reading.image.tiles.glyphs import CELLS, TAILED, distances, extent, frame_of, framed, shape_in
from clutch.reading.image.tiles.tile import Tile

SURE = 4.0
"""A tile is settled when every reading that changes it costs this much more."""
_PLAUSIBLE = 9.0
"""Where a letter is not clear, one that costs this much more than the best is ruled out by its looks."""
_LEGIBLE = 0.16
_HOPELESS = 0.3
_WIDTHS = (0.55, 0.68, 0.8, 0.92, 1.05, 1.3)
_SMALLEST_CAPITAL, _AMPLE_CAPITAL = 4, 12
_ROUND_LETTER = 1.05
_SHORTEST_LETTER = 0.7
_CLEARLY_ANOTHER = 12.0
_TAIL_COST = 0.04
_BELOW_THE_BASELINE = TAILED + "jqдђцџщ"
_LEAST_IN_VIEW = 0.3
_CLEAN_FIT = 0.015
_COST_OF_DOUBLING = 8.0


class SeenLetter(NamedTuple):
    costs: dict[str, float]
    """Each shape's or letter's cost, like a negative log-likelihood: 0 for the best."""
    legible: bool
    """Whether the best letter really looks like what is there."""
    suspect: bool
    """Whether the costs themselves may mislead."""
    accent: Accent = "hidden"

    @property
    def likeliest(self) -> str:
        return min(self.costs, key=self.costs.__getitem__)

    @property
    def is_clear(self) -> bool:
        return not self.suspect and sorted(self.costs.values())[1] >= SURE

    @property
    def plausible(self) -> str:
        """A clear letter has no rival, whatever the other rows say."""
        limit = SURE if self.is_clear else _PLAUSIBLE
        return "".join(letter for letter, cost in self.costs.items() if cost < limit)

    def clearly_differs_from(self, other: "SeenLetter") -> bool:
        """Whether both are clear, and clearly not the same letter."""
        is_clear = self.legible and other.legible and not (self.suspect or other.suspect)
        return is_clear and min(self.costs[other.likeliest], other.costs[self.likeliest]) > _CLEARLY_ANOTHER


class Capitals(NamedTuple):
    """Where a board's letters sit in their tiles. They all sit alike, which places a half-hidden one."""

    drop: float
    """From the middle of a tile to the top of its letter."""
    height: float


def unseen(shapes: str) -> SeenLetter:
    return SeenLetter(dict.fromkeys(shapes, 0.0), legible=False, suspect=False)


def capitals_of(tiles: list[Tile]) -> Capitals | None:
    lettered = [tile for tile in tiles if tile.ink_colour]
    spans = [
        (tile.origin[1] + span[0] - tile.box.level, span[1] - span[0])
        for tile in [tile for tile in lettered if tile.is_clear] or lettered
        if (span := _top_and_bottom(tile))
    ]
    if not spans:
        return None
    drop, height = map(median, zip(*spans, strict=True))
    return Capitals(drop, height) if height >= _SMALLEST_CAPITAL else None


def letter_on(tile: Tile, capitals: Capitals | None, shapes: str) -> Pausing[SeenLetter]:
    if capitals is None or tile.ink_colour is None or _is_no_letter(tile, capitals):
        return unseen(shapes)
    top = _top_of_letter(tile, capitals)
    whole_width = framed(len(tile.ink[0]) / 2, 1.3 * capitals.height, top, capitals.height)
    in_view = 1.0 if tile.is_clear else sum(_visible(tile, whole_width)) / CELLS
    if in_view < _LEAST_IN_VIEW:
        return unseen(shapes)
    frame = frame_of(tile.ink, top, capitals.height)
    found = [_distances(tile, frame, shapes)] if frame else []
    if not found or in_view < 1 or min(found[0].values()) > _LEGIBLE:
        # The ink no longer tells how wide the letter is.
        middle = tile.box.middle - tile.origin[0]
        for width in _WIDTHS:
            yield None
            frame = framed(middle, width * capitals.height, top, capitals.height)
            found.append(_distances(tile, frame, shapes))
    fits = {shape: min(each[shape] for each in found) for shape in found[0]}
    best = _with_tail(fits, _tail(tile, top, capitals), shapes)
    least = min(best.values())
    if least > _HOPELESS:
        return unseen(shapes)
    # The worse the best fit and the fewer its pixels, the less a better fit means.
    evidence = in_view * min(1, capitals.height / _AMPLE_CAPITAL)
    scale = _COST_OF_DOUBLING * evidence**2 / (least + _CLEAN_FIT)
    costs = {letter: scale * (distance - least) for letter, distance in best.items()}
    legible, accent = least <= _LEGIBLE, accent_over(tile, top, capitals.height)
    return SeenLetter(costs, legible=legible, suspect=tile.is_marked or not legible, accent=accent)


def _with_tail(fits: dict[str, float], tail: float, shapes: str) -> dict[str, float]:
    """Each shape's distance, given how far the ink hangs. A game that has no Ç takes it for C, not for Q."""
    if tail > 0:
        more = min(_TAIL_COST, tail)
        fits = {shape: fit + more * (shape not in _BELOW_THE_BASELINE) for shape, fit in fits.items()}
        if "c" in shapes and "ç" not in shapes:
            fits["c"] = min(fits["c"], fits["ç"])
    elif tail < 0:
        fits = {shape: fit + _TAIL_COST * (shape in TAILED) for shape, fit in fits.items()}
    return {shape: fits[shape] for shape in shapes}


def merged(copies: list[SeenLetter]) -> SeenLetter:
    """One letter, as several boards show it. They share a typeface, so the costs are averaged, not added."""
    best = [each for each in copies if not each.suspect and each.legible] or copies
    totals = {letter: sum(each.costs[letter] for each in best) / len(best) for letter in best[0].costs}
    least = min(totals.values())
    accents = [each.accent for each in best]
    return SeenLetter(
        {letter: total - least for letter, total in totals.items()},
        legible=any(each.legible for each in best),
        suspect=any(each.suspect or each.clearly_differs_from(best[0]) for each in best),
        accent=max(accents, key=accents.count),
    )


def is_centred(tile: Tile) -> bool:
    across = extent(list(map(max, *tile.ink)))
    return bool(
        across and abs(sum(across) / 2 + tile.origin[0] - tile.box.middle) < 1 + 0.07 * tile.box.width
    )


def _is_no_letter(tile: Tile, capitals: Capitals) -> bool:
    """Too short, like the dot in a row that is being typed, or a line from top to bottom."""
    top, bottom = _top_and_bottom(tile) or (0, 0)
    is_line = top < 2 and bottom > len(tile.ink) - 2 and bottom - top > 1.3 * capitals.height
    return is_line or (tile.is_clear and bottom - top < _SHORTEST_LETTER * capitals.height)


def _top_of_letter(tile: Tile, capitals: Capitals) -> float:
    """By its own ink if that is as tall as a capital, by whichever end is in its place, or by the others."""
    usual = tile.box.level + capitals.drop - tile.origin[1]
    top, bottom = _top_and_bottom(tile) or (usual, usual)
    slack = 0.5 + 0.06 * capitals.height
    if abs(bottom - top - capitals.height) < slack:
        return top
    nearest = min(top, bottom - capitals.height, key=lambda each: abs(each - usual))
    return nearest if abs(nearest - usual) < 2 * slack else usual


def _tail(tile: Tile, top: float, capitals: Capitals) -> float:
    """How far the ink hangs below the baseline. A thin tail is all that tells Q from O, and is few cells."""
    span = _top_and_bottom(tile)
    if span is None or not tile.is_clear:
        return 0
    return (span[1] - top - 0.5) / capitals.height - _ROUND_LETTER


def _top_and_bottom(tile: Tile) -> tuple[float, float] | None:
    return extent(list(map(max, tile.ink)))


def _visible(tile: Tile, frame: Box) -> list[int]:
    return [1] * CELLS if tile.is_clear else [int(share < 20) for share in shape_in(tile.hidden, frame)]


def _distances(tile: Tile, frame: Box, shapes: str) -> dict[str, float]:
    aspect = frame.width / frame.height
    return distances(shape_in(tile.ink, frame), _visible(tile, frame), aspect, shapes + "ç")
