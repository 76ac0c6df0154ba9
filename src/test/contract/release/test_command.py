"""Runs the same command lines with each release's jar and with today's."""

import json
import re
import unittest

from server import Server

from release.builds import RELEASES, TODAY, releases_since
from release.command import promised, run
from release.compare import losses
from release.grids import chunks
from release.requests_1_1 import banks
from release.samples import FOUR, numbers, put, samples
from release.scratch import folder_with

[SAMPLE], [SMALL] = samples("files", 1), samples("files", 1, size=4)
PUZZLE, ANSWER, SOLVED = SAMPLE.puzzle, SAMPLE.answer, SAMPLE.stranger
DRAFTS = samples("drafts")

FILES = {
    "solved.txt": SOLVED,
    "puzzle.txt": PUZZLE,
    "answer.txt": ANSWER,
    "mixed.txt": f"# Four grids\n{SOLVED}\n\n{put(SOLVED, 0, SOLVED[1])}\n{PUZZLE}\n{SAMPLE.mistaken}\n",
    "damaged.txt": f"{PUZZLE}\n{PUZZLE[:80]}\n{SOLVED}\n",
    "wrong-key.csv": f"{PUZZLE},{ANSWER}\n{PUZZLE},{SOLVED}\n",
    "empty.txt": "",
    "word.txt": "WORD\nRDWO\nDROW\nOWDR\n",
    "rules.json": json.dumps(FOUR),
    "game.json": json.dumps({"puzzle": PUZZLE, "rules": {"cages": [{"sum": 9, "cells": ["r1c1", "r1c2"]}]}}),
    "json/grid.json": json.dumps(chunks(numbers(SOLVED), 9)),
    "json/request.json": json.dumps({"grid": SAMPLE.mistaken, "puzzle": PUZZLE, "findMistakes": True}),
    "json/batch.json": json.dumps(
        {"rules": FOUR, "items": [{"id": "a", "grid": SMALL.answer}, SMALL.answer]}, indent=2
    ),
    "puzzles.json": json.dumps([{"id": 1, "puzzle": PUZZLE, "solution": ANSWER, "includeSolution": True}, PUZZLE]),
    "drafts.txt": "".join(f"{each.puzzle}\n{each.mistaken}\n" for each in DRAFTS),
    "twins.txt": "".join(f"{each.puzzle}\n{each.puzzle[::-1]}\n" for each in DRAFTS),
    "site.json": json.dumps(
        {"easy": [{"date": "2026-03-01", "puzzle": e.puzzle, "solution": e.answer} for e in DRAFTS]}
    ),
    "banks/.hidden": "Not a grid",
    **{f"banks/{number}.txt": bank for number, bank in enumerate(banks())},
}

# Each is split at its spaces.
SINCE_1_1 = [
    "validate",
    "validate --json - solved.txt",
    "validate mixed.txt",
    "validate --json mixed.txt json",
    "validate --json damaged.txt",
    "validate --json empty.txt",
    "validate missing.txt solved.txt",
    "validate --json --puzzle puzzle.txt answer.txt solved.txt",
    "validate --json --puzzle game.json answer.txt json/request.json",
    'validate --json --rules {"size":4} --symbols WORD word.txt',
    'validate --json --rules=rules.json --symbols=["W","O","R","D"] word.txt',
    'validate --rules {"size":3} solved.txt',
    "validate --colour solved.txt",
    "analyze --json --time-limit 60 banks puzzles.json",
    "analyze --json --rules rules.json --symbols WORD word.txt",
    "analyze --json wrong-key.csv",
    "analyze wrong-key.csv damaged.txt",
    "analyze --time-limit 0 puzzle.txt",
    "--port 65536",
    "--version",
]
SINCE_1_2 = [
    "analyze --json --advise --solutions drafts.txt",
    "analyze --json --duplicates twins.txt",
    "analyze --duplicates twins.txt",
    "analyze --json site.json",
]
COMMAND_LINES = [*(("1.1", line) for line in SINCE_1_1), *(("1.2", line) for line in SINCE_1_2)]


def flags(build, command):
    done = run(build, [*command, "--help"])
    return set(re.findall(r"--[a-z-]+", done.stdout))


class CommandTest(unittest.TestCase):
    def test_exit_statuses_and_json_lines_are_kept(self):
        folder = folder_with(self, FILES)
        for version, line in COMMAND_LINES:
            arguments = line.split()
            today = promised(TODAY, arguments, folder)
            for release in releases_since(version):
                with self.subTest(line, release=release.name):
                    self.assertEqual([], list(losses(promised(release, arguments, folder), today)))

    def test_the_help_still_lists_every_flag(self):
        for command, releases in [
            ([], RELEASES),
            *(([name], releases_since("1.1")) for name in ["validate", "analyze"]),
        ]:
            today = flags(TODAY, command)
            for release in releases:
                with self.subTest(command, release=release.name):
                    released = flags(release, command)
                    self.assertTrue(released)
                    self.assertEqual(set(), released - today)

    def test_the_flags_of_the_server_are_still_taken(self):
        self.assertEqual(200, Server(TODAY.jar, "--port=0").call("GET", "/")[0])
        self.assertIn("--port", run(TODAY, ["-h"]).stdout)
