"""Holds sudoku.core and sudoku.io to what a program that was compiled against a release saw."""

import subprocess
import unittest
from pathlib import Path

from server import JAVA

from release.builds import TODAY, releases_since
from release.requests_1_1 import banks
from release.samples import samples
from release.scratch import folder_with


class LibraryTest(unittest.TestCase):
    def assert_prints_the_same(self, program, version, *arguments):
        """Compiles the program against that release, and runs it with each jar from then on."""
        releases = releases_since(version)
        classes = folder_with(self, {})
        source = Path(__file__).with_name(f"{program}.java")
        subprocess.check_call(["javac", "-cp", releases[0].jar, "-d", classes, source])

        def output(build):
            return subprocess.check_output([*JAVA, "-cp", f"{classes}:{build.jar}", program, *arguments], text=True)

        today = output(TODAY)
        for release in releases:
            with self.subTest(release=release.name):
                self.assertEqual(output(release).splitlines(), today.splitlines())

    def test_a_caller_of_core_gets_the_same_results(self):
        tries = [(each.puzzle, each.answer, each.stranger, each.mistaken) for each in samples("core", size=4)]
        self.assert_prints_the_same("CoreCaller", "1.0", *map(",".join, tries))

    def test_a_caller_of_io_reads_the_same_grids(self):
        [each] = samples("io", 1)
        record, damaged = f"{each.answer},{each.puzzle}", f"{each.puzzle}\n{each.puzzle[:80]}\n{each.answer}\n"
        self.assert_prints_the_same("TextCaller", "1.1", each.puzzle, record, damaged, "No grid", *banks())

    def test_a_caller_gets_the_same_advice(self):
        puzzles = [puzzle for each in samples("advisers") for puzzle in [each.puzzle, each.mistaken]]
        self.assert_prints_the_same("AdviceCaller", "1.2", *puzzles)
