"""Checks template.yaml as CloudFormation would get it, after SAM's transform."""

import json
import re
import unittest
from pathlib import Path

from samtranslator.parser.parser import Parser
from samtranslator.translator.translator import Translator
from samtranslator.yaml_helper import yaml_parse

SOURCE = Path("template.yaml").read_text()
PARAMETERS = yaml_parse(SOURCE)["Parameters"]
ROUTES = re.findall(r'\("(GET|POST)", "(/[^"]*)"\)', Path("src/main/java/sudoku/api/Route.java").read_text())


def transformed(**parameters):
    template = yaml_parse(SOURCE)
    template["Resources"]["Function"]["Properties"]["CodeUri"] = "s3://bucket/function.zip"
    return Translator({}, Parser()).translate(template, parameters)["Resources"]


RESOURCES = transformed()
PATHS = RESOURCES["Api"]["Properties"]["Body"]["paths"]
STAGE = RESOURCES["ApiApiGatewayDefaultStage"]["Properties"]


def of_type(name):
    return [resource["Properties"] for resource in RESOURCES.values() if resource["Type"] == name]


def default(reference):
    return PARAMETERS[reference["Ref"]]["Default"]


class TemplateTest(unittest.TestCase):
    def test_cors_keeps_its_methods_and_headers(self):
        for origin in ["*", "https://example.com"]:
            self.assertEqual(
                {
                    "allowOrigins": [origin],
                    "allowMethods": ["GET", "POST"],
                    "allowHeaders": ["content-type"],
                    "maxAge": 86400,
                },
                transformed(AllowedOrigin=origin)["Api"]["Properties"]["Body"]["x-amazon-apigateway-cors"],
            )

    def test_every_route_that_the_function_serves_is_declared(self):
        self.assertIn(("POST", "/v1/validate"), ROUTES)
        for method, path in ROUTES:
            declared = path if method == "POST" or path == "/" else "/{proxy+}"
            self.assertEqual(
                "2.0", PATHS[declared][method.lower()]["x-amazon-apigateway-integration"]["payloadFormatVersion"]
            )

    def test_preflight_never_reaches_the_function(self):
        self.assertNotIn("$default", PATHS)
        self.assertEqual({"get", "post"}, {method for path in PATHS.values() for method in path})

    def test_routes_that_search_have_the_lower_throttle(self):
        usual = STAGE["DefaultRouteSettings"]
        searching = {f"POST {path}" for method, path in ROUTES if method == "POST" and path != "/v1/validate"}
        self.assertEqual(searching, set(STAGE["RouteSettings"]))
        for settings in STAGE["RouteSettings"].values():
            for limit in ["ThrottlingRateLimit", "ThrottlingBurstLimit"]:
                self.assertTrue(0 < default(settings[limit]) < default(usual[limit]), limit)

    def test_the_role_can_only_write_its_logs(self):
        [role] = of_type("AWS::IAM::Role")
        self.assertNotIn("ManagedPolicyArns", role)
        self.assertEqual(
            [
                {
                    "Effect": "Allow",
                    "Action": ["logs:CreateLogStream", "logs:PutLogEvents"],
                    "Resource": {"Fn::GetAtt": ["FunctionLogs", "Arn"]},
                }
            ],
            [statement for policy in role["Policies"] for statement in policy["PolicyDocument"]["Statement"]],
        )

    def test_logs_expire_and_hold_no_text_of_the_callers(self):
        self.assertEqual([True, True], ["RetentionInDays" in group for group in of_type("AWS::Logs::LogGroup")])
        logged = json.loads(STAGE["AccessLogSettings"]["Format"])
        self.assertEqual({"requestId", "time", "ip", "route", "status", "bytes", "latencyMs"}, set(logged))

    def test_every_parameter_is_described_bounded_and_documented(self):
        manual = Path("docs/deploy.md").read_text()
        for name, parameter in PARAMETERS.items():
            self.assertIn("Description", parameter)
            self.assertTrue({"AllowedValues", "AllowedPattern", "MaxValue"} & set(parameter), name)
            self.assertIn(f"`{name}`", manual)


if __name__ == "__main__":
    unittest.main()
