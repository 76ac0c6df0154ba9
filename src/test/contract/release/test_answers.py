"""Sends the same requests to each release and to today's server, and compares the whole answers."""

import json
import unittest

from release import requests_1_0, requests_1_1, requests_1_2
from release.builds import TODAY, releases_since
from release.compare import WORDING, losses

REQUESTS = {"1.0": requests_1_0, "1.1": requests_1_1, "1.2": requests_1_2}


def answer(build, method, path, body):
    status, headers, text = build.server.call(method, path, body)
    kind = headers["Content-Type"]
    cors = headers["Access-Control-Allow-Origin"]
    return {"status": status, "type": kind, "cors": cors, "body": json.loads(text) if text and "json" in kind else None}


class AnswersTest(unittest.TestCase):
    def assert_kept(self, version, method, path, body=None, free=WORDING):
        today = answer(TODAY, method, path, body)
        for release in releases_since(version):
            with self.subTest(f"{method} {path} {body!r:.400}", release=release.name):
                self.assertEqual([], list(losses(answer(release, method, path, body), today, free)))

    def test_answers_keep_every_member_and_value(self):
        for version, requests in REQUESTS.items():
            for path, body in requests.POSTS:
                self.assert_kept(version, "POST", path, body)

    def test_a_puzzle_with_many_solutions_may_show_another_two(self):
        for version, requests in REQUESTS.items():
            for body in requests.MANY_SOLUTIONS:
                self.assert_kept(version, "POST", "/v1/analyze", body, WORDING | {"ambiguousCells"})

    def test_files_are_still_served(self):
        for version, requests in REQUESTS.items():
            for path in requests.GETS:
                self.assert_kept(version, "GET", path)
                self.assert_kept("1.1", "HEAD", path)
