"""Where a picture is dark and crowded with thin bright strokes. A Wordle board has few such places."""

from clutch.reading.image.terminal.planes import Plane, halved, means, moved

_BLOCK = 32
_ROW_STEP = 4
_DISTANCE = bytes(min(255, 2 * abs(2 * mean - 255) - 2) for mean in range(256))
"""From the mean of one shade and the opposite of another, to twice the distance between them."""
_OPPOSITE = bytes(range(255, -1, -1))
_LEAST_EDGE = 12
_BRIGHTEST = 175
_GLOOM = 40
"""Added to the brightness that edges are measured against, so that noise in the dark is no text."""
_APART = 3


def busy_places(plane: Plane, most: int) -> list[complex]:
    """The busiest first, and well apart."""
    width = plane.width - plane.width % _BLOCK
    if min(width, plane.height) < 3 * _BLOCK:
        return []
    sparse = b"".join(row[:width] for row in plane.rows(0, _ROW_STEP))
    shades = means(sparse[::2], sparse[1::2])
    edges = _blocks(means(shades, moved(shades, 2).translate(_OPPOSITE)).translate(_DISTANCE), width // 2)
    lights = _blocks(shades, width // 2).shades
    busyness = [
        edge / (light + _GLOOM) if edge >= _LEAST_EDGE and light < _BRIGHTEST else 0
        for edge, light in zip(edges.shades, lights, strict=True)
    ]
    around = [down * edges.width + across for down in (-1, 0, 1) for across in (-1, 0, 1)]
    ranked = sorted(
        (
            (sorted(busyness[y * edges.width + x + step] for step in around)[1], complex(x, y))
            for y in range(1, edges.height - 1)
            for x in range(1, edges.width - 1)
            if busyness[y * edges.width + x]
        ),
        key=lambda pair: -pair[0],
    )
    places: list[complex] = []
    for score, place in ranked:
        if score and len(places) < most and all(abs(place - other) >= _APART for other in places):
            places.append(place)
    return [(place + 0.5 + 0.5j) * _BLOCK for place in places]


def _blocks(shades: bytes, width: int) -> Plane:
    """The means over blocks of 16 samples by 8, which are square in the picture."""
    return halved(halved(halved(Plane(width // 2, len(shades) // width, means(shades[::2], shades[1::2])))))
