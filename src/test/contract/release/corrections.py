"""The only inputs whose answer may differ from a release's. Each belongs to a row of the changelog's corrected answers."""

import json
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from release import links
from release.command import promised
from release.grids import chunks
from release.samples import FOUR, numbers, samples


@dataclass
class Correction:
    listed_as: str
    """Some words from the first column of its row in docs/changelog.md."""
    ask: Callable
    """Gives a build's answer."""
    now: dict
    """Members that today's answer must have, and that the last release before it did not."""


def post(path, body):
    return lambda build: build.server.post(path, body)


def command(line, text):
    """Runs a command line, in which `input` is a file with this text."""

    def ask(build):
        with tempfile.TemporaryDirectory() as folder:
            Path(folder, "input").write_text(text)
            return promised(build, line.split(), folder)

    return ask


BROKEN = {"status": "broken"}
UNCONFIRMED = {"status": "unconfirmed"}
UNREAD_DRAWINGS = {"warnings": [{"code": "unread_drawings"}]}


def of_links(each):
    written = links.fpuzzles(each.loose, ruleset="The corners are odd.")
    keyed = links.fpuzzles(each.loose, ruleset="The corners are odd.", solution=numbers(each.answer))
    yield Correction("which is not its key", post("/v1/validate", {"puzzle": keyed, "grid": each.twin}), BROKEN)
    yield Correction(
        "no key and several solutions", post("/v1/validate", {"puzzle": written, "grid": each.twin}), UNCONFIRMED
    )

    bulb = links.fpuzzles(each.puzzle, arrow=[{"cells": ["R1C1"], "lines": []}])
    yield Correction("a bulb that has no arrow", post("/v1/read", bulb), UNREAD_DRAWINGS)
    marked = links.maker(each.puzzle, each.played, export={"sudokuPad": {"showDigits": True}})
    yield Correction("published marks", post("/v1/read", marked), UNREAD_DRAWINGS)
    ignored = links.maker(each.puzzle, constraints=[{"type": 13, "solverIgnored": True}])
    yield Correction("told to ignore", post("/v1/read", ignored), UNREAD_DRAWINGS)
    as_text = links.maker(each.puzzle, export={"sudokuPad": {"solution": {"type": "string", "value": each.answer}}})
    yield Correction("export settings", post("/v1/analyze", as_text), {"solutionValid": True})
    stored = links.maker(each.puzzle, each.answer)
    yield Correction("sent by itself to validate", post("/v1/validate", stored), {"matchesSolution": True})


def of_text(each):
    puzzle, stranger = each.puzzle, each.stranger
    for record in [f"{puzzle},{stranger}", f"{stranger} {puzzle}"]:
        yield Correction("in either order", post("/v1/validate", record), BROKEN)
    yield Correction(
        "A record with a further full grid", post("/v1/validate", f"{each.answer},{stranger}"), {"status": 422}
    )
    yield Correction(
        "the line above or below",
        post("/v1/validate", f"{stranger}\nhttps://sudokupad.app/abcdef1234"),
        {"status": 422},
    )
    yield Correction("a form, YAML", post("/v1/validate", f"grid={stranger}&puzzle={puzzle}"), {"status": 422})
    yield Correction(
        "`[Hard]`", post("/v1/analyze", "\n".join(["[Hard]", *chunks(puzzle, 9)])), {"solutions": "unique"}
    )
    yield Correction("in a comment", post("/v1/analyze/batch", f"# {stranger}\n{puzzle}\n"), {"passedOver": [1]})


def of_clues():
    sandwich = {"type": "sandwich", "cells": ["r1c1", "r1c2", "r1c3", "r1c4"], "value": 4}
    request = {"grid": "." * 16, "rules": {**FOUR, "clues": [sandwich]}}
    yield Correction("no grid can have", post("/v1/validate", request), BROKEN)


def of_the_command(each):
    twin = json.dumps({"grid": each.twin, "puzzle": each.loose, "solution": each.answer})
    yield Correction("`matchesSolution` is false", command("validate input", twin), {"status": 1})
    two_grids = f"{each.answer},{each.stranger}"
    yield Correction("`validate`: a record", command("validate input", two_grids), {"status": 2})
    wrong_key = json.dumps([{"puzzle": each.puzzle, "answer": each.stranger}])
    yield Correction("under another name", command("analyze input", wrong_key), {"status": 1})
    near_name = json.dumps([{"grid": each.answer, "diagonal": True}])
    yield Correction("under a near name", command("validate input", near_name), {"status": 2})
    unreadable = {"lines": [{"error": {"code": "unreadable_file"}}]}
    yield Correction("a file that is missing", command("validate --json missing", ""), unreadable)


SAMPLES = samples("corrections", 20)

# By the version that made them.
CORRECTIONS = {
    "1.3": [
        *(made for each in SAMPLES for made in [*of_links(each), *of_text(each)]),
        *of_clues(),
        *of_the_command(SAMPLES[0]),
    ],
}
