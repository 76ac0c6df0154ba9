"""Large batches of easy puzzles, which a release settled, must not come back `unknown`."""

import unittest

from release import grids
from release.builds import RELEASES, TODAY
from release.samples import chance_for

# A search gives up by the clock, so on a busy machine any build may. Today's gets this many tries, and fails only if
# at every one a release, asked straight afterwards, settles more of the same batch.
TRIES = 3


def easy_puzzles(chance, solution, regions, count):
    """Pairs of a puzzle and its solution, which is the given one with its digits shuffled."""
    for _ in range(count):
        key = grids.renumbered(solution, grids.shuffled(chance, solution[0]))
        yield grids.easy_puzzle(chance, key, regions), key


def with_boxes(chance, size, count):
    pairs = easy_puzzles(chance, grids.solved(chance, size), grids.box_labels(size), count)
    return [{"puzzle": puzzle, "rules": {"size": size}} for puzzle, _ in pairs]


def with_a_cage_each(chance, size, count):
    for puzzle, key in easy_puzzles(chance, grids.solved(chance, size), grids.box_labels(size), count):
        row, col = chance.randrange(size), chance.randrange(size - 1)
        cage = {"sum": key[row][col] + key[row][col + 1], "cells": [f"r{row + 1}c{col + 1}", f"r{row + 1}c{col + 2}"]}
        yield {"puzzle": puzzle, "rules": {"size": size, "cages": [cage]}}


def with_regions(chance, count):
    solution, regions = grids.pattern(3, 3), grids.box_labels(9)
    # r1c4 and r2c1 both hold 4, so their boxes can trade them.
    regions[0][3], regions[1][0] = regions[1][0], regions[0][3]
    rules = {"regions": ["".join(map(str, row)) for row in regions]}
    pairs = easy_puzzles(chance, solution, regions, count)
    return [{"puzzle": "".join(map(str, grids.flat(puzzle))), "rules": rules} for puzzle, _ in pairs]


def answers(build, items):
    return [result.get("solutions", result) for result in build.server.post("/v1/analyze/batch", items)["results"]]


class EasyBatchesTest(unittest.TestCase):
    def assert_settled(self, items):
        for _ in range(TRIES):
            today = answers(TODAY, items)
            self.assertEqual([], [answer for answer in today if answer not in ("unique", "unknown")][:1])
            settled = today.count("unique")
            if settled == len(items):
                return
            by_releases = {release.name: answers(release, items).count("unique") for release in RELEASES}
            if settled >= max(by_releases.values()):
                return
        self.fail(f"Of {len(items)} easy puzzles, today's build settles {settled}, and the releases {by_releases}")

    def test_6x6(self):
        self.assert_settled(with_boxes(chance_for("6x6"), 6, 10_000))

    def test_9x9(self):
        self.assert_settled(with_boxes(chance_for("9x9"), 9, 8000))

    def test_9x9_with_regions(self):
        self.assert_settled(with_regions(chance_for("regions"), 8000))

    def test_16x16(self):
        self.assert_settled(with_boxes(chance_for("16x16"), 16, 3000))

    def test_16x16_each_with_its_own_cage(self):
        self.assert_settled(list(with_a_cage_each(chance_for("cages"), 16, 2000)))

    def test_25x25(self):
        self.assert_settled(with_boxes(chance_for("25x25"), 25, 1000))
