"""An answer may change only if it was wrong, and the changelog tells users so."""

import re
import unittest

from release.builds import RELEASES, TODAY
from release.compare import losses
from release.corrections import CORRECTIONS


def listed_inputs(version):
    """The first column of the table of corrected answers, under that version in the changelog."""
    changelog = TODAY.source("docs/changelog.md")
    release = re.search(rf"^## {re.escape(version)}\..*?(?=^## )", changelog, re.MULTILINE | re.DOTALL)[0]
    table = re.search(r"^### Corrected answers.*?(?=^#|\Z)", release, re.MULTILINE | re.DOTALL)[0]
    return re.findall(r"^\| (.*?) \|", table, re.MULTILINE)


def last_release_before(version):
    names = [release.name for release in RELEASES]
    return RELEASES[names.index(version) - 1 if version in names else -1]


def faults(build, correction):
    return list(losses(correction.now, correction.ask(build)))


class CorrectionsTest(unittest.TestCase):
    def test_the_changelog_lists_each(self):
        for version, corrections in CORRECTIONS.items():
            listed = listed_inputs(version)
            for words in sorted({correction.listed_as for correction in corrections}):
                with self.subTest(words):
                    rows = [row for row in listed if words in row]
                    self.assertEqual(1, len(rows), f"One corrected answer of {version} must have these words")

    def test_each_has_its_new_answer(self):
        for version, corrections in CORRECTIONS.items():
            for each in corrections:
                with self.subTest(each.listed_as):
                    self.assertEqual([], faults(TODAY, each))
                    self.assertTrue(faults(last_release_before(version), each), "This answer has not changed")
