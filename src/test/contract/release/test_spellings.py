"""Sends generated grids in every spelling. The grid that was spelled decides what is right, and not a release."""

import unittest

from release import grids
from release.builds import RELEASES, TODAY
from release.samples import chance_for
from release.spellings import DAMAGED, FOR_9X9, FOR_ANY_SIZE, FOR_SINGLE_FIGURES, with_symbols

# A fault that shows on one puzzle in twenty escapes 120 of them once in about 470 times.
CLASSIC_PUZZLES = 120


def puzzles(chance, size, count):
    return [grids.thinned(chance, grids.solved(chance, size), chance.uniform(0.25, 0.5)) for _ in range(count)]


def awkward_grids(chance, size):
    """Full grids, and grids with a line that could pass for labels or for a frame."""
    solved = grids.solved(chance, size)
    counts_across = grids.renumbered(solved, solved[0])
    counts_down = grids.renumbered(solved, [row[0] for row in solved])
    yield from [solved, counts_across, counts_down]
    yield [counts_across[0], *grids.thinned(chance, counts_across[1:], 0.4)]
    yield [[row[0], *grids.thinned(chance, [row[1:]], 0.4)[0]] for row in counts_down]
    puzzle = grids.thinned(chance, solved, 0.5)
    for empty in [0, size // 2, size - 1]:
        yield [[0] * size if place == empty else row for place, row in enumerate(puzzle)]
        yield [[0 if place == empty else cell for place, cell in enumerate(row)] for row in puzzle]


def read_as_members(server, spelled, game):
    """The grid that the server reads from each spelling as the member `grid`, or None where it refuses."""
    items = [{"grid": each, "includeGrid": True, **game} for each in spelled]
    return [result.get("grid") for result in server.post("/v1/validate/batch", items)["results"]]


def read_as_bodies(server, spelled, _game):
    """The same for each spelling as a whole body, where the server must also tell text from JSON."""
    return [server.post("/v1/read", each).get("puzzle") for each in spelled]


class SpellingsTest(unittest.TestCase):
    def assert_read(self, spellings, known, game, read=read_as_members):
        """No grid is misread. One is refused only if no release read it right, since a text may be ambiguous."""
        for name, spell in spellings.items():
            with self.subTest(name, **game):
                spelled = [spell(grid) for grid in known]
                readings = read(TODAY.server, spelled, game)
                for grid, text, reading in zip(known, spelled, readings, strict=True):
                    if reading is not None:
                        self.assertEqual(grid, reading, f"This is misread:\n{text}")
                        continue
                    readers = [release.name for release in RELEASES if read(release.server, [text], game) == [grid]]
                    self.assertEqual([], readers, f"These releases read what is refused today:\n{text}")
                self.assertLess(readings.count(None), len(known) / 2, f"Most are refused, such as:\n{spelled[0]}")

    def test_classic_grids(self):
        chance = chance_for("classic spellings")
        known = [*puzzles(chance, 9, CLASSIC_PUZZLES), *awkward_grids(chance, 9), *awkward_grids(chance, 9)]
        for read in [read_as_members, read_as_bodies]:
            self.assert_read(FOR_9X9, known, {}, read)

    def test_other_sizes(self):
        chance = chance_for("sizes spellings")
        for size in [4, 6, 12, 16]:
            known = [*puzzles(chance, size, 30), *awkward_grids(chance, size)]
            spellings = FOR_ANY_SIZE | (FOR_SINGLE_FIGURES if size <= 9 else {})
            self.assert_read(spellings, known, {"rules": {"size": size}})

    def test_symbols(self):
        chance = chance_for("symbols spellings")
        for symbols in ["123456789ABCDEFG", "0123456789ABCDEF", "ABCDEFGHIJKLMNOP", "012345678", "WORD"]:
            size = len(symbols)
            known = [*puzzles(chance, size, 30), *awkward_grids(chance, size)]
            self.assert_read(with_symbols(symbols), known, {"rules": {"size": size}, "symbols": symbols})

    def test_no_grid_is_invented(self):
        known = puzzles(chance_for("damaged spellings"), 9, CLASSIC_PUZZLES)
        for name, spell in DAMAGED.items():
            with self.subTest(name):
                spelled = [spell(grid) for grid in known]
                for text, reading in zip(spelled, read_as_members(TODAY.server, spelled, {}), strict=True):
                    self.assertIsNone(reading, f"This must be refused:\n{text}")
