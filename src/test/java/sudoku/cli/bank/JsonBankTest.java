package sudoku.cli.bank;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static sudoku.Grids.PUZZLE;

import java.io.IOException;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sudoku.cli.CommandFixture;

/** In these banks GOOD stands for a unique 4×4 puzzle, and BAD for one with two solutions. */
class JsonBankTest extends CommandFixture {
  private static final String ROWS = "[[0,2,3,4],[3,4,1,2],[2,1,4,3],[4,3,2,1]]";

  private static String filled(String bank) {
    return bank.replace("GOOD", "'" + UNIQUE + "'")
        .replace("BAD", "'" + AMBIGUOUS + "'")
        .replace("KEY", "'" + SMALL + "'");
  }

  private String analyze(String bank) {
    return run(filled(bank), "analyze", FOUR).replace(" Two differ at r1c1, r1c2, r3c1, r3c2.", "");
  }

  @Test
  void aSitesOwnMembersAreIgnoredAndNamedOnce() {
    assertEquals("""
        0 Ignored the members "date", "size", "tags", "views".
        Checked 2 puzzles and 1 key: 2 passed, 0 failed.
        """, analyze("""
            [{'date': '2026-03-01', 'size': 4, 'puzzle': GOOD, 'solution': KEY},
             {'date': null, 'tags': DEEP, 'views': 1234567890123456789012345678901234567890, 'grid': GOOD}]
            """.replace("DEEP", "[".repeat(40) + "]".repeat(40))));
  }

  @Test
  void withJsonOutputWhatWasSkippedGoesToStandardError() {
    String output = run(filled("{'puzzle': GOOD, 'title': 'One'}"), "analyze", "--json", FOUR);
    assertEquals(1, output.lines().count());
    assertEquals("Ignored the member \"title\".\n", errors.toString());
  }

  @Test
  void itemsAreFoundAtAnyDepth() {
    assertEquals("""
        1 -:3: Item 3: The puzzle has several solutions.
        -:5: Item /today/puzzle: The puzzle has several solutions.
        -:7: Item 1 in /linked/others: The puzzle has several solutions.
        Passed over 1 line: -:4.
        Ignored the members "authors", "name", "date".
        Checked 7 puzzles: 4 passed, 3 failed.
        """, analyze("""
            {'authors': [{'name': 'x'}],
             'Easy': [{'puzzle': GOOD}, GOOD,
                      {'id': 3, 'grid': BAD}],
             'packs': [{'name': 'one', 'puzzles': [[{'Puzzle': GOOD}]]}, {'name': 'none', 'puzzles': []}],
             'today': {'date': 1, 'puzzle': {'grid': BAD}},
             'linked': {'puzzle': GOOD,
                        'others': [{'puzzle': BAD}]}}
            """));
  }

  @Test
  void rulesAndSymbolsRoundTheItemsApplyWhereverTheyStand() {
    assertEquals(
        "0 Checked 3 puzzles: 3 passed, 0 failed.\n",
        run(filled("""
                {'small': {'numbers': [{'puzzle': GOOD}],
                           'letters': {'all': [{'puzzle': '.bcdcdabbadcdcba'}], 'symbols': 'abcd'},
                           'rules': {'size': 4}},
                 'classic': [{'puzzle': 'PUZZLE'}]}
                """).replace("PUZZLE", PUZZLE), "analyze"));
    assertStarts(
        "2 -:1: \"size\" is 3;",
        analyze(
            "[{'rules': {'size': 3}, 'all': [{'puzzle': GOOD}]}, {'all': [{'puzzle': GOOD}]}]"));
  }

  @Test
  void whatWouldTurnACheckOffIsAnError() {
    for (String name : List.of(
        "soluton",
        "solutions",
        "sloution",
        "Rule",
        "symbol",
        "gird",
        "puzzel",
        "puzxle",
        "diagonals",
        "cages",
        "antiKnight",
        "clues")) {
      assertStarts(
          "2 -:1: Item 1: The member \"" + name + "\" is unknown.",
          analyze("[{'puzzle': GOOD, '" + name + "': 1}]"));
    }
    for (String bank : List.of(
        "{'rule': {}, 'all': [{'puzzle': GOOD}]}",
        "{'all': [{'puzzle': GOOD}], 'diagonals': true}",
        "{'all': [{'puzzle': GOOD}], 'rules': null}",
        "{'all': [{'puzzle': GOOD}], 'rules': {}, 'rules': {}}",
        "[{'puzzle': GOOD, 'puzzle': BAD}]",
        "[{'puzzle': GOOD}, {'title': 'Two'}]",
        "[{'puzzle': GOOD}, null]",
        "{'all': [{'title': 'One'}, {'puzzle': GOOD}]}",
        "[{'solution': {'grid': KEY}}]")) assertStarts("2 -:1: ", analyze(bank));
  }

  @Test
  void aGridThatIsInNoItemIsAnError() {
    for (String stray : List.of(
        "[BAD, BAD]",
        "[{'board': BAD}]",
        ROWS,
        "['..343412..43432']",
        "'" + UNIQUE + "\\n" + AMBIGUOUS + "'",
        "['https://f-puzzles.com/?load=N4IgzglgXg']")) {
      String output = analyze("{'easy': [{'puzzle': GOOD}],\n'hard': " + stray + "}");
      assertStarts("2 -:2: The grid at /hard", output);
      assertTrue(output.endsWith("1 passed, 0 failed. 1 more could not be read.\n"), output);
    }
  }

  @Test
  void datesIdsAndASourceRoundTheItemsAreNoGrids() {
    assertStarts("0 Ignored", analyze("""
        {'at': '2026-03-01T12:00:00Z', 'ms': 1772366400000, 'etag': '0cc175b9c0f1b6a831c399e269772661',
         'from': 'https://sudokupad.app/abc', 'all': [{'puzzle': GOOD}]}
        """));
  }

  @Test
  void aFileWithNoItemIsToldWhatOneIs() {
    assertStarts("2 -:1: The grid at /puzzles/0 was not checked.", analyze("{'puzzles': [GOOD]}"));
    assertStarts(
        "2 -:1: The grid at /new/0/value was not checked.",
        analyze("{'new': [{'value': " + ROWS + "}]}"));
    assertStarts("2 -: It has no items.", analyze("[]"));
    assertStarts(
        "2 -:2: The value \"null\" is no grid. An item is", analyze("{'puzzle': GOOD}\nnull"));
  }

  @Test
  void aFindingCanBeFoundInABankOfOneLine() {
    assertEquals("""
        2 -:1: Item 1 in /hard: In "solution": Row 2 has 3 cells; it needs 4. Use 0 or "." for an empty cell.
        -:1: Item /today: The puzzle is the same as item 1 at -:1.
        Checked 2 puzzles: 1 passed, 1 failed. 1 more could not be read.
        """, run(filled("""
        {'easy': [{'puzzle': GOOD}], 'hard': [{'puzzle': BAD, 'solution': ['1234', [3,4,1], '2143', '4321']}], \
        'today': {'puzzle': GOOD}}"""), "analyze", "--duplicates", FOUR));
  }

  @Test
  void anErrorPointsAtTheMemberAsItWasWritten() {
    assertTrue(
        run("{'all': [{'grid': 5}]}", "analyze", "--json").contains("\"pointer\":\"/all/0/grid\""));
  }

  @Test
  void jsonLinesAreItems() {
    for (String first : List.of("{'puzzle': GOOD}", "\uFEFF{'puzzle': GOOD}\r", ROWS, "GOOD")) {
      assertEquals(
          "1 -:3: The puzzle has several solutions.\nChecked 4 puzzles: 3 passed, 1 failed.\n",
          analyze(first + "\n\n{'puzzle': BAD}\n" + ROWS + "\nGOOD\n"),
          first);
    }
    assertStarts("0 Checked 2 puzzles", analyze(ROWS + "\n" + ROWS));
    assertStarts("0 Checked 1 puzzle:", analyze("[0,2,3,4]\n[3,4,1,2]\n[2,1,4,3]\n[4,3,2,1]\n"));
  }

  @Test
  void aBrokenLineOfJsonLinesCostsOnlyItself() {
    for (String broken :
        List.of("{'puzzle': '12", "{'puzzle': GOOD", "oops", "}", "\u0001", "[1,")) {
      List<String> lines = analyze("{'puzzle': GOOD}\n\n" + broken + "\n{'puzzle': BAD}\n" + broken)
          .lines()
          .toList();
      assertStarts("2 -:3: At line 3", lines.get(0));
      assertStarts("-:4: The puzzle has several", lines.get(1));
      assertStarts("-:5: At line 5", lines.get(2));
      assertEquals(
          "Checked 2 puzzles: 1 passed, 1 failed. 2 more could not be read.", lines.get(3));
    }
  }

  @Test
  void noItemOfABrokenDocumentIsJudgedSinceItsRulesMayBeLost() {
    String output = analyze("{'all': [\n{'puzzle': GOOD}\n{'puzzle': GOOD}],\n'rules': {}}");
    assertStarts("2 -:3: At line 3, column 1 the JSON breaks near", output);
    assertTrue(output.contains("Checked 0 puzzles"), output);
  }

  @Test
  void aFaultOfOneItemSpoilsNoOther() {
    for (String value : List.of(
        "1".repeat(81),
        "[".repeat(20) + "]".repeat(20),
        "'" + "1".repeat(Math.min(MemoryLimits.LARGEST_ITEM, 5 << 20) + 1) + "'")) {
      String output = analyze("[{'puzzle': GOOD},\n{'puzzle': " + value + "},\n{'puzzle': GOOD}]");
      assertStarts("2 -:2: ", output);
      assertTrue(output.endsWith("2 passed, 0 failed. 1 more could not be read.\n"), output);
    }
    assertStarts("2 -:1: At line 1, column", analyze("{'a':".repeat(100_000)));
    assertStarts(
        "0 Checked 1 puzzle", analyze("{'a':".repeat(99) + "{'puzzle': GOOD}" + "}".repeat(99)));
  }

  @Test
  void aGridOfWordsIsOneGrid() {
    for (String grid : List.of(
        "[['red','green','blue','yellow'],['blue','yellow','red','green'],['green','red','yellow','blue'],['yellow','blue','green','red']]",
        "['red green blue yellow','blue yellow red green','green red yellow blue','yellow blue green red']")) {
      assertEquals(
          "0 Checked 1 grid: 1 solved, 0 not solved.\n",
          run(grid, "validate", FOUR, "--symbols=[\"red\",\"green\",\"blue\",\"yellow\"]"));
    }
  }

  @Test
  void aTextInAStringIsReadWithItsEscapes() {
    for (String bank : List.of("'TEXT'", "{'items': 'TEXT'}")) {
      assertEquals(
          "1 -:3: The puzzle has several solutions.\nChecked 2 puzzles: 1 passed, 1 failed.\n",
          analyze(bank.replace("TEXT", "\\/\\/ é\\r\\n\\'" + UNIQUE + "\\'\\u000A" + AMBIGUOUS)));
    }
  }

  @Test
  void aLargeBankOfAnyShapeIsReadFromAFileOrAPipe() throws IOException {
    int count = 2_500;
    String item = "{'puzzle': GOOD, 'note': '" + "x".repeat(1_000) + "'}";
    String named = IntStream.range(0, count)
        .mapToObj(i -> "'day" + i + "': " + item + ",\n")
        .collect(Collectors.joining());
    for (String shape : List.of(
        (item + "\n").repeat(count) + "{'puzzle': BAD}",
        "{'data': {'all': [" + (item + ",\n").repeat(count)
            + "{'puzzle': BAD}]}, 'rules': {'size': 4}}",
        "{" + named + "'last': {'puzzle': BAD}}",
        "'" + (UNIQUE + " ".repeat(1_000) + "\\n").repeat(count) + AMBIGUOUS + "'",
        "{'items': '" + (UNIQUE + " ".repeat(1_000) + "\\n").repeat(count) + AMBIGUOUS + "'}")) {
      String bank = filled(shape);
      String piped = run(bank, "analyze", FOUR);
      assertStarts("1 -:2501: ", piped);
      assertTrue(piped.endsWith("Checked 2501 puzzles: 2500 passed, 1 failed.\n"), piped);
      assertEquals(piped.replace("-:", "bank:"), run("", "analyze", FOUR, file("bank", bank)));
    }
  }
}
