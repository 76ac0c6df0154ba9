"""Runs the typed caller against the jar that `mvn package` built."""

import subprocess
import unittest
from pathlib import Path

from server import Server


class CallerTest(unittest.TestCase):
    def test_what_compiles_is_understood(self):
        server = Server("target/sudoku-validator.jar", "--port", "0")
        done = subprocess.run(["node", Path(__file__).with_name("caller.js"), server.url], check=False)
        self.assertEqual(0, done.returncode)


if __name__ == "__main__":
    unittest.main()
