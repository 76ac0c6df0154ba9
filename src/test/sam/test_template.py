"""Checks the routes, throttles, logs and parameters of the stack."""

import json
import random
import re
import unittest
from pathlib import Path

from samtranslator.yaml_helper import yaml_parse
from stack import PARAMETERS, Stack, statements

STACK = Stack()
PATHS = STACK["Api"]["Body"]["paths"]
STAGE = STACK["ApiApiGatewayDefaultStage"]
SERVED = yaml_parse(Path("src/main/resources/web/v1/openapi.yaml").read_text())["paths"]
ROUTES = [(method, path) for path in SERVED for method in SERVED[path] if method != "parameters"]


def route_key(request):
    method, path = request.split()
    return request if method.lower() in PATHS.get(path, {}) else f"{method} /{{proxy+}}"


def throttle(stage, request):
    settings = stage["RouteSettings"].get(route_key(request), stage["DefaultRouteSettings"])
    return settings["ThrottlingRateLimit"], settings["ThrottlingBurstLimit"]


class TemplateTest(unittest.TestCase):
    def test_cors_takes_any_one_or_several_origins(self):
        for origins in [
            ["*"],
            ["https://a.example"],
            ["https://a.example", "https://www.a.example", "http://localhost:80"],
        ]:
            self.assertRegex(",".join(origins), PARAMETERS["AllowedOrigin"]["AllowedPattern"])
            self.assertEqual(
                {
                    "allowOrigins": origins,
                    "allowMethods": ["GET", "HEAD", "POST"],
                    "allowHeaders": ["content-type"],
                    "maxAge": 86400,
                },
                Stack(AllowedOrigin=",".join(origins))["Api"]["Body"]["x-amazon-apigateway-cors"],
            )

    def test_an_origin_that_no_browser_would_send_is_refused(self):
        for wrong in ["", "a.example", "https://a.example/", "https://a.example,", "http://a, http://b", "*,http://a"]:
            self.assertNotRegex(wrong, PARAMETERS["AllowedOrigin"]["AllowedPattern"])

    def test_every_route_that_the_function_serves_is_declared(self):
        self.assertLessEqual({("post", "/v1/read"), ("head", "/")}, set(ROUTES))
        for method, path in ROUTES:
            declared = path if method == "post" or path == "/" else "/{proxy+}"
            self.assertEqual("2.0", PATHS[declared][method]["x-amazon-apigateway-integration"]["payloadFormatVersion"])

    def test_preflight_never_reaches_the_function(self):
        self.assertNotIn("$default", PATHS)
        self.assertEqual({"get", "head", "post"}, {method for path in PATHS.values() for method in path})

    def test_each_kind_of_route_has_its_throttle(self):
        kinds = {
            "": ["POST /v1/validate", "POST /v1/read"],
            "Search": ["POST /v1/analyze", "POST /v1/analyze/batch", "POST /v1/validate/batch"],
            "File": ["GET /", "GET /v1/sudoku-validator.js"],
        }
        for kind, requests in kinds.items():
            stage = Stack(**{f"{kind}ThrottleRate": 7, f"{kind}ThrottleBurst": 77})["ApiApiGatewayDefaultStage"]
            self.assertEqual({(7, 77)}, {throttle(stage, request) for request in requests})
        listed = {request for requests in kinds.values() for request in requests}
        self.assertLessEqual({f"POST {path}" for method, path in ROUTES if method == "post"}, listed)

    def test_the_functions_role_can_only_write_its_logs(self):
        self.assertNotIn("ManagedPolicyArns", STACK["FunctionRole"])
        self.assertEqual(
            [
                {
                    "Effect": "Allow",
                    "Action": ["logs:CreateLogStream", "logs:PutLogEvents"],
                    "Resource": "FunctionLogs.Arn",
                }
            ],
            statements(STACK["FunctionRole"]),
        )

    def test_logs_expire_and_hold_no_text_of_the_callers(self):
        self.assertEqual([14, 14], [group["RetentionInDays"] for group in STACK.of_type("AWS::Logs::LogGroup")])
        logged = json.loads(STAGE["AccessLogSettings"]["Format"])
        self.assertEqual({"requestId", "time", "ip", "route", "status", "bytes", "latencyMs"}, set(logged))

    def test_the_access_log_is_a_vended_log_and_an_older_group_is_kept(self):
        self.assertRegex(STACK["AccessLogs"]["LogGroupName"], "^/aws/vendedlogs/")
        self.assertEqual("Retain", STACK.resources["AccessLogs"]["UpdateReplacePolicy"])

    def test_every_alarm_tells_the_email_if_there_is_one(self):
        self.assertEqual(
            [["AlarmTopic"]] * 4, [alarm["AlarmActions"] for alarm in STACK.of_type("AWS::CloudWatch::Alarm")]
        )
        self.assertEqual({}, STACK["AlarmTopic"])
        self.assertEqual(
            [{"Protocol": "email", "Endpoint": "a@example.com"}],
            Stack(AlarmEmail="a@example.com")["AlarmTopic"]["Subscription"],
        )

    def test_the_throttle_alarm_counts_the_429s_in_the_access_log(self):
        counter, alarm = STACK["ThrottledMetric"], STACK["ThrottledAlarm"]
        member, value = re.fullmatch(r'\{ \$\.(\w+) = "(\d+)" \}', counter["FilterPattern"]).groups()
        logged = json.loads(STAGE["AccessLogSettings"]["Format"])
        self.assertEqual(("AccessLogs", "$context.status", "429"), (counter["LogGroupName"], logged[member], value))
        [metric] = counter["MetricTransformations"]
        self.assertEqual((metric["MetricNamespace"], metric["MetricName"]), (alarm["Namespace"], alarm["MetricName"]))

    def test_every_parameter_is_described_bounded_and_documented(self):
        manual = Path("docs/deploy.md").read_text()
        for name, parameter in PARAMETERS.items():
            self.assertIn("Description", parameter)
            self.assertTrue({"AllowedValues", "AllowedPattern", "MaxValue"} & set(parameter), name)
            self.assertIn(f"`{name}`", manual)


class RushTest(unittest.TestCase):
    """Plays visitors against one token bucket for each route, as the gateway's throttle is documented."""

    FILES = ("GET /", "GET /playground.css", "GET /playground.js", "GET /v1/sudoku-validator.js")
    # A board reads its puzzle, warms the function at the first touch, and checks.
    VISIT = (*FILES, "POST /v1/read", "POST /v1/validate", "POST /v1/validate")

    def refused(self, stack, visit, arrivals):
        buckets, refusals = {}, 0
        for now in sorted(arrivals):
            for request in visit:
                rate, burst = throttle(stack["ApiApiGatewayDefaultStage"], request)
                tokens, then = buckets.get(route_key(request), (burst, now))
                tokens = min(burst, tokens + (now - then) * rate)
                refusals += tokens < 1
                buckets[route_key(request)] = (tokens if tokens < 1 else tokens - 1, now)
        return refusals

    def test_a_hundred_visitors_at_once_get_a_board_and_a_verdict(self):
        self.assertEqual(0, self.refused(STACK, self.VISIT, [0] * 100))

    def test_so_do_a_hundred_more_every_five_minutes(self):
        chance = random.Random(1)
        arrivals = [wave * 300 + chance.random() for wave in range(12) for _ in range(100)]
        self.assertEqual(0, self.refused(STACK, self.VISIT, arrivals))

    def test_a_stack_that_keeps_a_low_burst_still_serves_the_files(self):
        self.assertEqual(0, self.refused(Stack(ThrottleBurst=20), self.FILES, [0] * 100))

    def test_a_burst_of_twenty_would_leave_ten_of_thirty_without_the_script(self):
        self.assertEqual(10, self.refused(Stack(FileThrottleBurst=20), ["GET /v1/sudoku-validator.js"], [0] * 30))


if __name__ == "__main__":
    unittest.main()
