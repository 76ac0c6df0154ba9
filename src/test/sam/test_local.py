"""Runs the output of `sam build` under `sam local`, in AWS's own image. It needs a running Docker engine."""

import http.client
import json
import socket
import subprocess
import time
import unittest

from samples import OTHER_ROUTES, OUTCOMES, EventChecks, outcome, sample_event


class InvokeTest(EventChecks, unittest.TestCase):
    invoker = ("sam", "local", "invoke", "--event", "-")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class StartApiTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.port = free_port()
        server = subprocess.Popen(["sam", "local", "start-api", "--port", str(cls.port)])
        cls.addClassCleanup(server.wait, 60)
        cls.addClassCleanup(server.terminate)
        deadline = time.monotonic() + 300
        while not is_listening(cls.port):
            if server.poll() is not None or time.monotonic() > deadline:
                raise AssertionError("sam local start-api did not start")
            time.sleep(0.5)

    def call(self, method, path, body=None, headers=None):
        # The first call may have to pull the image.
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=600)
        self.addCleanup(connection.close)
        connection.request(method, path, body, headers or {})
        response = connection.getresponse()
        return response.status, response.read().decode(), response.headers

    def test_every_sample_body_gets_its_verdict(self):
        for name, expected in OUTCOMES.items():
            event = sample_event(name)
            body = event.get("body", json.dumps(event))
            status, answer, headers = self.call("POST", "/v1/validate", body, {"Origin": "https://example.com"})
            self.assertEqual(expected, outcome(status, answer))
            self.assertEqual("*", headers["Access-Control-Allow-Origin"])

    def test_preflight_is_answered(self):
        asking = {"Origin": "https://example.com", "Access-Control-Request-Method": "POST"}
        status, _, headers = self.call("OPTIONS", "/v1/validate", headers=asking)
        self.assertEqual((200, "*"), (status, headers["Access-Control-Allow-Origin"]))
        self.assertIn("POST", headers["Access-Control-Allow-Methods"])
        self.assertEqual("content-type", headers["Access-Control-Allow-Headers"])

    def test_the_other_routes_are_reached(self):
        for method, path, body, expected in OTHER_ROUTES:
            with self.subTest(path):
                self.assertIn(expected, self.call(method, path, body)[1])

    def test_a_file_answers_head_and_is_not_sent_twice(self):
        for path in ["/", "/v1/sudoku-validator.js"]:
            status, body, headers = self.call("HEAD", path)
            self.assertEqual((200, ""), (status, body))
            self.assertEqual((304, ""), self.call("GET", path, headers={"If-None-Match": headers["ETag"]})[:2])


if __name__ == "__main__":
    unittest.main()
