package sudoku.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static sudoku.Grids.PUZZLE;
import static sudoku.Grids.SOLUTION;
import static sudoku.Grids.SOLVED;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sudoku.Grids;

class CommandTest extends CommandFixture {
  @Test
  void validateListsWhatIsNotSolved() {
    assertEquals("0 Checked 1 grid: 1 solved, 0 not solved.\n", run(SOLVED, "validate"));
    assertEquals(
        """
        1 -:2: The grid has 1 empty cell.
        -:3: Row 1 has 2 more than once: r1c1, r1c2. That is the first of 3 violations.
        Checked 3 grids: 1 solved, 2 not solved.
        """,
        run(
            SMALL + "\n." + SMALL.substring(1) + "\n2" + SMALL.substring(1),
            "validate",
            FOUR,
            "-"));
    assertEquals("", errors.toString());
  }

  @Test
  void analyzeListsImproperPuzzlesAndWrongKeys() {
    assertEquals(
        """
        1 -:2: The answer key does not solve the puzzle. The given 2 at r1c2 was changed to 1. \
        That is the first of 3 violations. The rest involve r3c1, r3c2.
        -:3: The puzzle has several solutions. Two differ at r1c1, r1c2, r3c1, r3c2.
        -:4: The puzzle has no solution. Row 1 has 1 more than once: r1c1, r1c4.
        Checked 4 puzzles and 2 keys: 1 passed, 3 failed.
        """,
        run(
            String.join(
                "\n",
                ".234341221434321," + SMALL,
                ".234341221434321,2134341212434321",
                "..343412..434321",
                "1..1............"),
            "analyze",
            FOUR));
  }

  @Test
  void aKeyOnItsOwnLineIsNoPuzzleAndAWrongOneFailsItsPuzzle() {
    String bank = String.join("\n", UNIQUE, SMALL, "1.34341221434321", "1234341241232341", SMALL);
    List<String> lines = run(bank, "analyze", FOUR).lines().toList();
    assertStarts(
        "1 -:4: The answer key does not solve the puzzle on line 3. The given", lines.get(0));
    assertEquals("Checked 3 puzzles and 2 keys: 2 passed, 1 failed.", lines.get(1));
    assertEquals(
        "0 Checked 2 puzzles and 1 key: 2 passed, 0 failed.\n",
        run(String.join("\n", UNIQUE, SMALL, SMALL), "analyze", "--duplicates", FOUR));
  }

  @Test
  void aKeyThatCannotBeReadIsStatusTwo() {
    String output = run(PUZZLE + ",6.23945E+80", "analyze");
    assertStarts("2 -:1: Warning: ", output);
    assertTrue(output.endsWith("1 passed, 0 failed. 1 key could not be read.\n"), output);
    assertStarts("2 -:1: Warning: ", run(PUZZLE + ",6.23945E+80," + SOLUTION, "analyze"));
  }

  @Test
  void theSummaryCountsTheLinesThatWerePassedOverAndGivesTheFirst() {
    assertEquals("""
        0 Passed over 7 lines: -:1, -:3, -:5, -:7, -:9 and more.
        Checked 7 grids: 7 solved, 0 not solved.
        """, run(("Daily grid\n" + SOLVED + "\n").repeat(7), "validate"));
  }

  @Test
  void adviceIsPrintedForThePuzzlesThatFail() {
    assertEquals(
        """
        1 -:2: The puzzle has several solutions. Two differ at r1c1, r1c2, r3c1, r3c2. \
        Any one of these givens would make it unique: r1c1=1, r1c2=2, r3c1=2, r3c2=1.
        -:3: The puzzle has no solution. Row 1 has 1 more than once: r1c1, r1c4. \
        It has a solution without any one of these givens: r1c1, r1c4.
        -:4: The puzzle has no solution. Row 1 has 1 more than once: r1c1, r1c4. \
        That is the first of 2 violations. No single given is to blame.
        Checked 4 puzzles and 1 key: 1 passed, 3 failed.
        """,
        run(
            String.join(
                "\n", UNIQUE, AMBIGUOUS + "," + SMALL, "1..1............", "1..1....2..2...."),
            "analyze",
            "--advise",
            FOUR));
    assertTrue(run(UNIQUE, "analyze", "--advise", "--json", FOUR).contains("\"spareGivens\":[{"));
  }

  @Test
  void adviceDoesNotSpeakForSolutionsThatWereNotTried() {
    String output = run("1...............", "analyze", "--advise", FOUR);
    assertTrue(output.contains("No single given from the solution that was tried"), output);
  }

  @Test
  void solutionsAreWrittenAsThePuzzlesAre() {
    assertStarts("0 -:1: Solution: " + SOLUTION + "\n", run(PUZZLE, "analyze", "--solutions"));
    assertStarts(
        "0 -:1: Solution: do re mi fa mi fa do re re do fa mi fa mi re do\n",
        run(
            ". re mi fa\nmi fa do re\nre do fa mi\nfa mi re do",
            "analyze",
            "--solutions",
            FOUR,
            "--symbols=[\"do\",\"re\",\"mi\",\"fa\"]"));
    assertTrue(
        run(UNIQUE, "analyze", "--solutions", "--json", FOUR).contains("\"solution\":[[1,2,3,4],"));
  }

  @Test
  void aPersonWithATextIsToldAboutOptionsAndNotAboutJson() {
    assertTrue(run(SMALL, "validate").contains("The option for that is --rules '{\"size\": N}'."));
    assertTrue(run("abcd\ncdab\nbadc\ndcba", "validate", FOUR)
        .contains("The option for that is --symbols."));
  }

  @Test
  void aSearchThatRunsOutOfTimeFails() {
    assertTrue(run(".".repeat(625), "analyze", "--rules={\"size\": 25}", "--time-limit=1e-9")
        .startsWith("1 -:1: The search ran out of time."));
  }

  @Test
  void whatCannotBeReadIsStatusTwoAndSpoilsNothingElse() throws IOException {
    Files.writeString(folder.resolve("wide.txt"), SOLVED, UTF_16);
    Files.createDirectory(folder.resolve("bare"));
    assertEquals(
        """
        2 gone: There is no such file.
        wide.txt: It is not UTF-8. Save it as UTF-8 text.
        bare: The folder has no files.
        empty: The text holds no grid. A grid is 9 lines of 9 cells, or one line of 81.
        -:2: The grid has EMPTY empty cells.
        Checked 2 grids: 1 solved, 1 not solved. 4 more could not be read.
        """.replace("EMPTY", "" + Grids.drawn(PUZZLE).emptyCells()),
        run(
            SOLVED + "\n" + PUZZLE,
            "validate",
            path("gone"),
            path("wide.txt"),
            path("bare"),
            file("empty", ""),
            "-"));
    for (String input : List.of(
        "Title",
        "[]",
        "{'items': []}",
        "{'items': 5}",
        "{'grid': [1,",
        "{}",
        SOLVED + "\n12",
        "{'items': [], 'rule': 1}")) assertTrue(run(input, "validate").startsWith("2 -:"), input);
  }

  @Test
  void aFolderIsReadInOrderWithoutWhatIsHidden() throws IOException {
    for (String name : List.of("c.txt", "a/b.sdk", "b", ".git/config"))
      file(name, "." + SOLVED.substring(1));
    assertEquals(
        List.of("1 " + Path.of("a", "b.sdk"), "b", "c.txt", "Checked 3 grids"),
        run("", "validate", folder.toString())
            .lines()
            .map(line -> line.split(":", -1)[0])
            .toList());
  }

  @Test
  void jsonIsOneRequestOneGridOrABatch() {
    String rows = "[[1,2,3,4],[3,4,1,2],[2,1,4,3],[4,3,2,1]]";
    for (String one : List.of(
        rows,
        "['1 2 3 4','3412','2143','4321']",
        "[1,2,3,4,3,4,1,2,2,1,4,3,4,3,2,1]",
        "\uFEFF{'grid': " + rows + "}",
        "[" + rows + "]",
        rows.replace(',', ' '),
        "{'items': '" + SMALL + "'}"))
      assertEquals("0 Checked 1 grid: 1 solved, 0 not solved.\n", run(one, "validate", FOUR), one);
    assertEquals(
        """
        1 -:2: Item 1: The grid has 1 empty cell.
        -:3: Item "mon": The grid has 16 empty cells.
        Checked 2 grids: 0 solved, 2 not solved.
        """,
        run(
            "{'items': [\n'.bcdcdabbadcdcba',\n{'id': 'mon', 'grid': '................'}],\n'rules': {'size': 4}, 'symbols': 'abcd'}",
            "validate"));
  }

  @Test
  void jsonOutputIsTheAnswerOfTheApiWithItsPlace() {
    assertEquals(
        """
        2 {"file":"-","line":1,"id":7,"solutions":"unique","givens":16,"violations":[]}
        {"file":"gone","error":{"title":"Unreadable file","status":400,"code":"unreadable_file","detail":"There is no such file."}}
        """,
        run(
            "[{'id': 7, 'puzzle': '" + SMALL + "'}]",
            "analyze",
            FOUR,
            "--json",
            "-",
            path("gone")));
  }

  @Test
  void rulesMayBeInAFileAndSymbolsInAnArray() throws IOException {
    String rules = file("rules.json", "{'size': 4, 'diagonals': true}");
    assertTrue(run(
            "abcdcdabbadcdcba",
            "validate",
            "--rules",
            rules,
            "--symbols",
            "[\"a\",\"b\",\"c\",\"d\"]")
        .startsWith("1 -:1: Diagonal"));
    assertTrue(run("abcdcdabbadcdcba", "validate", FOUR, "--symbols", "ABCD").startsWith("0 "));
  }

  @Test
  void everyGridIsJudgedAgainstTheGivenPuzzleAndNoOther() throws IOException {
    String puzzle = "--puzzle=" + file("daily", PUZZLE);
    assertTrue(run(SOLUTION, "validate", puzzle).startsWith("0 "));
    for (String other : List.of(SOLVED, "{'items': ['" + SOLVED + "']}", PUZZLE + "," + SOLVED))
      assertTrue(run(other, "validate", puzzle).startsWith("1 "), other);
    for (String own : List.of(
        "[Puzzle]\n" + SOLVED + "\n[State]\n" + SOLVED, SOLUTION + ",." + SOLVED.substring(1)))
      assertTrue(run(own, "validate", puzzle).matches("(?s)2 .*brings its own.*"), own);
    for (String own : List.of("'puzzle': '" + SOLVED + "'", "'rules': {}"))
      assertTrue(
          run("{'grid': '" + SOLVED + "', " + own + "}", "validate", puzzle)
              .startsWith("2 -:1: This brings its own"),
          own);
    String small =
        "--puzzle=" + file("small", "{'puzzle': '1...............', 'rules': {'size': 4}}");
    assertTrue(run(SMALL, "validate", small).startsWith("0 "));
  }

  @Test
  void aLargeFileOfAnyKindKeepsItsOrder() {
    int count = 30_000;
    List<String> expected =
        IntStream.rangeClosed(1, count).mapToObj(line -> "-:" + line + ":").toList();
    String grid = "." + SOLVED.substring(1);
    String printed = "[" + String.join(" ", grid.replace('.', '0').split("", 81)) + "]\n";
    for (String bank : List.of(
        (grid + "\n").repeat(count),
        printed.repeat(count),
        "[" + ("'" + grid + "',\n").repeat(count) + "'" + SOLVED + "']")) {
      List<String> lines = run(bank, "validate").substring(2).lines().toList();
      assertEquals(
          expected,
          lines.subList(0, lines.size() - 1).stream()
              .map(line -> line.split(" ", 2)[0])
              .toList());
    }
    assertTrue(run("{'items': [" + ("'" + grid + "',").repeat(count), "validate")
        .startsWith("2 -:1: At line 1, column "));
  }

  @Test
  void aPersonSeesProgressThatIsWipedAtTheEnd() {
    isInteractive = true;
    String shown = "Checked 1 grid: 1 solved, 0 not solved...";
    assertEquals("0 Checked 1 grid: 1 solved, 0 not solved.\n", run(SOLVED, "validate"));
    assertEquals("\r\r" + shown + "\r" + " ".repeat(shown.length()) + "\r", errors.toString());
  }

  @Test
  void badOptionsAreStatusTwo() {
    for (String option : List.of(
        "--time-limit=0",
        "--time-limit=soon",
        "--rules={\"size\": 7}",
        "--rules=gone",
        "--symbols=ab",
        "--puzzle=gone",
        "--frob")) {
      assertEquals("2 ", run(SOLVED, "validate", option), option);
      assertTrue(
          errors.toString().length() > 10 && !errors.toString().contains("\tat "),
          errors.toString());
    }
    assertTrue(run("", "analyze", "--help").startsWith("0 Usage: sudoku-validator analyze"));
  }
}
