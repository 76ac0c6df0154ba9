"""Holds sudoku.core and sudoku.io to what a program that was compiled against a release saw."""

import subprocess
import unittest
from pathlib import Path

from server import JAVA

from release.builds import TODAY, releases_since
from release.requests_1_0 import ANSWER, PUZZLE
from release.requests_1_1 import banks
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
        self.assert_prints_the_same("CoreCaller", "1.0")

    def test_a_caller_of_io_reads_the_same_grids(self):
        damaged = f"{PUZZLE}\n{PUZZLE[:80]}\n{ANSWER}\n"
        self.assert_prints_the_same("TextCaller", "1.1", PUZZLE, f"{ANSWER},{PUZZLE}", damaged, "No grid", *banks())
