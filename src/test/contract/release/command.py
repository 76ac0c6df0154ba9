"""Runs a build's jar as the command."""

import json
import re
import subprocess

from server import JAVA

from release.samples import samples

STANDARD_INPUT = samples("standard input", 1)[0].answer


def run(build, arguments, folder=None):
    command = [*JAVA, "-jar", build.jar, *arguments]
    return subprocess.run(command, cwd=folder, input=STANDARD_INPUT, capture_output=True, encoding="utf-8", check=False)


def promised(build, arguments, folder):
    """What a script may rely on: the exit status, and the JSON lines or else each FILE:LINE that is blamed."""
    done = run(build, arguments, folder)
    if "--json" in arguments:
        return {"status": done.returncode, "lines": [json.loads(line) for line in done.stdout.splitlines()]}
    return {"status": done.returncode, "places": sorted(set(re.findall(r"^(\S+:\d+): ", done.stdout, re.MULTILINE)))}
