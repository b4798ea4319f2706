"""A crayon drawing, as the ink that an artist's device would send."""

import math
from itertools import pairwise
from random import Random

from pencilbox._ink.wire import Fill, Lift, PenDown, Point, Points, encode

BLACK, RED, ORANGE, YELLOW = 0x26232B, 0xE5352B, 0xFF8A1E, 0xFFD521
BLUE, SKY, PINK, BROWN = 0x1F62D6, 0x7FD0F7, 0xFF8FC0, 0x8A5429
STEP = 130
SHAKE = 11


def _shaky(corners, random):
    places = []
    for start, end in pairwise(corners):
        steps = math.ceil(math.dist(start, end) / STEP)
        for step in range(steps):
            x, y = (a + (b - a) * step / steps for a, b in zip(start, end, strict=True))
            places.append((x + random.uniform(-SHAKE, SHAKE), y + random.uniform(-SHAKE, SHAKE)))
    return [(round(x), round(y)) for x, y in (*places, corners[-1])]


def _around(x, y, radius, angle):
    return x + radius * math.cos(angle), y + radius * math.sin(angle)


def _circle(x, y, radius):
    return [_around(x, y, radius, step * math.tau / 16) for step in range(17)]


def _waves(left, right, y):
    return [(x, y + 55 * math.sin(x / 85)) for x in range(left, right + 1, 50)]


def ink():
    random, operations = Random(1), []

    def draw(colour, corners, fill=None, beyond=()):
        line = _shaky(corners, random)
        points = tuple(Point(x, y, delay=16) for x, y in line)
        operations.extend([PenDown(colour, 48), Points(points), Lift()])
        if fill:
            operations.append(Fill(fill, ((*line, *beyond),)))

    draw(
        BLACK,
        [(1260, 2420), (850, 1900), (3050, 1870), (2660, 2390)],
        RED,
        beyond=[(2600, 2500), (1300, 2500)],
    )
    draw(BLUE, _waves(0, 4000, 2390), SKY, beyond=[(4000, 3000), (0, 3000)])
    draw(BLACK, [(2050, 560), (2550, 1080), (2900, 1700), (2050, 1720), (2050, 560)], YELLOW)
    draw(BLACK, [(1800, 760), (1800, 1720), (1080, 1730), (1800, 760)], PINK)
    draw(BLACK, [(1930, 200), (2380, 330), (1930, 460)], ORANGE)
    draw(BROWN, [(1930, 190), (1925, 1870)])
    for x in (1500, 1950, 2400):
        draw(BLACK, _circle(x, 2110, 90), 0xFFFFFF)
    draw(ORANGE, _circle(560, 560, 230), YELLOW)
    for ray in range(9):
        draw(ORANGE, [_around(560, 560, reach, ray * math.tau / 9) for reach in (330, 460)])
    for x, y in ((3150, 600), (3560, 950)):
        wing = [(220, 0), (150, -60), (60, -30)]
        left = [(x - dx, y + dy) for dx, dy in wing]
        draw(BLACK, [*left, (x, y + 50), *((x + dx, y + dy) for dx, dy in reversed(wing))])
    for left, y in ((350, 2720), (1700, 2790), (3000, 2700)):
        draw(BLUE, _waves(left, left + 600, y))
    return encode(operations)
