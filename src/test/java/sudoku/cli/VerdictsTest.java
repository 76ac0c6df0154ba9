package sudoku.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import org.junit.jupiter.api.Test;
import sudoku.Grids;
import sudoku.links.Packer;

/** What the command says of each kind of result, and its exit status. */
class VerdictsTest extends CommandFixture {
  /** An empty 4×4, with a rule that is only written. */
  private static final String LINK = Packer.link("", "'ruleset':'The corners are odd.'");

  @Test
  void aSolvedGridThatIsNotTheSettersFails() {
    assertEquals(
        """
        1 -:1: The grid keeps the rules that were checked, but is not the setter's solution.
        Checked 1 grid: 0 solved, 1 not solved.
        """, run("{'grid': '" + SMALL + "', 'solution': '2134341212434321'}", "validate", FOUR));
  }

  @Test
  void anUnconfirmedGridFails() {
    String output = run("{'puzzle': '" + LINK + "', 'grid': '" + SMALL + "'}", "validate");
    assertStarts("1 -:1: The grid is unconfirmed", output);
    assertTrue(output.contains("written or drawn rules were not checked."), output);
  }

  @Test
  void severalSolutionsAreBlamedOnUncheckedRulesOnlyIfThereAreAny() {
    String output = run(LINK + "\n" + Packer.link("", ""), "analyze");
    assertStarts("1 -:1: The puzzle has several solutions.", output);
    assertEquals(
        List.of(true, false, false),
        output
            .lines()
            .map(line -> line.contains("written or drawn rules were not checked"))
            .toList());
  }

  @Test
  void theSummaryCountsTheItemsThatRulesDidNotApplyTo() {
    String bank = """
        ['SMALL', {'grid': 'SMALL', 'rules': {'size': 4}},
         {'grid': 'SOLVED', 'rules': {}}, {'grid': 'SMALL', 'puzzle': 'LINK', 'solution': 'SMALL'}]
        """.replace("SMALL", SMALL).replace("SOLVED", Grids.SOLVED).replace("LINK", LINK);
    String rules = "--rules={\"size\": 4, \"extraRegions\": [[\"r1c1\", \"r1c2\"]]}";
    String note = "--rules did not apply to 3 items, since an item's own rules come first.\n";
    assertEquals(
        "0 " + note + "Checked 4 grids: 4 solved, 0 not solved.\n", run(bank, "validate", rules));
    run(bank, "validate", rules, "--json");
    assertEquals(note, errors.toString());
  }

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
