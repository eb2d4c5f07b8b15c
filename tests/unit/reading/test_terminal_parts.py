"""The terminal reader's bulk arithmetic, each part against a plain version."""

import cmath
import math
import random
import struct
import zlib
from itertools import combinations, pairwise

import pytest

from clutch.letters import A_TO_Z
from clutch.lexicon.terminal_words import terminal_weights
from clutch.reading.image.terminal import network, spelling
from clutch.reading.image.terminal.cell_size import cells_at
from clutch.reading.image.terminal.cells import ScreenCell, window
from clutch.reading.image.terminal.greyscale import Greyscale, doubled, halved, means, resized_for_cells
from clutch.reading.image.terminal.log import likeliest_counts
from clutch.reading.image.terminal.spelling import Speller
from clutch.reading.image.terminal.words import _best_apart
from tools.terminal.faces import FOLDER


def noise(width, height):
    return Greyscale(width, height, random.Random(0).randbytes(width * height))


def test_means_are_taken_byte_by_byte():
    first, second = random.Random(1).randbytes(2000), random.Random(2).randbytes(2000)
    assert list(means(first, second)) == [(a + b) // 2 for a, b in zip(first, second, strict=True)]


def test_halving_takes_the_mean_of_four_and_doubling_keeps_every_pixel():
    image = noise(9, 7)
    rows, small = image.rows(), halved(image)
    assert small[:2] == (4, 3)
    for y, row in enumerate(small.rows()):
        for x, shade in enumerate(row):
            assert 0 <= sum(sum(each[2 * x : 2 * x + 2]) for each in rows[2 * y : 2 * y + 2]) / 4 - shade <= 1
    assert [row[::2] for row in doubled(image).rows(0, 2)] == rows


@pytest.mark.parametrize("cell_width", [6, 12, 25, 35, 70])
def test_a_resized_plane_says_where_a_point_went(cell_width):
    spot = bytes(255 * (40 <= x < 56 and 40 <= y < 56) for y in range(96) for x in range(96))
    image, scale, shift = resized_for_cells(Greyscale(96, 96, spot), cell_width)
    middle = sum((at % image.width + 0.5) * shade for at, shade in enumerate(image.shades)) / sum(
        image.shades
    )
    assert middle == pytest.approx(48 * scale + shift, abs=0.05)


@pytest.mark.parametrize("centre", [50.3 + 40.7j, 3 + 40j, 99 + 79j, -50 - 50j])
def test_a_window_samples_a_slanted_cell_and_repeats_the_edge(centre):
    image, cell = noise(100, 80), ScreenCell(centre, 12.1 + 1.3j, -2.2 + 23.5j)

    def sample(column, row):
        right = network.WINDOW_WIDTH * ((column + 0.5) / network.ACROSS - 0.5)
        point = cell.moved(right, network.WINDOW_HEIGHT * ((row + 0.5) / network.DOWN - 0.5)).centre
        return image.rows()[min(max(int(point.imag), 0), 79)][min(max(int(point.real), 0), 99)]

    plain = [sample(column, row) for row in range(network.DOWN) for column in range(network.ACROSS)]
    # A sample on the line between two pixels may fall either way.
    assert sum(a != b for a, b in zip(window(image, cell), plain, strict=True)) <= 2


def test_the_network_agrees_with_plain_arithmetic():
    data, at = zlib.decompress((FOLDER / network.WEIGHTS_FILE).read_bytes()), 0
    levels = values = bytes(random.Random(3).choices(range(network.LEVELS), k=network.SIZES[0]))
    for inputs, size in pairwise(network.SIZES):
        form = f"<f{size}i{inputs * size}b"
        unit, *numbers = struct.unpack_from(form, data, at)
        at += struct.calcsize(form)
        sums = [
            unit * sum(a * b for a, b in zip((1, *values), numbers[to::size], strict=True))
            for to in range(size)
        ]
        values = [network.HIDDEN_UNIT * max(0, each) for each in sums]
    odds, right, below = network.outputs(levels)
    whole = math.log(sum(map(math.exp, sums[:-2])))
    assert odds == pytest.approx([each - whole for each in sums[:-2]], abs=0.2)
    assert [right, below] == pytest.approx([network.OFFSET_UNIT * each for each in sums[-2:]], abs=0.01)


@pytest.mark.parametrize(("width", "height", "degrees"), [(6, 11, 0), (11, 23, 9), (24, 40, -20)])
def test_the_spectrum_gives_a_grid_of_spots_its_size_slant_and_place(width, height, degrees):
    turn, centre = cmath.rect(1, math.radians(degrees)), 131 + 127j

    def shade(point):
        local = (point - centre) / turn
        return round(
            50
            * (1 + math.cos(math.tau * local.real / width))
            * (1 + math.cos(math.tau * local.imag / height))
        )

    image = Greyscale(
        256, 256, bytes(shade(complex(x + 0.5, y + 0.5)) for y in range(256) for x in range(256))
    )
    _, cell = max(cells_at(image, centre), key=lambda pair: pair[0])
    assert cell.across == pytest.approx(width * turn, rel=0.04)
    assert cell.down == pytest.approx(1j * height * turn, rel=0.04)
    assert abs(cell.centre - centre) < 0.1 * width


def test_the_best_starts_are_those_of_a_search_through_all():
    rng = random.Random(4)
    for _ in range(50):
        gains = {start: rng.uniform(-2, 5) for start in rng.sample(range(20), 9)}
        apart = [
            starts
            for count in range(5)
            for starts in combinations(sorted(gains), count)
            if all(later - earlier > 4 for earlier, later in pairwise(starts))
        ]
        assert _best_apart(gains, 4)[1] == max(apart, key=lambda starts: sum(map(gains.get, starts)))


def odds_of(word, **doubts):
    """Clear letters, but that each doubt's letter has a rival this far behind."""
    rivals = {name[0]: (name[1], lead) for name, lead in doubts.items()}
    return [
        [
            0 if each == letter else -rivals[letter][1] if each == rivals.get(letter, "?")[0] else -14
            for each in A_TO_Z
        ]
        for letter in word
    ]


def test_the_whole_dictionary_is_scored_as_each_word_alone_would_be():
    rng, weights = random.Random(5), terminal_weights(14)
    for _ in range(5):
        cells = [rng.sample([-cost / 8 for cost in range(26)], 26) for _ in range(14)]
        plain = max(
            sum(cell[A_TO_Z.index(letter)] for cell, letter in zip(cells, word, strict=True))
            + spelling._RARITY * math.log(weight)
            for word, weight in weights.items()
        )
        assert Speller(14)._cheapest(cells)[0][1] == pytest.approx(-plain, abs=0.07)


@pytest.mark.parametrize(
    ("cells", "word", "sure"),
    [
        (odds_of("hovse", vu=1), "house", True),
        (odds_of("hovse"), "hovse", True),
        (odds_of("house", hm=1), "house", False),
        (odds_of("qzxjk", qo=1), "qzxjk", False),
    ],
)
def test_the_dictionary_settles_a_doubtful_letter_and_never_a_clear_one(cells, word, sure):
    spelled = Speller(5).spelled(cells)
    assert (spelled.word, spelled.sure) == (word, sure)


@pytest.mark.parametrize(("lead", "chosen"), [(1, (3, True)), (4, (3, False)), (12, (2, True))])
def test_a_doubtful_number_gives_way_to_one_that_some_word_has(lead, chosen):
    counts = {0: -20, 1: -20, 2: 0, 3: -lead, 4: -20}
    assert likeliest_counts([("bark", counts)], ["bark", "dark", "mice"]) == [chosen]
