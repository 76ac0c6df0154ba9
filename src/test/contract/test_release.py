"""Holds today's jar and template against the release's. Start it through .ci/guard."""

import json
import os
import re
import subprocess
import unittest
from pathlib import Path

from released_requests import GETS, MANY_SOLUTIONS, POSTS, encoded
from samtranslator.yaml_helper import yaml_parse
from server import Server

RELEASE = Path(os.environ["RELEASE"])
JARS = [RELEASE / "target/sudoku-validator.jar", os.environ["JAR"]]
SERVERS = []
WORDING = {"message", "detail", "title"}
PARAMETER_SAMPLES = {
    "AllowedOrigin": ["https://example.com", "http://localhost:8080", "http://10.0.0.1", "https://" + "a" * 247],
    "AlarmEmail": ["first.last+alarms@mail.example.com", "a" * 242 + "@example.com"],
}


def setUpModule():
    SERVERS.extend(Server(jar, "--port", "0") for jar in JARS)


def losses(old, new, free, pointer=""):
    """Where `new` lacks something of `old`. The members named in `free` may change their value."""
    if type(old) is not type(new) or (isinstance(old, list) and len(old) != len(new)):
        yield f"{pointer} was {old!r:.200} and is {new!r:.200}"
    elif isinstance(old, list):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from losses(*pair, free, f"{pointer}/{index}")
    elif isinstance(old, dict):
        for name, value in old.items():
            if name not in new:
                yield f"{pointer}/{name} is gone"
            elif name not in free:
                yield from losses(value, new[name], free, f"{pointer}/{name}")
    elif old != new:
        yield f"{pointer} was {old!r} and is {new!r}"


class AnswersTest(unittest.TestCase):
    def assert_kept(self, method, path, body, free):
        def answer(server):
            status, headers, text = server.call(method, path, body)
            kind = headers["Content-Type"]
            cors = headers["Access-Control-Allow-Origin"]
            return {"status": status, "type": kind, "cors": cors, "body": json.loads(text) if "json" in kind else None}

        with self.subTest(f"{method} {path} {body!r:.400}"):
            self.assertEqual([], list(losses(*map(answer, SERVERS), free)))

    def test_answers_keep_every_member_and_value(self):
        for path, body in POSTS:
            self.assert_kept("POST", path, encoded(body), WORDING)
        for body in MANY_SOLUTIONS:
            self.assert_kept("POST", "/v1/analyze", encoded(body), WORDING | {"ambiguousCells"})

    def test_files_are_still_served(self):
        for path in GETS:
            self.assert_kept("GET", path, None, WORDING)

    def test_flags_are_still_taken(self):
        self.assertEqual(200, Server(JARS[1], "--port=0").call("GET", "/")[0])
        for flag in ["--help", "-h"]:
            self.assertIn("--port", subprocess.check_output(["java", "-jar", JARS[1], flag], text=True))


class ModuleTest(unittest.TestCase):
    def test_exports_and_the_boards_surface_are_kept(self):
        script = Path(__file__).with_name("surface.js")
        old, new = (
            set(
                subprocess.check_output(["node", script, f"{server.url}/v1/sudoku-validator.js"], text=True).split("\n")
            )
            for server in SERVERS
        )
        self.assertLessEqual({"export validate: function", "element sudoku-board", "member grid: set"}, old)
        self.assertEqual(set(), old - new)


def allows(parameter, value):
    """Whether CloudFormation takes the value."""
    if value not in parameter.get("AllowedValues", [value]):
        return False
    if parameter["Type"] == "Number":
        return parameter.get("MinValue", value) <= value <= parameter.get("MaxValue", value)
    fits = parameter.get("MinLength", 0) <= len(value) <= parameter.get("MaxLength", len(value))
    return fits and re.fullmatch(parameter.get("AllowedPattern", ".*"), value) is not None


class TemplateTest(unittest.TestCase):
    old, new = (yaml_parse((folder / "template.yaml").read_text()) for folder in [RELEASE, Path()])

    def test_every_value_that_was_allowed_still_is(self):
        for name, old in self.old["Parameters"].items():
            ends = [old[end] for end in ["MinValue", "MaxValue"] if end in old]
            for value in [old["Default"], *ends, *old.get("AllowedValues", []), *PARAMETER_SAMPLES.get(name, [])]:
                with self.subTest(name, value=value):
                    self.assertTrue(allows(old, value))
                    self.assertEqual(old["Type"], self.new["Parameters"][name]["Type"])
                    self.assertTrue(allows(self.new["Parameters"][name], value))

    def test_no_parameter_is_required(self):
        self.assertEqual([], [name for name, parameter in self.new["Parameters"].items() if "Default" not in parameter])

    def test_outputs_and_resources_keep_their_names(self):
        # A renamed resource is deleted, with its URL or its logs.
        for section in ["Outputs", "Resources"]:
            self.assertEqual(set(), set(self.old[section]) - set(self.new[section]))


if __name__ == "__main__":
    unittest.main()
