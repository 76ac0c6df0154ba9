"""Requests that 1.1 added: clues, links, /v1/read, answer keys, saved games and more in a batch."""

import json

from release import grids, links
from release.requests_1_0 import games
from release.samples import FOUR, chance_for, samples
from release.spellings import line, picture

TOP_ROW = "r1c1 r1c2 r1c3 r1c4 r1c5 r1c6"
CLUES = [
    *((kind, "r1c1 r1c2 r2c3", {}) for kind in ["thermometer", "slowThermometer", "arrow", "whisper", "renban"]),
    *((kind, "r2c2 r2c3 r2c4 r3c4", {}) for kind in ["palindrome", "between", "regionSum", "entropic", "clone"]),
    *((kind, "r3c3 r3c4", {}) for kind in ["difference", "ratio", "greater", "odd", "even", "minimum", "maximum"]),
    ("arrow", "r1c1 r1c2 r2c3 r3c4 r4c5", {"bulb": 2}),
    ("whisper", "r1c1 r1c2", {"value": 2}),
    ("xv", "r1c1 r2c1", {"value": 5}),
    ("littleKiller", "r1c5 r2c6", {"value": 7}),
    ("sandwich", TOP_ROW, {"value": 5}),
    ("xSum", TOP_ROW, {"value": 10}),
    ("quadruple", "r1c1 r1c2 r2c1 r2c2", {"digits": [1, 2]}),
    ("oneOf", "r6c6", {"digits": [1, 2, 3]}),
]
GRID_WIDE = ["disjointGroups", "antiKnight", "antiKing", "nonConsecutive", "nonDouble", "nonXV"]
OTHER_RULES = [*({flag: True} for flag in GRID_WIDE), {"diagonals": "falling"}, {"diagonals": "rising"}]

# The rules of f-puzzles, as it stores them.
PAIR, THREE = ["R1C1", "R1C2"], ["R1C1", "R1C2", "R2C3"]
FPUZZLES_RULES = [
    {},
    {"title": "Monday", "author": "A & B", "ruleset": "Digits differ."},
    *({flag: True} for flag in ["diagonal+", "diagonal-", "antiknight", "antiking", "disjointgroups"]),
    *({kind: [{"lines": [THREE]}]} for kind in ["thermometer", "palindrome", "betweenline", "renban", "whispers"]),
    *({kind: [{"cells": PAIR}]} for kind in ["difference", "ratio", "extraregion"]),
    *({kind: [{"cell": "R2C2"}]} for kind in ["odd", "even", "minimum", "maximum"]),
    {"nonconsecutive": True},
    {"killercage": [{"cells": PAIR, "value": "3"}]},
    {"arrow": [{"cells": ["R1C1"], "lines": [THREE]}]},
    {"xv": [{"cells": PAIR, "value": "V"}], "negative": ["xv"]},
    {"sandwichsum": [{"cell": "R0C1", "value": "5"}]},
    {"littlekillersum": [{"cell": "R0C2", "direction": "DR", "cells": ["R1C3", "R2C4"], "value": "5"}]},
    {"quadruple": [{"cells": [*PAIR, "R2C1", "R2C2"], "values": [1, 2]}]},
    {"clone": [{"cells": ["R1C1"], "cloneCells": ["R2C3"]}]},
    {"line": [{"lines": [THREE], "outlineC": "#FF0000", "width": 0.2}]},
    {"kettle": [{"cells": PAIR}]},
]


def variants(clues, other_rules=()):
    """Each clue and each other rule, on full and unfinished 6×6 grids."""
    chance = chance_for("variants")
    every_rules = [{"clues": [{"type": kind, "cells": cells.split(), **more}]} for kind, cells, more in clues]
    for rules in [*every_rules, *other_rules]:
        game = {"rules": {"size": 6, **rules}}
        full = [grids.solved(chance, 6) for _ in range(40)]
        yield "/v1/read", {"puzzle": full[0], **game}
        yield "/v1/validate/batch", {"items": full + [grids.thinned(chance, grid, 0.6) for grid in full], **game}
        easy = [grids.easy_puzzle(chance, grid, grids.box_labels(6)) for grid in full]
        yield "/v1/analyze/batch", {"items": easy, **game}


def with_links(every_rules):
    """Links to puzzles with each of these rules. Each has one solution at most, so a rule's text changes no verdict."""
    for rules in every_rules:
        for each in samples(f"{rules}", 4, size=4):
            link = links.fpuzzles(each.puzzle, each.played, **rules)
            yield from ((path, link) for path in ["/v1/read", "/v1/validate", "/v1/analyze"])
            yield "/v1/validate", {"grid": each.answer, "puzzle": link}


def addressed():
    for each in samples("addresses", 8):
        data = links.fpuzzles_data(each.puzzle, solution=list(each.answer))
        starts = [f"https://sudokupad.app/{path}" for path in ["fpuzzles", "fpuz", "?puzzleid=fpuzzles"]]
        sound = [start + data for start in [*starts, "https://f-puzzles.com/?load=", "fpuzzles", ""]]
        for link in [*sound, sound[0][:-40], "https://sudokupad.app/abcdef1234"]:
            yield from ((path, link) for path in ["/v1/read", "/v1/validate", "/v1/analyze"])
        yield "/v1/analyze/batch", "\n".join(sound)
        yield "/v1/analyze", {"puzzle": sound[0], "rules": FOUR}


def read():
    yield from (("/v1/read", {"puzzle": solved, **game}) for solved, game in games())
    yield "/v1/read", {"puzzle": "W... .... .... ...D", "rules": FOUR, "symbols": "WORD"}
    yield "/v1/read", {"grid": "." * 81}


def with_a_second_grid():
    for each in samples("second grids"):
        puzzle, answer = each.puzzle, each.answer
        sdk = "\n".join(["[Puzzle]", *grids.chunks(puzzle, 9), "[State]", *grids.chunks(each.played, 9)])
        marks = (given if given == digit else f"+{digit}" for given, digit in zip(puzzle, each.played, strict=True))
        hodoku = f":0000:x:{''.join(marks)}:::"
        for text in [sdk, hodoku]:
            yield from ((path, text) for path in ["/v1/read", "/v1/validate", "/v1/analyze"])
        for record in [f"{puzzle},{answer}", f"{answer} {puzzle}", f"{puzzle},{each.stranger}"]:
            yield from ((path, record) for path in ["/v1/read", "/v1/analyze"])
        for key in [answer, each.stranger, puzzle]:
            yield "/v1/analyze", {"puzzle": puzzle, "solution": key}


def banks():
    """Texts of 40 puzzles, in the layouts of real banks."""
    chance = chance_for("banks")
    keys = [grids.solved(chance, 9) for _ in range(40)]
    pairs = [(grids.easy_puzzle(chance, key, grids.box_labels(9)), key) for key in keys]
    for heading, record in [
        ("", lambda puzzle, key: line(puzzle, "0")),
        ("puzzle,solution\n", lambda puzzle, key: f"{line(puzzle, '0')},{line(key)}"),
        ("id\tsolution\tpuzzle\n", lambda puzzle, key: f"p{chance.randrange(999)}\t{line(key)}\t{line(puzzle)}"),
        ("", lambda puzzle, key: f"{chance.getrandbits(48):012x} {line(puzzle, '0')}  {chance.uniform(1, 9):.1f}"),
        ("", lambda puzzle, key: f"Grid {chance.randrange(99):02}\n{picture(puzzle)}"),
        ("", lambda puzzle, key: picture(puzzle) + "\n"),
        ("<opensudoku>\n", lambda puzzle, key: f'<game data="{line(puzzle, "0")}"/>'),
    ]:
        yield heading + "\n".join(record(*pair) for pair in pairs) + "\n"


def batched():
    [each], [small] = samples("batched", 1), samples("batched", 1, size=4)
    for path, member in [("/v1/validate/batch", "grid"), ("/v1/analyze/batch", "puzzle")]:
        own_rules = {"id": 7, member: each.answer, "rules": {}}
        yield path, {"rules": FOUR, "items": [{"id": "a", member: small.answer}, own_rules, {"id": "b", member: "12"}]}
        yield path, {"rules": FOUR, "symbols": "WORD", "items": "WORDRDWODROWOWDR\nWORD\n"}
        yield path, f"p1,{each.puzzle}\np2,\np3,5.3007E+80\np4,{each.puzzle}\n"
    yield from (("/v1/analyze/batch", bank) for bank in banks())
    # Records with a key are among the corrections.
    yield from (("/v1/validate/batch", bank) for bank in banks() if "solution" not in bank)
    yield "/v1/validate", json.dumps(picture(grids.pattern(3, 3)))


POSTS = [
    *variants(CLUES, OTHER_RULES),
    *with_links(FPUZZLES_RULES),
    *addressed(),
    *read(),
    *with_a_second_grid(),
    *batched(),
]
MANY_SOLUTIONS = []
GETS = ["/v1/sudoku-validator.d.ts"]
