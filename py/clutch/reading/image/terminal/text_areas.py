"""Where a picture is dark and crowded with thin bright strokes. A Wordle board has few such places."""

from clutch.reading.image.terminal.greyscale import Greyscale, halved, means, moved

_BLOCK = 32
_ROW_STEP = 4
_DISTANCE = bytes(min(255, 2 * abs(2 * mean - 255) - 2) for mean in range(256))
"""From the mean of one shade and the opposite of another, to twice the distance between them."""
_OPPOSITE = bytes(range(255, -1, -1))
_BRIGHTEST = 190
_ADDED_BRIGHTNESS = 40
"""Added to the brightness that edges are measured against, so that noise in the dark is no text."""
_REACH, _CALM_BLOCKS = 2, 3
"""A place is five blocks square, which the smallest legible dump covers. This many of them may be calm."""
_APART = 3


def busy_places(image: Greyscale, least: float, most: int) -> list[complex]:
    """The busiest first, and well apart. Busyness is the strength of the edges, for the brightness."""
    width = image.width - image.width % _BLOCK
    if min(width, image.height) <= 2 * _REACH * _BLOCK:
        return []
    sparse = b"".join(row[:width] for row in image.rows(0, _ROW_STEP))
    shades = means(sparse[::2], sparse[1::2])
    edges = _blocks(means(shades, moved(shades, 2).translate(_OPPOSITE)).translate(_DISTANCE), width // 2)
    busyness = [
        edge / (light + _ADDED_BRIGHTNESS) if light < _BRIGHTEST else 0
        for edge, light in zip(edges.shades, _blocks(shades, width // 2).shades, strict=True)
    ]
    steps = range(-_REACH, _REACH + 1)
    around = [down * edges.width + across for down in steps for across in steps]
    scores = {
        complex(x, y): sorted([busyness[y * edges.width + x + step] for step in around])[_CALM_BLOCKS]
        for y in range(_REACH, edges.height - _REACH)
        for x in range(_REACH, edges.width - _REACH)
        if busyness[y * edges.width + x] > least
    }
    places: list[complex] = []
    for place in sorted(scores, key=scores.__getitem__, reverse=True):
        is_wanted = scores[place] > least and len(places) < most
        if is_wanted and all(abs(place - other) >= _APART for other in places):
            places.append(place)
    return [(place + 0.5 + 0.5j) * _BLOCK for place in places]


def _blocks(shades: bytes, width: int) -> Greyscale:
    """The means over blocks of 16 samples by 8, which are square in the picture."""
    narrowed = Greyscale(width // 2, len(shades) // width, means(shades[::2], shades[1::2]))
    return halved(halved(halved(narrowed)))
