"""Runs the output of `sam build` in AWS's runtime interface client, on JDK 25. It needs no Docker.

Run it after `mvn verify`, which compiles sudoku.lambda.Invoke, and `sam build`. JDK25 names that JDK's home.
"""

import os
import shutil
import tempfile
import unittest
from pathlib import Path

from samples import OTHER_ROUTES, EventChecks, outcome, output_of, sample_event
from samtranslator.yaml_helper import yaml_parse

BUILD = Path(".aws-sam/build")
FUNCTION = yaml_parse((BUILD / "template.yaml").read_text())["Resources"]["Function"]["Properties"]
PACKAGE = BUILD / FUNCTION["CodeUri"]
JDK = Path(os.environ["JDK25"])


def class_path_of_the_java_tests():
    with tempfile.NamedTemporaryFile("r") as jars:
        output_of("mvn", "--batch-mode", "--quiet", "dependency:build-classpath", f"-Dmdep.outputFile={jars.name}")
        return f"target/test-classes:{jars.read()}"


def event_for(method, path, body, route=None):
    event = sample_event("solved") | {"routeKey": route or f"{method} {path}", "rawPath": path, "body": body}
    event["requestContext"]["http"] |= {"method": method, "path": path}
    return event


class PackageTest(EventChecks, unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        java = [JDK / "bin/java", "-cp", class_path_of_the_java_tests()]
        cls.invoker = [*java, "sudoku.lambda.Invoke", PACKAGE, FUNCTION["Handler"]]

    def test_this_jdk_is_the_one_that_the_template_names(self):
        version = FUNCTION["Runtime"].removeprefix("java")
        self.assertIn(f'JAVA_VERSION="{version}', (JDK / "release").read_text())

    def test_the_other_routes_are_served(self):
        for method, path, body, expected in OTHER_ROUTES:
            with self.subTest(path):
                self.assertIn(expected, self.invoke(event_for(method, path, body))[1])

    def test_a_post_that_matched_the_catch_all_route_is_not_served(self):
        event = event_for("POST", "/v1/validate", sample_event("solved")["body"], route="POST /{proxy+}")
        self.assertEqual((404, "not_found"), outcome(*self.invoke(event)))

    def test_the_package_has_no_jar_and_only_two_libraries(self):
        self.assertEqual({"META-INF", "com", "sudoku", "web"}, {path.name for path in PACKAGE.iterdir()})
        self.assertEqual({"amazonaws", "fasterxml"}, {path.name for path in (PACKAGE / "com").iterdir()})

    def test_the_package_is_small_as_it_is_uploaded(self):
        with tempfile.TemporaryDirectory() as folder:
            self.assertLess(os.path.getsize(shutil.make_archive(f"{folder}/function", "zip", PACKAGE)), 1_750_000)


if __name__ == "__main__":
    unittest.main()
