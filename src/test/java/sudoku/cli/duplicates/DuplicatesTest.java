package sudoku.cli.duplicates;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static sudoku.Grids.PUZZLE;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sudoku.Grids;
import sudoku.cli.CommandFixture;
import sudoku.cli.bank.Location;
import sudoku.cli.terminal.Stop;

class DuplicatesTest extends CommandFixture {
  private static final String DISGUISED = String.join(
      "", Grids.rows(CanonicalFormTest.disguised(Grids.drawn(PUZZLE), new Random(1)), "", "."));

  @Test
  void aPuzzleFailsIfAnEarlierOneInAnyFileIsTheSame() throws IOException {
    String first = file("first", "\n" + PUZZLE);
    assertEquals("""
        1 -:1: The puzzle is the same as the one at first:2, but relabelled or shuffled.
        -:2: The puzzle is the same as the one at first:2.
        Checked 3 puzzles: 1 passed, 2 failed.
        """, run(DISGUISED + "\n" + PUZZLE, "analyze", "--duplicates", first, "-"));
    assertStarts("0 ", run(DISGUISED, "analyze", first, "-"));
    assertTrue(run(DISGUISED, "analyze", "--duplicates", "--json", first, "-")
        .endsWith(",\"duplicateOf\":{\"file\":\"first\",\"line\":2,\"disguised\":true}}\n"));
    assertTrue(run(PUZZLE, "analyze", "--duplicates", "--json", first, "-")
        .endsWith("\"violations\":[],\"duplicateOf\":{\"file\":\"first\",\"line\":2}}\n"));
  }

  @Test
  void otherPuzzlesAreTheSameOnlyIfTheirGivensAndRulesAre() {
    String cage = "{'cells': ['r1c1', 'r1c2']}";
    String other = "{'cells': ['r2c1', 'r2c2'], 'sum': 7}";
    List<String> different = List.of(
        item(PUZZLE, ""),
        item(PUZZLE, "'diagonals': 'rising'"),
        item(PUZZLE, "'diagonals': 'falling'"),
        item(DISGUISED, "'diagonals': 'falling'"),
        item(PUZZLE, "'antiKing': true"),
        item(PUZZLE, "'cages': [" + cage + "]"),
        item(PUZZLE, "'cages': [" + cage + ", " + other + "]"),
        item(PUZZLE, "'cages': [" + cage + ", " + other.replace('7', '8') + "]"),
        item(PUZZLE, "'clues': [{'type': 'odd', 'cells': ['r1c2']}]"),
        item(PUZZLE, "'clues': [{'type': 'even', 'cells': ['r1c2']}]"),
        item(UNIQUE, "'size': 4"),
        item("1.34341221434321", "'size': 4"),
        "{'puzzle': [10" + ",0".repeat(80) + "]}");
    List<String> again = List.of(
        item(DISGUISED, "'size': 9, 'box': {'rows': 3, 'cols': 3}"),
        item(PUZZLE, "'cages': [" + other + ", {'cells': ['r1c2', 'r1c1']}]"),
        item(UNIQUE, "'size': 4"));
    String bank = String.join("\n", different) + "\n" + String.join("\n", again);
    assertEquals(
        List.of("-:14 -:1", "-:15 -:7", "-:16 -:11"),
        run(bank, "analyze", "--duplicates")
            .lines()
            .filter(line -> line.contains("the same"))
            .map(line -> line.replaceAll(": The puzzle is the same as the one at(.*?)[.,].*", "$1"))
            .toList());
  }

  @Test
  void exactDuplicatesLetADisguisePass() {
    String bank = String.join("\n", PUZZLE, DISGUISED, DISGUISED.replace('.', '0'));
    String expected = """
        1 -:3: The puzzle is the same as the one at -:2.
        Checked 3 puzzles: 2 passed, 1 failed.
        """;
    assertEquals(expected, run(bank, "analyze", "--exact-duplicates"));
    assertEquals(expected, run(bank, "analyze", "--duplicates", "--exact-duplicates"));
  }

  @ParameterizedTest
  @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
      true  | 'clues': [{'type': 'renban', 'cells': [A, B, C]}] | 'clues': [{'type': 'renban', 'cells': [C, B, A]}]
      true  | 'clues': [{'type': 'ratio', 'cells': [A, B]}] | 'clues': [{'type': 'ratio', 'cells': [B, A], 'value': 2}]
      true  | 'clues': [{'type': 'odd', 'cells': [A, B]}] | 'clues': [{'type': 'odd', 'cells': [B]}, {'type': 'odd', 'cells': [A]}]
      true  | 'extraRegions': [[A, B], [B, C]] | 'extraRegions': [[C, B], [B, A], [A, B]]
      true  | 'extraRegions': [[A, B]] | 'cages': [{'cells': [B, A]}]
      true  | 'cages': [{'cells': [A, B], 'sum': 3}] | 'cages': [{'cells': [B, A], 'sum': 3}]
      true  | 'box': {'rows': 2, 'cols': 2} | 'regions': ['zzyy', 'zzyy', 'xxww', 'xxww']
      false | 'box': {'rows': 2, 'cols': 2} | 'regions': ['zzzy', 'zyyy', 'xxww', 'xxww']
      false | 'extraRegions': [[A, B]] | 'cages': [{'cells': [A, B], 'sum': 3}]
      false | 'clues': [{'type': 'thermometer', 'cells': [A, B]}] | 'clues': [{'type': 'thermometer', 'cells': [B, A]}]
      """)
  void rulesAreComparedByMeaning(boolean isSame, String first, String second) {
    String bank = (item(UNIQUE, "'size': 4, " + first) + item(UNIQUE, "'size': 4, " + second))
        .replaceAll("\\bA\\b", "'r1c1'")
        .replaceAll("\\bB\\b", "'r1c2'")
        .replaceAll("\\bC\\b", "'r1c3'");
    for (String option : List.of("--duplicates", "--exact-duplicates")) {
      String output = run(bank, "analyze", option);
      assertTrue(output.contains("Checked 2 puzzles"), output);
      assertEquals(isSame, output.contains("is the same as the one at -:1."), output);
    }
  }

  @Test
  void regionsThatAreTheBoxesMakeAClassicPuzzle() {
    String bands = "'aaabbbccc',".repeat(3) + "'dddeeefff',".repeat(3) + "'ggghhhiii',".repeat(3);
    String regions = "'regions': [" + bands.replaceFirst(",$", "") + "]";
    assertStarts(
        "1 -:2: The puzzle is the same as the one at -:1, but relabelled or shuffled.",
        run(item(PUZZLE, "") + "\n" + item(DISGUISED, regions), "analyze", "--duplicates"));
  }

  @Test
  void theCommandStopsBeforeItsMemoryIsFull() {
    Duplicates duplicates = new Duplicates(1);
    duplicates.add(new Fingerprint(new Fingerprint.Digest(0, 1), 0), new Location("bank", 1));
    assertEquals(
        new Duplicates.Original(new Location("bank", 1), false),
        duplicates.add(new Fingerprint(new Fingerprint.Digest(0, 1), 0), new Location("bank", 2)));
    Stop stop = assertThrows(
        Stop.class,
        () -> duplicates.add(
            new Fingerprint(new Fingerprint.Digest(0, 2), 0), new Location("bank", 3)));
    assertStarts("The command stopped at bank:3,", stop.why);
  }

  private static String item(String puzzle, String rules) {
    return "{'puzzle': '" + puzzle + "', 'rules': {" + rules + "}}";
  }
}
