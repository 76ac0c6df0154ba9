package sudoku.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import org.junit.jupiter.api.Test;

/** What the command says of each kind of result, and its exit status. */
class VerdictsTest extends CommandFixture {
  @Test
  void aGradeIsPrintedAndCountedForEachUniquePuzzle() {
    assertEquals("""
        1 -:1: Difficulty: easy (1.0, last cell).
        -:3: The puzzle has several solutions. Two differ at r1c1, r1c2, r3c1, r3c2.
        Graded 1 puzzle: 1 easy, 0 medium, 0 hard, 0 diabolical.
        Checked 2 puzzles and 1 key: 1 passed, 1 failed.
        """, run(String.join("\n", UNIQUE, SMALL, AMBIGUOUS), "analyze", "--grade", FOUR));
  }

  @Test
  void aPuzzleThatCannotBeGradedStillPasses() {
    String rules = "--rules={\"size\": 4, \"extraRegions\": [[\"r1c1\", \"r1c2\"]]}";
    assertStarts(
        "0 -:1: Warning: The puzzle was not graded", run(UNIQUE, "analyze", "--grade", rules));
  }

  @Test
  void aSitesOwnGradeIsLeftAlone() {
    String item = "{'puzzle': '" + UNIQUE + "', 'difficulty': 'hard', 'level': 9}";
    String output = run(item, "analyze", "--grade", "--json", FOUR);
    assertTrue(output.contains("\"difficulty\":{\"level\":\"easy\""), output);
    assertEquals("Ignored the members \"difficulty\", \"level\".\n", errors.toString());
  }
}
