"""The fast pixel work under the reader of boards, against plain versions."""

import math
import random

import pytest

from clutch.budget import finished
from clutch.reading.image.layout.blobs import find_blobs
from clutch.reading.image.layout.masks import TOP_BIT, Between, Flat
from clutch.reading.image.layout.tilt import straightened
from clutch.reading.image.picture import Box, Picture


def grey_picture(width, height, level):
    light = bytes(level(x, y) for y in range(height) for x in range(width))
    return Picture(width, height, bytes(value for value in light for _ in "rgba"), light)


@pytest.mark.parametrize("mask", [Flat(9, 1), Flat(20, 2)])
def test_flat_pixels_are_those_like_their_neighbours(mask):
    rng = random.Random(1)
    picture = grey_picture(40, 30, lambda *_: rng.choice([0, 4, 4, 4, 4, 15, 128, 250, 255]))
    levels = [[value * 7 // 16 for value in picture.line(y)] for y in range(30)]
    for y, line in enumerate(mask.lines(picture)):
        for x in range(40 - mask.reach):
            others = levels[y][x + mask.reach], levels[y + mask.reach][x]
            is_flat = all(abs(levels[y][x] - other) <= round(mask.step * 7 / 16) for other in others)
            assert line.to_bytes(40, "little")[x] == TOP_BIT * is_flat


def flooded(pixels):
    areas = []
    while pixels:
        areas.append([pixels.pop()])
        for x, y in areas[-1]:
            found = pixels & {(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)}
            pixels -= found
            areas[-1] += found
    return areas


@pytest.mark.parametrize("seed", range(3))
def test_blobs_are_the_areas_that_a_flood_fills(seed):
    rng = random.Random(seed)
    blocks = {(x, y) for x in range(30) for y in range(30) if rng.random() < 0.5}
    picture = grey_picture(90, 90, lambda x, y: 255 * ((x // 3, y // 3) in blocks))
    expected = set()
    for area in flooded(set(blocks)):
        across, down = zip(*area, strict=True)
        width, height = max(across) + 1 - min(across), max(down) + 1 - min(down)
        if width >= 4 and width / 3.2 <= height <= width * 1.7 and len(area) >= 0.3 * width * height:
            expected.add(Box(3 * min(across), 3 * min(down), 3 * width, 3 * height))
    assert set(finished(find_blobs(picture, Between(128, 255)))) == expected != set()


@pytest.mark.parametrize("degrees", [-6, 3])
def test_straightening_sets_a_tilted_square_upright(degrees):
    tilt = math.radians(degrees)

    def level(x, y):
        across = (x - 50) * math.cos(tilt) + (y - 50) * math.sin(tilt)
        down = (y - 50) * math.cos(tilt) - (x - 50) * math.sin(tilt)
        return 255 * (max(abs(across), abs(down)) < 35)

    straight = finished(straightened(grey_picture(100, 100, level), tilt))
    [square] = finished(find_blobs(straight, Between(128, 255)))
    assert square[2:] == pytest.approx((70, 70), abs=2)
    assert straight.colour(square.x(0.05), square.y(0.05)) == (255, 255, 255)
