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
import sudoku.links.Packer;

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
    for (String slip : List.of(
        "'soluton': KEY",
        "'solutions': KEY",
        "'sloution': " + ROWS,
        "'Rule': {}",
        "'symbol': 'abcd'",
        "'gird': GOOD",
        "'puzzel': GOOD",
        "'diagonals': true",
        "'diagonal': true",
        "'anti_knight': 1",
        "'regions': [[1,1,2,2],[1,1,2,2],[3,3,4,4],[3,3,4,4]]",
        "'cages': [{'sum': 3, 'cells': ['r1c1', 'r1c2']}]",
        "'clues': [{'type': 'odd', 'cells': ['r1c1']}]")) {
      String refusal = "The member \"" + slip.split("'", -1)[1] + "\" is unknown.";
      for (String bank : List.of(
          "{'puzzle': GOOD, SLIP}",
          "{'board': GOOD, SLIP}",
          "{'all': [{'puzzle': GOOD}], SLIP}",
          "{SLIP, 'all': [GOOD, GOOD]}"))
        assertStarts("2 -:1: " + refusal, analyze(bank.replace("SLIP", slip)));
    }
    for (String bank : List.of(
        "{'rule': {}, 'all': [{'puzzle': GOOD}]}",
        "{'all': [{'puzzle': GOOD}], 'diagonals': true}",
        "{'all': [{'puzzle': GOOD}], 'rules': null}",
        "{'all': [{'puzzle': GOOD}], 'rules': {}, 'rules': {}}",
        "[{'puzzle': GOOD, 'puzzle': BAD}]",
        "[{'puzzle': GOOD}, {'title': 'Two'}]",
        "[{'puzzle': GOOD}, null]",
        "[{'board': GOOD}, {'board': 'to do'}]",
        "{'all': [GOOD, 'to do']}",
        "{'puzzle': GOOD, 'variant': {'diagonals': true}}",
        "{'puzzle': GOOD, 'data': {'rules': {'antiKing': true}}}",
        "{'settings': {'antiKing': true}, 'all': [GOOD]}",
        "{'all': [{'title': 'One'}, {'puzzle': GOOD}]}",
        "[{'solution': {'grid': KEY}}]")) assertStarts("2 -:1: ", analyze(bank));
  }

  @Test
  void aNameThatOnlyLooksLikeOursIsIgnored() {
    for (String own : List.of(
        "'guid': '7f3a'",
        "'guid': '0cc175b9-c0f1-b6a8-31c3-99e269772661'",
        "'clues': 27",
        "'clues': ['Look at row 1']",
        "'solutions': 1",
        "'grade': 'easy'",
        "'grade': 3",
        "'findMistakes': true",
        "'stats': {'clues': 15, 'box': 2}")) {
      for (String bank : List.of("{'puzzle': GOOD, OWN}", "{'all': [GOOD], OWN}"))
        assertStarts("0 Ignored the member", analyze(bank.replace("OWN", own)));
    }
    assertStarts("0 Ignored", analyze("{'items': [GOOD], 'advise': true, 'grade': true}"));
    assertStarts(
        "0 Ignored", analyze("{'all': [GOOD], 'x': {'rules': {'diagonals': true}, 'all': []}}"));
  }

  @Test
  void theOneFullGridBesideAPuzzleIsItsKeyUnderAnyName() {
    String wrong = "'2134341212434321'";
    for (String item : List.of(
        "{'puzzle': GOOD, 'answer': KEY}",
        "{'solved': KEY, 'grid': GOOD, 'solution': null}",
        "{'puzzle': GOOD, 'grid': KEY}",
        "{'board': GOOD, 'answer': KEY}",
        "{'answer': KEY, 'id': 7, 'value': " + ROWS + "}",
        "{'quiz': GOOD, 'solution': KEY}",
        "[[GOOD, KEY]]",
        "{'easy': [[GOOD, KEY]]}",
        "{'new': {'grids': [{'value': GOOD, 'answer': KEY}]}}")) {
      assertEquals("0 Checked 1 puzzle and 1 key: 1 passed, 0 failed.\n", analyze(item), item);
      String output = analyze(item.replace("KEY", wrong));
      assertStarts("1 -:1: ", output);
      assertTrue(output.contains("The answer key does not solve the puzzle."), output);
    }
  }

  @Test
  void aKeyIsReadByItsItemsOwnRulesAndSymbolsOrLink() {
    for (String item : List.of(
        "{'puzzle': '.bcdcdabbadcdcba', 'answer': 'abcdcdabbadcdcba', 'symbols': 'abcd', 'rules': {'size': 4}}",
        "{'puzzle': '" + Packer.link("", "") + "', 'answer': KEY}")) {
      String output = run(filled(item), "analyze", "--json");
      assertTrue(output.contains("\"solutionValid\":true"), output);
    }
  }

  @Test
  void keysThatStandApartFromTheirPuzzlesAreReported() {
    for (String bank : List.of(
        "{'puzzles': [GOOD], 'answers': [KEY]}",
        "{'board': GOOD, 'answer': KEY, 'progress': GOOD}",
        "{'puzzles': [{'board': GOOD, 'answer': {'value': KEY}}]}")) {
      assertStarts("2 ", analyze(bank));
    }
  }

  @Test
  void aRuleInsideAnIgnoredMemberIsRefusedUnlessItIsOff() {
    assertStarts("2 ", analyze("{'config': {'rules': {'diagonals': true}}, 'games': [GOOD]}"));
    assertStarts("0 ", analyze("{'x': {'rules': {'diagonals': true}, 'games': []}, 'y': [GOOD]}"));
    assertStarts("0 ", analyze("{'puzzle': GOOD, 'symmetry': {'diagonal': false, 'pages': []}}"));
  }

  @Test
  void anyOtherGridInAnItemIsReported() {
    for (String others : List.of(
        "'more': BAD",
        "'more': [KEY]",
        "'more': {'answer': KEY}",
        "'more': '123434122143432'",
        "'more': 1234341221434321",
        "'more': KEY, 'solution': KEY",
        "'more': KEY, 'answer': KEY",
        "'more': '" + (UNIQUE + "\\n").repeat(10_000) + "'",
        "'more': '" + Packer.link("", "'title': 'A link that is long enough to hold a puzzle'")
            + "'")) {
      String output = analyze("{'puzzle': GOOD, " + others + "}");
      assertStarts("2 -:1: A grid in \"more\" was not checked.", output);
      assertTrue(output.contains("1 passed, 0 failed."), output);
    }
    assertStarts(
        "2 -:1: A grid in \"start\"",
        run(filled("{'grid': KEY, 'start': GOOD}"), "validate", FOUR));
    assertStarts("2 -:1: ", analyze("{BAD: KEY}"));
    assertStarts(
        "2 -:1: A grid in \"solutions\"", analyze("{'puzzles': [GOOD], 'solutions': [KEY]}"));
  }

  @Test
  void eachGridThatIsInNoItemIsAnItem() {
    for (String bank : List.of(
        "{'puzzles': [GOOD, GOOD, GOOD, BAD]}",
        "{'0': GOOD, '1': GOOD, '2': " + ROWS + ", '3': BAD}",
        "{'easy': [{'puzzle': GOOD}], 'hard': [GOOD, " + ROWS + "], 'today': BAD}",
        "{'grids': [[GOOD, GOOD], [], [[GOOD], [BAD]]]}",
        "[{'id': 1, 'board': GOOD}, {'board': BAD}, {'mon': GOOD, 'tue': GOOD}]",
        "{'all': [GOOD, BAD], 'letters': {'all': ['.bcdcdabbadcdcba'], 'one': '.bcdcdabbadcdcba', 'symbols': 'abcd'}}")) {
      String output = analyze(bank);
      assertTrue(output.endsWith("Checked 4 puzzles: 3 passed, 1 failed.\n"), output);
    }
    assertEquals(
        "1 -:1: Item /board: The grid has 1 empty cell.\nChecked 2 grids: 1 solved, 1 not solved.\n",
        run(filled("{'board': GOOD, 'answer': KEY}"), "validate", FOUR));
  }

  @Test
  void aDamagedGridInNoItemIsAnError() {
    for (String damaged : List.of(
        "'" + PUZZLE.substring(1) + "'",
        "['" + PUZZLE.substring(0, 40) + "']",
        "'" + PUZZLE + "\\n" + PUZZLE + "'",
        "[" + "[1,2,3,4,5,6,7,8,9],".repeat(7) + "[1,2]]",
        "[" + "0,".repeat(79) + "1]",
        "[GOOD]",
        "[" + ROWS + "]",
        "['https://f-puzzles.com/?load=N4IgzglgXg']")) {
      String bank = "{'easy': ['" + PUZZLE + "'],\n'hard': " + damaged + "}";
      String output = run(filled(bank), "analyze");
      assertStarts("2 -:2: ", output);
      assertTrue(output.endsWith("1 passed, 0 failed. 1 more could not be read.\n"), output);
    }
  }

  @Test
  void datesIdsAndASourceRoundTheItemsAreNoGrids() {
    assertStarts("0 Ignored", analyze("""
        {'at': '2026-03-01T12:00:00Z', 'ms': 1772366400000, 'etag': '0cc175b9c0f1b6a831c399e269772661',
         'from': 'https://sudokupad.app/abc', 'local': '2026-03-01 12:00:00', 'rule': '--------------------',
         'tags': ['easy', 'daily', 'small', 'new'], 'scores': [120, 95, 300, 41], 'all': [{'puzzle': GOOD}]}
        """));
  }

  @Test
  void aFileWithNoItemIsToldWhatOneIs() {
    assertStarts("2 -:1: The member \"puzzle\" is missing", analyze("{'title': 'One'}"));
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
        "{" + named.replace("'puzzle'", "'board'") + "'last': BAD}",
        "{'all': [" + ("GOOD," + " ".repeat(1_000) + "\n").repeat(count) + "BAD]}",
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
