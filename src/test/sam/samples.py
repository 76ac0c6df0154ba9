"""What the built function must answer. test_package.py asks it without Docker, and test_local.py in AWS's image."""

import json
import subprocess
from pathlib import Path

EMPTY_GRID = "." * 81

# For each file in events/: the HTTP status, and the verdict's status or the problem's code.
OUTCOMES = {
    "solved": (200, "solved"),
    "broken": (200, "broken"),
    "incomplete": (200, "incomplete"),
    "malformed": (422, "invalid_shape"),
    "killer": (200, "solved"),
    "direct": (200, "solved"),
}

# A request to each other route, and a piece of its answer.
OTHER_ROUTES = [
    ("POST", "/v1/analyze", EMPTY_GRID, '"solutions":"multiple"'),
    ("POST", "/v1/analyze/batch", EMPTY_GRID, '"line":1,"solutions":"multiple"'),
    ("POST", "/v1/validate/batch", EMPTY_GRID, '"line":1,"valid":false'),
    ("POST", "/v1/read", EMPTY_GRID, '"puzzle":[[0,0,0'),
    ("POST", "/v1/nothing", EMPTY_GRID, '"code":"not_found"'),
    ("GET", "/", None, "<title>Sudoku Validator</title>"),
    ("GET", "/v1/sudoku-validator.js", None, "SudokuBoard"),
]


def output_of(*command, stdin=None):
    done = subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", timeout=600, check=False)
    if done.returncode != 0:
        raise AssertionError(done.stdout + done.stderr)
    return done.stdout


def sample_event(name):
    return json.loads(Path(f"events/{name}.json").read_text())


def outcome(status, body):
    answer = json.loads(body)
    return status, answer.get("code", answer["status"])


class EventChecks:
    """Tests for a TestCase whose `invoker` is a command that reads an event and prints the function's reply."""

    def invoke(self, event):
        reply = json.loads(output_of(*self.invoker, stdin=json.dumps(event)))
        # The command exits with 0 even if the function throws. The reply is then a report of the error.
        self.assertIn("statusCode", reply)
        return reply["statusCode"], reply["body"]

    def test_every_sample_event_gets_its_verdict(self):
        names = [file.stem for file in Path("events").iterdir()]
        self.assertEqual(OUTCOMES, {name: outcome(*self.invoke(sample_event(name))) for name in names})

    def test_the_events_that_sam_generates_are_understood(self):
        request = ["--method", "POST", "--path", "v1/validate", "--body", EMPTY_GRID]
        for kind in ["http-api-proxy", "aws-proxy"]:
            with self.subTest(kind):
                event = json.loads(output_of("sam", "local", "generate-event", "apigateway", kind, *request))
                self.assertEqual((200, "incomplete"), outcome(*self.invoke(event)))
