"""Uses the browser module of each release, and today's, from a page in Chromium."""

import subprocess
import unittest
from pathlib import Path

from release import links
from release.builds import RELEASES, TODAY, releases_since
from release.scratch import folder_with

TSC = Path(__file__).parents[1] / "node_modules/.bin/tsc"
TSC_OPTIONS = ["--strict", "--noEmit", "--target", "es2022", "--module", "preserve"]


def links_to_save(release):
    """A game's key depends on its link's rules and unread drawings. All but the first of these have others today."""
    first, second, third, fourth = (str(digit).rjust(16, ".") for digit in range(1, 5))
    yield links.fpuzzles(first)
    yield links.fpuzzles(second, arrow=[{"cells": ["R3C3"], "lines": []}])
    if release in releases_since("1.2"):
        yield links.maker(third, constraints=[{"type": 100, "cells": [10], "solverIgnored": True}])
        yield links.maker(fourth, "........2......4", export={"sudokuPad": {"showDigits": True}})


class ModuleTest(unittest.TestCase):
    def run_script(self, name, *builds, arguments=()):
        command = ["node", Path(__file__).with_name(name), *(build.server.url for build in builds), *arguments]
        done = subprocess.run(command, capture_output=True, text=True, timeout=600, check=False)
        self.assertEqual(0, done.returncode, done.stderr)
        return done.stdout

    def test_exports_and_the_boards_surface_are_kept(self):
        today = set(self.run_script("surface.js", TODAY).splitlines())
        for release in RELEASES:
            with self.subTest(release=release.name):
                released = set(self.run_script("surface.js", release).splitlines())
                self.assertLessEqual({"export validate: function", "event verdict: incomplete", "part grid"}, released)
                self.assertEqual(set(), released - today)

    def test_a_saved_game_opens_whole(self):
        for release in releases_since("1.1"):
            with self.subTest(release=release.name):
                self.run_script("saved-game.js", release, TODAY, arguments=links_to_save(release))

    def test_a_releases_typed_caller_compiles_with_todays_types(self):
        types = TODAY.server.call("GET", "/v1/sudoku-validator.d.ts")[2]
        for release in releases_since("1.1"):
            # What was an error may since have been added.
            caller = release.source("src/test/browser/caller.ts").replace("@ts-expect-error", "@ts-ignore")
            folder = folder_with(self, {"caller.ts": caller, "node_modules/sudoku-validator.d.ts": types})
            done = subprocess.run(
                [TSC, *TSC_OPTIONS, "caller.ts"], cwd=folder, capture_output=True, text=True, check=False
            )
            with self.subTest(release=release.name):
                self.assertEqual(0, done.returncode, done.stdout)
