"""Requests that a program written against 1.0 may send. Nothing here depends on the search's time limit."""

import json
from pathlib import Path

from release import grids
from release.grids import BOXES, chunks, pattern
from release.samples import FOUR, chance_for, numbers, put, samples
from release.spellings import picture

# The killer in events/ has this solution.
KILLER = "132546987465879321798213654921435876354768219687192543576981432243657198819324765"

# Which two solutions are found first is no promise, so `ambiguousCells` may differ for these.
MANY_SOLUTIONS = [
    "." * 81,
    {"puzzle": "1... .... .... ....", "rules": FOUR},
    *(each.loose for each in samples("loose")),
]


def games():
    """Pairs of a solved grid and the other members of its request."""
    chance = chance_for("games")
    for size in BOXES:
        yield grids.solved(chance, size), {"rules": {"size": size}}
    yield pattern(3, 2), {"rules": {"size": 6, "box": {"rows": 3, "cols": 2}}}
    small = [numbers(row) for row in ["1234", "3412", "4321", "2143"]]
    yield small, {"rules": {**FOUR, "diagonals": True}}
    yield small, {"rules": {**FOUR, "diagonals": False, "box": None, "cages": None}}
    yield small, {"rules": {**FOUR, "extraRegions": [["r2c2", "R2C3", "r3c2", {"row": 2, "col": 2}], ["r1c1", "r4c4"]]}}
    yield small, {"rules": {**FOUR, "cages": [{"sum": 4, "cells": ["r1c1", "r2c1"]}, {"cells": ["r1c2", "r2c3"]}]}}
    jigsaw = [numbers(row) for row in ["1234", "4312", "2143", "3421"]]
    yield jigsaw, {"rules": {**FOUR, "regions": ["aaab", "abbb", "cccd", "cddd"]}}
    yield jigsaw, {"rules": {**FOUR, "regions": [[7, 7, 7, 1], [7, 1, 1, 1], [3, 3, 3, 0], [3, 0, 0, 0]]}}
    killer = json.loads(json.loads(Path("events/killer.json").read_text())["body"])
    yield chunks(numbers(KILLER), 9), {"rules": killer["rules"]}


def played():
    """Every game solved, with gaps, and with slips."""
    chance = chance_for("slips")
    for solved, game in games():
        size = len(solved)
        yield "/v1/validate", {"grid": solved, **game}
        puzzle = [[0 if row == col else solved[row][col] for col in range(size)] for row in range(size)]
        yield "/v1/analyze", {"puzzle": puzzle, "includeSolution": True, **game}
        for slips in [0, 1, 2, 3, 4, 5] * 3:
            grid = [row[:] for row in solved]
            for _ in range(slips * 2):
                grid[chance.randrange(size)][chance.randrange(size)] = chance.randrange(-2, size + 2)
            yield "/v1/validate", {"grid": grid, "includeGrid": True, **game}
            yield "/v1/validate", {"grid": grid, "puzzle": puzzle, "findMistakes": True, **game}


def spelled():
    """One spelling of each shape, for its whole answer. test_spellings.py has the rest."""
    for grid in [grid for each in samples("spelled", 8) for grid in [each.answer, each.puzzle, each.mistaken]]:
        rows = chunks(numbers(grid), 9)
        for spelling in [grid, picture(rows), "[Puzzle]\n" + picture(rows), rows, numbers(grid), chunks(grid, 9)]:
            yield "/v1/validate", spelling
            yield "/v1/validate", {"grid": spelling, "includeGrid": True}
            yield "/v1/analyze", spelling
    for symbols in ["WORD", "0123", ["w", "o", "r", "d"], [0, 1, 2, 3], "🍎🍐🍊🍋"]:
        for grid in [grid for each in samples("symbols", 8, size=4) for grid in [each.answer, each.mistaken]]:
            written = grid.translate({ord("1") + place: str(symbol) for place, symbol in enumerate(symbols)})
            yield "/v1/validate", {"grid": written, "rules": FOUR, "symbols": symbols, "includeGrid": True}
    yield "/v1/validate", {"GRID": "1234 3412 4321 2143", "Rules": {"SIZE": 4}, "includegrid": True, "symbols": None}


def searched():
    for each in samples("searched"):
        for grid in [each.answer, each.stranger, each.played, each.mistaken, put(each.answer, 0, ".")]:
            yield "/v1/validate", {"grid": grid, "puzzle": each.puzzle}
            yield "/v1/validate", {"grid": grid, "puzzle": each.puzzle, "findMistakes": True}
            yield "/v1/analyze", {"puzzle": grid, "includeSolution": True}
        mixed = each.answer[:40] + each.twin[40:].replace("1", ".")
        yield "/v1/validate", {"grid": mixed, "puzzle": each.loose, "findMistakes": True}
        yield "/v1/validate", {"grid": each.mistaken, "puzzle": each.mistaken, "findMistakes": True}


def batched():
    [each], [small] = samples("batched", 1), samples("batched", 1, size=4)
    puzzle, answer = each.puzzle, each.answer
    for path, member in [("/v1/validate/batch", "grid"), ("/v1/analyze/batch", "puzzle")]:
        items = [answer, chunks(numbers(puzzle), 9), {member: small.answer, "rules": FOUR}, "123", 7, None, {}]
        yield from ((path, body) for body in [items, {"items": items}, [], {"items": []}, {}, {"items": 7}])
        yield path, f"# a bank\n{puzzle}\n\n{answer}\n{puzzle[:80]}\n{each.mistaken}\n"
        yield path, "\n\n".join("\n".join([title, *chunks(puzzle, 9)]) for title in ["Grid 01", "Grid 02"])
        yield path, [0] * 10_001


def refused():
    [each] = samples("refused", 1)
    solved = each.answer
    rows = chunks(numbers(solved), 9)
    for body in ["", b"\xff\xfe1", '{"grid": ', '{"grid": 1} x', '{"grid":' + "[" * 20, "1" * (2**21 + 1)]:
        yield "/v1/validate", body
    for body in [
        {},
        {"gird": solved},
        f'{{"grid": "{solved}", "grid": "{solved}"}}',
        solved[:80],
        solved + "\n" + each.stranger,
    ]:
        yield "/v1/validate", body
    for grid in [None, 7, rows[:8], [*rows[:8], rows[8][:8]], numbers(solved)[:80]]:
        yield "/v1/validate", {"grid": grid}
    for cell in [1.5, True, "q", {}, 2**40]:
        yield "/v1/validate", {"grid": [*rows[:8], [*rows[8][:8], cell]]}
    for more in [{"puzzle": None}, {"rules": None}, {"findMistakes": True}, {"includeGrid": "yes"}, {"symbols": "AB"}]:
        yield "/v1/validate", {"grid": solved, **more}
    for rules in [
        {"size": 3},
        {"size": 26},
        {"size": 7},
        {"size": "nine"},
        {"colour": "red"},
        {"box": {"rows": 2, "cols": 4}},
        {"regions": ["aaaaaaaaa"] * 9},
        {"extraRegions": [["r1c1"]]},
        {"extraRegions": [["r1c1", "r10c1"]]},
        {"cages": [{"sum": 3}]},
        {"cages": [{"sum": 3, "cells": ["r1c1", "r1c1"]}]},
        {"cages": [{"cells": ["r1c1"]}, {"cells": ["r1c1", "r1c2"]}]},
    ]:
        yield "/v1/validate", {"grid": solved, "rules": rules}
    yield "/v1/analyze", {"grid": each.puzzle}
    yield from ((path, solved) for path in ["/", "/v1/nothing", "/v1/validate/"])


POSTS = [*played(), *spelled(), *searched(), *batched(), *refused()]
GETS = ["/", "/playground.js", "/playground.css", "/v1/sudoku-validator.js", "/v1/openapi.yaml", "/v1/validate", "/x"]
