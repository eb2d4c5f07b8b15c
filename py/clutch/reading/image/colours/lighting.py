"""The colours of a game's tiles, freed of any tint or veil, and sorted into shades."""

from itertools import combinations
from typing import NamedTuple

from clutch.reading.image.boards.board import SeenBoard
from clutch.reading.image.picture import (
    SAME_SHADE,
    Colour,
    brightness,
    chroma,
    difference,
    median,
    median_colour,
)
from clutch.reading.image.tiles.tile import Tile

_MOST_SHADES = 5
_WHITE, _BLACK = (255, 255, 255), (0, 0, 0)
_SLIGHT_CAST = 25
_DIMMEST_PAGE = 150
_LEAST_RANGE = 30
_USUAL_DEPTH = 150
_VIVID_INK = 80


class Lighting(NamedTuple):
    """What black and white have become."""

    black: Colour
    white: Colour
    in_the_ink: bool = False
    """Whether the game colours its letters, and leaves the tiles alike."""

    def undone(self, colour: Colour) -> Colour:
        red, green, blue = (
            round(255 * (value - low) / max(high - low, _LEAST_RANGE))
            for value, low, high in zip(colour, self.black, self.white, strict=True)
        )
        return red, green, blue


def lighting_of(boards: list[SeenBoard]) -> Lighting:
    tiles = [cell.tile for board in boards for row in board.rows for cell in row if cell.letter.legible]
    page = boards[0].empty_colour or boards[0].gap_colour
    if _is_in_the_ink(tiles, boards[0].gap_colour):
        return Lighting(_BLACK, _WHITE, in_the_ink=True)
    white = _white(tiles, max(page, boards[0].gap_colour, key=brightness))
    darkest = min((brightness(tile.fill) for tile in tiles if tile.fill), default=0)
    if brightness(page) <= darkest < brightness(white) - _LEAST_RANGE:
        # An overlay tints the dark page too. Otherwise the page's hue is its own.
        tinted = chroma(white) > _SLIGHT_CAST and _is_warm(page)
        return Lighting(page if tinted else _grey(min(page)), white)
    # A white veil lifts the darkest tile, and thins every colour by the same share.
    depth = max(1, 255 - 255 * darkest // max(1, brightness(white)))
    lift = 1 - min(1, max(0.5, depth / _USUAL_DEPTH))
    red, green, blue = (round(lift * value) for value in white)
    return Lighting((red, green, blue), white)


def _is_in_the_ink(tiles: list[Tile], page: Colour) -> bool:
    fills = [tile.fill for tile in tiles if tile.fill]
    return all(difference(fill, fills[0]) < SAME_SHADE for fill in fills) and any(
        chroma(tile.ink_colour) > _VIVID_INK + max(chroma(fills[0]), chroma(page))
        and not _is_tinted_white(tile.ink_colour)
        for tile in tiles
        if tile.ink_colour
    )


def _white(tiles: list[Tile], page: Colour) -> Colour:
    """By the light letters of the dullest tiles, or else by a light page."""
    pairs = [(tile.fill, tile.ink_colour) for tile in tiles if tile.fill and tile.ink_colour]
    pairs = [(fill, ink) for fill, ink in pairs if brightness(ink) > brightness(fill)]
    if not pairs:
        is_white = brightness(page) > _DIMMEST_PAGE and (chroma(page) < _SLIGHT_CAST or _is_warm(page))
        return page if is_white else _WHITE
    dullest = min(chroma(fill) for fill, _ in pairs)
    ink = median_colour(ink for fill, ink in pairs if chroma(fill) <= dullest + 6)
    # JPEG bleeds a tile's colour into its letter, but only a tint colours the letter as much as the tile.
    if chroma(ink) >= 0.85 * dullest or (_is_warm(ink) and chroma(page) >= chroma(ink) > _SLIGHT_CAST):
        return ink
    return _grey(median(brightness(ink) for _, ink in pairs))


def _is_warm(colour: Colour) -> bool:
    return colour[0] >= colour[1] >= colour[2]


def _is_tinted_white(colour: Colour) -> bool:
    return _is_warm(colour) and colour[2] > colour[0] / 3


def _grey(level: int) -> Colour:
    return level, level, level


def shades_among(colours: list[Colour]) -> list[Colour]:
    """A few colours that stand for them all."""
    groups: list[list[Colour]] = []
    for colour in colours:
        near = [group for group in groups if difference(group[0], colour) < SAME_SHADE / 2]
        if near:
            near[0].append(colour)
        else:
            groups.append([colour])
    while len(groups) > 1:
        shades = list(map(median_colour, groups))
        pairs = combinations(range(len(groups)), 2)
        least, kept, merged = min((difference(shades[a], shades[b]), a, b) for a, b in pairs)
        if least >= SAME_SHADE and len(groups) <= _MOST_SHADES:
            break
        groups[kept] += groups.pop(merged)
    return list(map(median_colour, groups))
