"""Makes links as the editors do, with the real lz-string."""

import atexit
import json
import subprocess
from pathlib import Path
from urllib.parse import quote

from release import grids
from release.samples import numbers

PACKER = subprocess.Popen(
    ["node", Path(__file__).with_name("pack.js")], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
)


atexit.register(PACKER.communicate)


def packed(document):
    print(json.dumps(document, separators=(",", ":")), file=PACKER.stdin, flush=True)
    return PACKER.stdout.readline().strip()


def cells(puzzle, entered):
    """The cells of either format, from two lines: the givens, and all the digits."""
    return [
        {"value": given, "given": True} if given else {"value": digit} if digit else {}
        for given, digit in zip(numbers(puzzle), numbers(entered or puzzle), strict=True)
    ]


def size_of(puzzle):
    return round(len(puzzle) ** 0.5)


def fpuzzles_data(puzzle, entered=None, **members):
    size = size_of(puzzle)
    return packed({"size": size, "grid": grids.chunks(cells(puzzle, entered), size), **members})


def fpuzzles(puzzle, entered=None, **members):
    return "https://f-puzzles.com/?load=" + fpuzzles_data(puzzle, entered, **members)


def maker(puzzle, entered=None, constraints=(), **members):
    size = size_of(puzzle)
    boxes = {"type": 1, "regions": grids.flat(grids.box_labels(size))}
    board = {"size": size, "cells": cells(puzzle, entered), "constraints": [boxes, *constraints], **members}
    data = packed({"formatVersion": "1.5.0", "puzzle": board})
    return "https://sudokumaker.app/?puzzle=" + quote(data.rstrip("=").replace("/", "-"))
