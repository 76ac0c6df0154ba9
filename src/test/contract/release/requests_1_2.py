"""Requests that 1.2 added: nine clues, the setter's solution, advice, drawings and Sudoku Maker's links."""

from release import links
from release.requests_1_1 import PAIR, THREE, TOP_ROW, variants, with_links
from release.samples import numbers, put, samples

CLUES = [
    *((kind, "r1c1 r1c2 r2c3", {}) for kind in ["modular", "nabner", "zipper", "doubleArrow", "lockout"]),
    *((kind, "r2c1 r3c4", {}) for kind in ["rowIndexer", "columnIndexer"]),
    ("modular", "r1c1 r1c2 r2c3", {"value": 2}),
    ("skyscraper", TOP_ROW, {"value": 2}),
    ("numberedRoom", TOP_ROW, {"value": 3}),
]

FPUZZLES_RULES = [
    *({kind: [{"lines": [THREE]}]} for kind in ["modularline", "nabner", "zipperline", "doublearrow", "lockout"]),
    *({kind: [{"cell": "R0C1", "value": "2"}]} for kind in ["skyscraper", "numberedroom"]),
    *({kind: [{"cells": PAIR}]} for kind in ["rowindexer", "columnindexer", "boxindexer"]),
    {"renban": [{"lines": [THREE]}], "line": [{"lines": [THREE], "outlineC": "#F067F0", "fromConstraint": "Renban"}]},
    {"circle": [{"cells": PAIR, "value": "A"}], "text": [{"cells": ["R0C1"], "value": "7"}], "cage": [{"cells": PAIR}]},
    {"cage": [{"value": "title: Monday"}], "fogofwar": ["R1C1"]},
]

# Sudoku Maker's constraints, by their numeric type, on a 4×4.
MAKER_RULES = [
    *({"type": kind} for kind in [10, 11, 12, 13, 14, 15, 16, 1000]),
    *({"type": kind, "cells": [0, 6]} for kind in [100, 101, 102, 103, 305, 600, 601, 4000]),
    *({"type": kind, "clues": [{"edge": 1, "value": value}]} for kind, value in [(200, 1), (201, 2), (202, 5)]),
    *(
        {"type": kind, "lines": [[0, 1, 6]], "style": {"color": "#00ff00"}}
        for kind in [400, 401, 402, 403, 404, 407, 409]
    ),
    *({"type": kind, "clues": [{"outerCell": 1, "value": 3}]} for kind in [501, 502, 503, 504]),
    {"type": 13, "disabled": True},
    {"type": 300, "thermometers": [[0, 1, 6]]},
    {"type": 301, "cages": [{"cells": [0, 1], "value": 5}]},
    {"type": 302, "groups": [[0, 6]]},
    {"type": 303, "clues": [{"corner": 6, "digits": [1, 2]}]},
    {"type": 408, "bulbsWithArrows": [{"bulbCells": [0], "arrows": [[0, 1, 6]]}]},
    {"type": 500, "clues": [{"outerCell": 2, "diagonal": -1, "value": 5}]},
    {"type": 2000, "lines": [[{"x": 0.5, "y": 0.5}, {"x": 2, "y": 1}]]},
    {"type": 2002, "params": [{"type": "text", "text": "A"}], "symbols": [[1, 1]]},
]


def linked():
    yield from with_links(FPUZZLES_RULES)
    for constraint in MAKER_RULES:
        for each in samples(f"{constraint}", 4, size=4):
            link = links.maker(each.puzzle, each.played, [constraint], name="Monday", author="A & B")
            yield from ((path, link) for path in ["/v1/read", "/v1/validate", "/v1/analyze"])
            yield "/v1/validate", {"grid": each.answer, "puzzle": link}


def keyed():
    """A key beside a puzzle whose rules are all checked, and one that a player has found."""
    for each in samples("keys"):
        stored = links.maker(each.loose, each.answer)
        yield "/v1/read", stored
        for grid in [each.answer, each.twin]:
            yield "/v1/validate", {"grid": grid, "puzzle": each.loose, "solution": each.answer}
            yield "/v1/validate", {"grid": grid, "puzzle": stored}
        written = links.fpuzzles(each.loose, ruleset="The corners are odd.", solution=numbers(each.answer))
        yield "/v1/validate", {"grid": each.answer, "puzzle": written}
        yield "/v1/analyze", {"puzzle": each.puzzle, "solution": each.stranger}
        yield "/v1/analyze/batch", f"Monday\n{each.puzzle}\n{each.answer}\n{each.puzzle},5.3E+80\n"


def advised():
    for each in samples("advice"):
        yield from (("/v1/analyze", {"puzzle": puzzle, "advise": True}) for puzzle in [each.puzzle, each.mistaken])
        yield "/v1/analyze/batch", {"advise": True, "items": [each.played, put(each.answer, 0, ".")]}


POSTS = [*variants(CLUES), *linked(), *keyed(), *advised()]
MANY_SOLUTIONS = [{"puzzle": each.loose, "solution": each.answer, "advise": True} for each in samples("loose advice")]
GETS = []
