"""Model-written drawings and letters, none of which the networks learned from."""

import numpy as np


def line(*coordinates):
    return [list(coordinates[::2]), list(coordinates[1::2])]


def ring(x, y, radius):
    angles = np.linspace(0, 2 * np.pi, 20)
    return [(x - radius * np.sin(angles)).tolist(), (y - radius * np.cos(angles)).tolist()]


def moved(strokes, scale=1, x=0, y=0):
    return [[[a * scale + x for a in xs], [b * scale + y for b in ys]] for xs, ys in strokes]


_RAYS = [(np.cos(angle), np.sin(angle)) for angle in np.arange(9) * 0.7]

DRAWINGS = {
    "house": [
        line(10, 45, 11, 100, 90, 98, 88, 44),
        line(3, 46, 50, 0, 97, 45, 3, 46),
        line(40, 99, 41, 70, 58, 69, 59, 98),
    ],
    "sun": [
        ring(50, 50, 23),
        *(line(50 + 29 * x, 50 + 29 * y, 50 + 50 * x, 50 + 50 * y) for x, y in _RAYS),
    ],
    "star": [line(20, 100, 50, 0, 82, 98, 0, 38, 100, 36, 20, 100)],
    "envelope": [line(0, 0, 1, 62, 100, 60, 99, 1, 0, 0), line(0, 0, 50, 35, 99, 1)],
    "ladder": [
        line(0, 0, 2, 100),
        line(32, 1, 35, 100),
        *(line(1, y, 33, y + 1) for y in range(12, 95, 18)),
    ],
    "snowman": [ring(30, 76, 24), ring(30, 36, 16), ring(30, 10, 10)],
}

_CHARACTERS = {
    "A": [line(0, 10, 4, 0, 8, 10), line(2, 6, 6, 6)],
    "C": [line(7, 1, 4, 0, 1, 2, 0, 5, 1, 8, 4, 10, 7, 9)],
    "E": [line(0, 0, 0, 10), line(0, 0, 6, 0), line(0, 5, 5, 5), line(0, 10, 6, 10)],
    "R": [line(0, 0, 0, 10), line(0, 0, 4, 0, 6, 2, 5, 4, 0, 5, 6, 10)],
    "T": [line(0, 0, 8, 0), line(4, 0, 4, 10)],
    "d": [line(6, 5, 3, 4, 0, 7, 1, 9, 3, 10, 6, 8), line(6, 0, 6, 10)],
    "g": [line(6, 5, 3, 4, 0, 7, 3, 10, 6, 8, 6, 4, 6, 13, 3, 15, 0, 13)],
    "o": [ring(3, 7, 3)],
    "2": [line(0, 2, 3, 0, 6, 2, 5, 5, 0, 10, 7, 10)],
    "4": [line(2, 0, 0, 6, 7, 6), line(5, 1, 5, 10)],
    "7": [line(0, 0, 7, 0, 2, 10)],
}


def written(text):
    return [
        stroke
        for place, character in enumerate(text)
        for stroke in moved(_CHARACTERS[character], x=10 * place)
    ]
