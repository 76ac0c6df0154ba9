"""The generated grids that the requests are made of. A fixed grid would miss a fault that shows on one in twenty."""

import os
import random
from dataclasses import dataclass

from release import grids
from release.spellings import line

SEED = os.environ.get("SEED", "1")

# The rules of a 4×4.
FOUR = {"size": 4}


def chance_for(purpose):
    """Each purpose has random numbers of its own, so that a new one changes no other's grids."""
    return random.Random(f"{SEED} {purpose}")


def put(grid, place, mark):
    return grid[:place] + mark + grid[place + 1 :]


def numbers(grid):
    return [0 if mark == "." else int(mark) for mark in grid]


@dataclass
class Sample:
    """A puzzle and some grids that go with it, each as one line with dots."""

    puzzle: str
    """It has one solution."""
    answer: str
    stranger: str
    """A solved grid that does not solve the puzzle."""
    played: str
    """The puzzle with one right digit added."""
    mistaken: str
    """The puzzle with one wrong digit added."""
    loose: str
    """The puzzle without its 1s and 2s, so that it has several solutions."""
    twin: str
    """The answer with its 1s and 2s swapped, which solves the loose puzzle too."""


def sample(chance, size):
    key = grids.solved(chance, size)
    puzzle, answer = line(grids.easy_puzzle(chance, key, grids.box_labels(size))), line(key)
    gap = chance.choice([place for place, mark in enumerate(puzzle) if mark == "."])
    wrong = chance.choice([str(digit) for digit in range(1, size + 1) if str(digit) != answer[gap]])
    while (stranger := line(grids.solved(chance, size))) == answer:
        pass
    return Sample(
        puzzle=puzzle,
        answer=answer,
        stranger=stranger,
        played=put(puzzle, gap, answer[gap]),
        mistaken=put(puzzle, gap, wrong),
        loose=puzzle.replace("1", ".").replace("2", "."),
        twin=answer.translate(str.maketrans("12", "21")),
    )


def samples(purpose, count=60, size=9):
    """A fault that shows on one grid in twenty escapes 60 of them about once in 20 times."""
    chance = chance_for(purpose)
    return [sample(chance, size) for _ in range(count)]
