package sudoku.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static sudoku.Grids.drawn;
import static sudoku.text.Texts.FOUR;
import static sudoku.text.Texts.NINE;
import static sudoku.text.Texts.one;
import static sudoku.text.Texts.refusal;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sudoku.Grids;
import sudoku.core.Grid;
import sudoku.core.Symbols;
import sudoku.notation.Excerpt;
import sudoku.notation.Notation;
import sudoku.notation.ReadException;

/** Texts that hold one grid. */
class GridTextTest {
  private static final Grid SMALL = drawn(Texts.B);

  static Stream<String> spellings() {
    return Stream.of(
        "1.3......14.4..2",
        "1030000001404002\n",
        "1-3------14-4--2",
        "| 1 | | 3 | | | | | | | 1 | 4 | | 4 | | | 2 |",
        "1.|3.\n..|..\n.1|4.\n4.|.2\n\n--|--",
        "1?3·????·14·4??2",
        "\n'1030000001404002",
        "`1.3......14.4..2`",
        "https://example.com/?1?3......14.4..2&d=2#top",
        "<td>1.3......14.4..2</td>",
        "①.③.\n....\n.①④.\n④..②",
        "Rules: normal\ngrid: 1.3......14.4..2",
        "[code]1.3.\n....\n.14.\n4..2[/CODE]",
        "[1, 2]\n(easy)\nGrade E+\nWhy?\n1.3.\n....\n----\n.14.\n4..2",
        "1 . 3 .\n- - - -\n. 1 4 .\n4 . . 2",
        "1-|3-\n--|--\n-1|4-\n4-|-2",
        "1-3-\n----\n--|--\n-14-\n4--2",
        "1.3. .... .14. 4..2",
        "1 -1 3 -1 -1 -1 -1 -1 -1 1 4 -1 4 -1 -1 2",
        "1,,3,,,,,,,1,4,,4,,,2",
        "1,0,3,0;0,0,0,0;0,1,4,0;4,0,0,2;",
        "id7 1.3......14.4..2 2.6 easy",
        "1.3......14.4..2,1234341221434321,5,easy",
        "1.3......14.4..2:1:1234341221434321",
        "https://example.com/play?grid=1.3......14.4..2",
        "\"1.3......14.4..2\"",
        "\uFEFF1.3.\r\n....\r\n.14.\r\n4..2",
        "1*3*\r****\r*14*\r4**2\r",
        "1x3X\n____\n-14-\n4002",
        "1-3-\n----\n-14-\n4--2",
        "１０３０\n００００\n０，１，４，０\n４；．；．；２",
        "1\u00A0.\u30003 .\n. . . .\n. 1 4 .\n4 . . 2",
        "1.0 0.0 3.0 0.0\n0. 0. 0. 0.\n0e0 1.00000e+00 4 0\n4 0 0 2",
        "[Puzzle]\n1.3.\n....\n.14.\n4..2",
        "#A 1234\n% 1234\n// 1234341221434321\n1.3.\n\n  \n....\n.14.\n4..2",
        "数独 14\nGrid 01\n1.3.\n....\n.14.\n4..2\nLevel 3",
        "1,0,3,0\nReport,,,\n,,,\n0,0,0,0\n0,1,4,0\n4,0,0,2",
        "Exam\n1. 3.\n.. ..\n-- --\n.1 4.\n-+--\n4. .2",
        "|| 1 . || 3 . ||\n|| . . || . . ||\n|| . 1 || 4 . ||\n|| 4 . || . 2 ||",
        "2026-12-01 1.3......14.4..2",
        "```text\n1.3.\n....\n.14.\n4..2\n```",
        "*-----*\n|1.|3.|\n|..|..|\n|--+--|\n|.1|4.|\n|4.|.2|\n*-----*",
        "1.|3.\n..|..\n--|--\n.1|4.\n4.|.2",
        "┌─────┬─────┐\n│ 1 . │ 3 . │\n║ . . ┃ . . ｜\n│ . 1 │ 4 . │\n│ 4 . │ . 2 │\n└─────┴─────┘",
        "| A | B | C | D |\n|---|---|---|---|\n| 1 |   | 3 |   |\n|   |   |   |   |\n|   | 1 | 4 |   |\n| 4 |   |   | 2 |\t",
        "|| 1 |   || 3 |   ||\n||   |   ||   |   ||\n||   | 1 || 4 |   ||\n|| 4 |   ||   | 2 ||",
        "1||3|\n|||\n|1|4|\n4|||2",
        "1,,3,\n,,,\n,1,4,\n4,,,2",
        "1; ; 3; \n;;;\n; 1; 4; \n4; ; ; 2",
        "1\t\t3\t\n\t\t\t\n\t1\t4\t\n4\t\t\t2",
        "\t1.3.\n\t....\n\t.1\t4.\n\t4 . . 2",
        "\"1\",\"\",\"3\",\"\"\n\"\",\"\",\"\",\"\"\n\"\",\"1\",\"4\",\"\"\n\"4\",\"\",\"\",\"2\"",
        "1,,3,,\n,,,,\n,1,4,,\n4,,,2,",
        "1,0,3,0,\n0,0,0,0,\n0,1,4,0,\n4,0,0,2",
        "sep=,\nDaily 7,,,\nA,B,C,D\n,,,\n1,,3,\n,,,\n,1,4,\n4,,,2\n,,,\n,,,",
        "1,0,3,0\n,,,\n0,0,0,0\n0,1,4,0\n4,0,0,2\n\n,,,");
  }

  @ParameterizedTest
  @MethodSource("spellings")
  void everySpellingGivesTheSameGrid(String text) {
    assertEquals(SMALL, one(text, FOUR));
  }

  @Test
  void emptyRowsAtOneEdgeCanOnlyBeReadOneWay() {
    assertEquals(
        drawn("4321 3412 2143 ...."), one("4,3,2,1\n3,4,1,2\n2,1,4,3\n" + ",,,\n".repeat(3), FOUR));
    assertEquals(
        drawn(".... 1234 3412 2143"), one(",,,\n".repeat(3) + "1,2,3,4\n3,4,1,2\n2,1,4,3", FOUR));
    assertEquals(Grids.empty(4), one("\t\t\t\n".repeat(4), FOUR));
  }

  @Test
  void aNumberOutOfRangeIsLeftForTheValidator() {
    assertEquals(
        Grids.changed(Grids.changed(SMALL, "r1c2", 10), "r1c4", -2),
        one("1 10 3 -2\n....\n.14.\n4..2", FOUR));
  }

  @Test
  void largeGridsAreWrittenWithSeparatorsOrSymbols() {
    Grid grid = Grids.changed(Grids.patterned(4, 4), "r1c2", 0);
    assertEquals(
        grid, one(String.join("\n", Grids.rows(grid, " ", ".")), new Notation(16, Symbols.none())));
    assertEquals(SMALL, one("Title\n#.X.\n....\n.#0.\n0..b", new Notation(4, Symbols.of("#Bx0"))));
    assertEquals(SMALL, one("0 -1 2.0 .\n....\n.03.\n3..1", new Notation(4, Symbols.of("0123"))));
  }

  @Test
  void aLineOfTheWrongLengthSaysWhatItNeeds() {
    String need = "A row needs 4, and a grid on one line 16. Use 0 or \".\" for an empty cell.";
    String size = " If the grid is not 4×4, set its size.";
    assertEquals(
        "SHAPE 1 -1 Line 3 has 3 cells: \"341\". " + need,
        refusal("# x\n1234\n341\n2143\n4321", FOUR));
    assertEquals("SHAPE 0 -1 Line 1 has 5 cells: \"1,,2,3,4\". " + need, refusal("1,,2,3,4", FOUR));
    assertEquals("SHAPE 0 -1 Line 1 has 5 cells: \"1;2;;3;4\". " + need, refusal("1;2;;3;4", FOUR));
    assertEquals(
        "SHAPE 0 -1 Line 1 has 3 cells: \"| 1 | 2 | 3 |\". " + need,
        refusal("| 1 | 2 | 3 |", FOUR));
    assertEquals("SHAPE 0 -1 Line 1 has 3 cells: \"1 2 10\". " + need, refusal("1 2 10", FOUR));
    assertEquals(
        "SHAPE 0 -1 Line 1 has 6 cells: \"123 456\". " + need + size, refusal("123 456", FOUR));
    assertEquals("SHAPE 0 -1 Line 1 has 1 cell: \"9\". " + need + size, refusal("9", FOUR));
    assertEquals(
        "SHAPE -1 -1 Line 1 has 17 cells: \"12343412214343211\". " + need,
        refusal("12343412214343211", FOUR));
    assertEquals(
        "SHAPE 0 -1 Line 1 has cells in uneven groups: \"1234 56789\". Put the same separator between all cells.",
        refusal("1234 56789", NINE));
  }

  @Test
  void aDamagedGridIsNotMadeWholeByItsNeighbours() {
    String advice =
        "\". A row needs 4, and a grid on one line 16. Use 0 or \".\" for an empty cell.";
    for (String text : List.of("1.3......14.4.. 2", "a1 1.3......14.4..")) {
      assertEquals("SHAPE -1 -1 Line 1 has 15 cells: \"" + text + advice, refusal(text, FOUR));
    }
  }

  @Test
  void theSolutionBesideAWreckedPuzzleIsNotReadInItsPlace() {
    String puzzle = Grids.PUZZLE;
    for (String wreck : List.of(
        "6.00005E+80",
        puzzle.substring(0, 60),
        puzzle.substring(0, 40) + " " + puzzle.substring(40))) {
      String line = wreck + "," + Grids.SOLUTION;
      assertEquals(
          "SHAPE -1 -1 Line 1 has what may be a damaged grid beside a whole one: "
              + Excerpt.of(line) + ". Mend it or remove it.",
          refusal(line, NINE));
    }
    for (String wreck : List.of(
        puzzle.replace('.', '!') + "," + Grids.SOLUTION,
        Grids.SOLUTION + "," + puzzle.substring(1),
        "p3,5.3007e+80",
        "o" + puzzle.substring(1).replace('.', 'o'),
        "id," + puzzle.substring(0, 27))) {
      assertThrows(ReadException.class, () -> one(wreck + "\n" + puzzle, NINE), wreck);
    }
  }

  @Test
  void pencilMarksDoNotSlideIntoABlankField() {
    for (String row : List.of("1,2 3,,4", "|1|2 3| |4|")) {
      assertEquals(
          "CELL 0 1 Line 1 has \"2 3\" as cell 2. A cell is a whole number from 1 to 4, or 0 or \".\" if it is empty.",
          refusal(row, FOUR));
    }
  }

  @Test
  void twoDigitNumbersAreNotCutInHalf() {
    assertEquals(
        "SHAPE 0 -1 Line 1 has 5 cells: \"10 10 10 10 10\". A row needs 10, and a grid on one line 100. Use 0 or \".\" for an empty cell."
            + " If the grid is not 10×10, set its size.",
        refusal("10 10 10 10 10", new Notation(10, Symbols.none())));
  }

  @Test
  void aDamagedRowNeverPassesAsATitleOrAFrame() {
    String digits = ". A cell is a whole number from 1 to 4, or 0 or \".\" if it is empty.";
    String letters =
        digits + " If letters stand for digits, set the symbols: all the digits, in order.";
    assertEquals(
        "CELL 0 0 Line 1 has \"O\" as cell 1" + letters,
        refusal("O234\n1234\n3412\n2143\n4321", FOUR));
    assertEquals("CELL 1 1 Line 2 has \"a\" as cell 2" + letters, refusal("1234\n.a.b", FOUR));
    assertEquals("CELL 0 0 Line 1 has \"NaN\" as cell 1" + digits, refusal("NaN,2,3,", FOUR));
    assertEquals(
        "CELL -1 1 Line 2 has \"2.5\" as cell 2" + digits, refusal(",,,\n1,2.5,3,4", FOUR));
    assertEquals(
        "CELL 2 1 Line 1 has \"!\" as cell 10" + digits, refusal("1.3......!4.4..2", FOUR));
    assertEquals("CELL 0 3 Line 1 has \"<U+200B>\" as cell 4" + digits, refusal("123\u200B", FOUR));
    assertEquals(
        "CELL 0 1 Line 1 has \"7\" as cell 2. A cell is one of the symbols, or \".\" if it is empty.",
        refusal("A7..", new Notation(4, Symbols.of("ABCD"))));
  }

  @Test
  void aWrongNumberOfRowsSaysWhichLinesWereRead() {
    String advice =
        "; a grid needs 4. Keep just its own rows together, and write an empty row with \".\" in every cell.";
    assertEquals("SHAPE -1 -1 From line 1 to 1 the text has 1 row" + advice, refusal("1234", FOUR));
    assertEquals(
        "SHAPE -1 -1 From line 1 to 5 the text has 5 rows" + advice,
        refusal("1234\n3412\n....\n2143\n4321", FOUR));
    assertEquals(
        "SHAPE -1 -1 From line 1 to 4 the text has 3 rows" + advice
            + " Line 2 was passed over as a title.",
        refusal("1234\nO41\n2143\n4321", FOUR));
    assertEquals(
        "SHAPE -1 -1 From line 1 to 5 the text has 5 rows, 2 of them blank" + advice,
        refusal(",,,\n1,2,3,4\n3,4,1,2\n2,1,4,3\n,,,", FOUR));
  }

  @Test
  void aCommentThatMayBeTheMissingRowIsNamed() {
    assertEquals(
        "SHAPE -1 -1 From line 1 to 4 the text has 3 rows; a grid needs 4. Keep just its own rows together, and write an empty row with \".\" in every cell. Line 2 was passed over as a comment.",
        refusal("1,2,3,4\n#3,4,1,2\n2,1,4,3\n4,3,2,1", FOUR));
  }

  @Test
  void aWrappedRequestDoesNotLoseItsOtherMembersInSilence() {
    for (String json : List.of(
        "{ \"grid\": \"1234341221434321\",\n\"rules\": {\"diagonals\": true}}",
        "'{grid:1234341221434321,puzzle:x}'",
        "json={'grid': 1234341221434321 }",
        "\"grid\": 1234341221434321",
        "'grid': 1234341221434321",
        "{grid: 1234341221434321}")) {
      assertEquals(
          "SHAPE -1 -1 Line 2 looks like part of a request in JSON. Only plain JSON is read, with no quotes, code fence or comment round it.",
          refusal("```\n" + json, FOUR));
    }
  }

  @Test
  void blanksThatCouldBeInTwoPlacesAreRefused() {
    assertEquals(
        "SHAPE 0 -1 Line 1 has 5 fields where other rows have 4. Give every row the same number of separators.",
        refusal("1,,,3,\n,,,\n,1,4,\n4,,,2", FOUR));
    assertEquals(
        "SHAPE 2 -1 Line 3 has 4 fields where other rows have 5. Give every row the same number of separators.",
        refusal("1,2,3,4,\n3,4,1,2,\n2,4,3,\n4,3,2,1,", FOUR));
    assertEquals(
        "SHAPE 0 -1 Line 1 has blank or extra fields at its sides, so its grid could start in either of two columns. Remove the columns that are not part of it.",
        refusal(",1,2,3,\n".repeat(4), FOUR));
  }

  @Test
  void noGridAndSeveralAreBothErrors() {
    String none =
        "SHAPE -1 -1 The text holds no grid. A grid is 4 lines of 4 cells, or one line of 16.";
    assertEquals(none, refusal("# nothing\n,,,", FOUR));
    assertEquals(
        none
            + " Line 2 was passed over as a title. If letters stand for digits, set the symbols: all the digits, in order.",
        refusal("ABCD\nCDAB", FOUR));
    assertEquals(
        "SHAPE -1 -1 The text holds more than one grid; the second starts on line 3. Only one is expected here.",
        refusal("1.3......14.4..2\n\n1.3.\n....\n.14.\n4..2", FOUR));
  }

  @Test
  void aSparseRowWithOneBadFieldIsNoTitleForASpareLineToReplace() {
    String text = String.join("\n", Grids.rows(drawn(Grids.SOLVED), ",", "").subList(0, 8));
    assertEquals(
        "CELL 0 1 Line 1",
        refusal(",NaN,,,9,,2,,\n" + text + "\n,,,,,,,,", NINE).substring(0, 15));
  }

  @Test
  void starsInARunAreEmptyCellsAndNotBoldType() {
    assertEquals(
        Grids.of(6, (row, col) -> col == 2 ? 1 : col == 3 ? 2 : 0),
        one("|**12**|\n".repeat(6), new Notation(6, Symbols.none())));
  }

  @Test
  void aRequestInYamlIsToldSo() {
    assertEquals(
        "SHAPE -1 -1 The text holds more than one grid; the second starts on line 2. Only one is expected here. YAML is not read. Send JSON.",
        refusal("grid: " + Texts.A + "\npuzzle: " + Texts.B, FOUR));
  }

  @Test
  void pencilMarksAreNoLargeNumbers() {
    String rest = "\n3 4 1 2\n2 1 4 3\n4 3 2 1";
    assertEquals(
        "SHAPE -1 -1 The grid on line 1 has pencil marks: \"12 124\". Write \".\" for each cell that is still open.",
        refusal("12 124 3 4" + rest, FOUR));
    assertEquals(13, one("12 13 3 4" + rest, FOUR).get(0, 1));
    assertEquals(123, one("123 10 11 15" + rest, FOUR).get(0, 0));
  }

  @Test
  void aRuleNeverStandsInForAMissingRow() {
    for (String rule : List.of("--|--", "----")) {
      assertEquals("1:error", Texts.read("1234/3412/" + rule + "/2143"));
      assertEquals("1:error", Texts.read("1 -1 3 4/3412/" + rule + "/2143"));
    }
    assertEquals(Grids.empty(4), one("----\n".repeat(4), FOUR));
  }

  private static int[] row(String text, int index) {
    return GridText.row(text, index, FOUR);
  }

  @Test
  void aRowStringIsOneRowAndNothingElse() {
    assertEquals(
        SMALL,
        Grid.of(new int[][] {row("1.3.", 0), row(",,,", 1), row("0 1 4 0", 2), row("4-|-2", 3)}));
    ReadException tooShort = assertThrows(ReadException.class, () -> row("123", 2));
    assertEquals(
        "2 Row 3 has 3 cells: \"123\". It needs 4. Use 0 or \".\" for an empty cell.",
        tooShort.row + " " + tooShort.detail());
    assertThrows(ReadException.class, () -> row("1,,,3,", 0));
    assertEquals(3, assertThrows(ReadException.class, () -> row("123!", 2)).col);
  }

  @Test
  void anExcerptIsShortAndVisible() {
    assertEquals("\"" + "a".repeat(40) + "\"", Excerpt.of("a".repeat(40)));
    assertEquals("\"" + "a".repeat(39) + "…\"", Excerpt.of("a".repeat(39) + "🙂"));
    assertEquals("\"🙂\\t<U+000A><U+D800>\"", Excerpt.of("🙂\t\n\uD800"));
  }

  @Test
  void onlyWhole32BitNumbersAreCells() {
    for (String text : List.of(
        "2.5",
        "1e10000000",
        "1e99999999999",
        "1e-10000000",
        "4294967297",
        "1.0000000000000000001",
        "0".repeat(33),
        "..",
        "A",
        "²x")) {
      assertEquals(Notation.UNREADABLE, NINE.cell(text), text);
    }
    assertEquals(Notation.UNREADABLE, NINE.cell("a" + "\u0301\u0316".repeat(500_000)));
    for (String text :
        List.of(" ".repeat(100) + "5", "5", " 5 ", "５", "5.0", "50e-1", "0".repeat(31) + "5"))
      assertEquals(5, NINE.cell(text), text);
  }

  @Provide
  Arbitrary<Grid> grids() {
    return Grids.classic(9);
  }

  @Property(seed = "6")
  void aDeletedCellIsNeverReadAsAGrid(@ForAll("grids") Grid grid, @ForAll long seed) {
    int row = Math.floorMod(seed, 9);
    for (String between : List.of("", " ", ",", "\t")) {
      List<String> rows =
          new ArrayList<>(Grids.rows(grid, between, List.of("", " ").contains(between) ? "." : ""));
      rows.set(
          row,
          rows.get(row)
              .replaceFirst(between.isEmpty() ? "." : "[^" + between + "]?" + between, ""));
      assertThrows(ReadException.class, () -> one(String.join("\n", rows), NINE));
    }
  }
}
