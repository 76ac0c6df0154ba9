package sudoku.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static sudoku.text.Texts.FOUR;
import static sudoku.text.Texts.NINE;
import static sudoku.text.Texts.one;
import static sudoku.text.Texts.read;
import static sudoku.text.Texts.refusal;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.Grids;
import sudoku.core.Grid;
import sudoku.core.Symbols;
import sudoku.notation.Notation;

/** Headings and labels, which an empty row or column must never let into the grid. */
class TablesTest {
  /** A shape is: what is above the rows, a row's start, what is between cells, an empty cell, a row's end. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "1,2,3,4,5,6,7,8,9\n~~,~~",
        "0;1;2;3;4;5;6;7;8\n~~;~~",
        "1.0,2.0,3.0,4.0,5.0,6.0,7.0,8.0,9.0\n~~,~~",
        ",A,B,C,D,E,F,G,H,I\n~NUMBER.00E+00,~,~~",
        ",,,,,,,,\n1,2,3,4,5,6,7,8,9\n~~,~0~",
        ",0,1,2,3,4,5,6,7,8\n~INDEX,~,~~",
        "Row,1,2,3,4,5,6,7,8,9\n~NUMBER,~,~~",
        "\tA\tB\tC\tD\tE\tF\tG\tH\tI\n~NUMBER\t~\t~~",
        "~NUMBER,~,~~",
        "~\"LETTER\",\"~\",\"~~\",,",
        "~Row NUMBER;~;~~",
        "~Row NUMBER: ~ ~0~",
        "~RNUMBER:~~.~",
        "~NUMBER) ~ ~·~",
        "  123 456 789\n~LETTER ~~.~",
        "   0  1  2  3  4  5  6  7  8\n~INDEX  ~  ~0~",
        "  | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n~LETTER | ~ | ~ ~ |",
        "| | | | | | | | | |\n| - | - | - | - | - | - | - | - | - |\n~| ~ | ~ ~ |",
        "| | | | | | | | | |\n|-|-|-|-|-|-|-|-|-|\n~| ~ | ~-~ |",
        "| A | B | C | D | E | F | G | H | I |\n|-|-|-|-|-|-|-|-|-|\n~| ~ | ~-~ |",
        "|1|2|3|4|5|6|7|8|9|\n|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|\n~|~|~~|",
        "| | | | | | | | | | |\n|---|---|---|---|---|---|---|---|---|---|\n~| **NUMBER** | ~ | ~ ~ |",
        "|1|2|3|4|5|6|7|8|9|\n|---------|---------|---------|---------|---------|---------|---------|---------|---------|\n~| ~ | ~.~ |"
      })
  void theGridInsideIsReadWhereverItsEmptyRowsAndColumnsLie(String shape) {
    String[] parts = shape.split("~", -1);
    Grid full = Grids.drawn(Grids.SOLUTION);
    for (int empty : new int[] {-1, 0, 4, 8, 9, 17}) {
      Grid grid = Grids.of(
          9,
          (row, col) ->
              row == empty || col + 9 == empty || (row + col) % 4 == 0 ? 0 : full.get(row, col));
      List<String> rows = Grids.rows(grid, parts[2], parts[3]);
      String text = IntStream.range(0, 9)
          .mapToObj(i -> parts[1]
                  .replace("INDEX", "" + i)
                  .replace("NUMBER", "" + (i + 1))
                  .replace("LETTER", "" + "ABCDEFGHJ".charAt(i))
              + rows.get(i)
              + parts[4])
          .collect(Collectors.joining("\n", parts[0], ""));
      assertEquals(grid, one(text, NINE), text);
    }
  }

  @Test
  void givensMayBeBoldAndTheFirstRowMayBeTheHead() {
    assertEquals(
        "1:B",
        read(
            "| **1** | | __3__ | |/|---|---|---|---|/| | | | |/| |**1**|**4**| |/| **4** | | | 2 |"));
    assertEquals(
        "1:A",
        read(
            "| 1 | 2 | 3 | 4 |/| - | - | - | - |/| 3 | 4 | 1 | 2 |/| 2 | 1 | 4 | 3 |/| 4 | 3 | 2 | 1 |"));
    assertEquals(
        "1:B", read("| 1 | - | 3 | - |/| - | - | - | - |/| - | 1 | 4 | - |/| 4 | - | - | 2 |"));
    assertEquals("1:error", read("| 1 | | 3 | |/| - | - | - | - |/| | 1 | 4 | |/| 4 | | | 2 |"));
  }

  @Test
  void digitsInOrderAreCellsIfTheGridShowsIt() {
    assertEquals("1:A", read("1,2,3,4/3,4,1,2/2,1,4,3/4,3,2,1/,,,"));
    assertEquals("1:A", read("1,2,3,4/3,4,1,2/,,,/2,1,4,3/4,3,2,1"));
    assertEquals("1:1234..1221434321", read("1,2,3,4/0,0,1,2/2,1,4,3/4,3,2,1/,,,"));
    assertEquals("1:1234....21434321", read("1,2,3,4/,,,/2,1,4,3/4,3,2,1"));
    assertEquals("2:1234..1221434321", read("A,B,C,D/1,2,3,4/,,1,2/2,1,4,3/4,3,2,1/,,,"));
    assertEquals("1:1342243131244213", read("1,3,4,2,/2,4,3,1,/3,1,2,4,/4,2,1,3,"));
    assertEquals("1:1...2...3...4..2", read("1,,,/2,,,/3,,,/4,,,2"));
  }

  @Test
  void digitsThatMayBeLabelsOrCellsAreRefused() {
    for (String text : List.of(
        "1,2,3,4/,,1,2/2,1,4,3/4,3,2,1/,,,",
        "1,2,3,4/3,4,1,2/2,1,4,3/4,3,2,2/,,,",
        "1,2,3,4/,,,/,,1,2/2,1,4,3/4,3,2,1/,,,",
        "1,3,,2,/2,4,3,1,/3,1,2,4,/4,2,1,3,")) {
      assertEquals(
          "SHAPE -1 -1 The digits in order from line 1 may be labels or cells. Remove the labels, or the blank rows and columns that are not part of the grid.",
          refusal(text.replace('/', '\n'), FOUR));
    }
  }

  @Test
  void labelsNeverTakeThePlaceOfAMissingColumn() {
    String rows = "\n1,,3,\n2,4,,\n3,,,2\n4,,1,";
    String markdown = "| |A|B|C|\n|-|-|-|-|\n|1| |3| |\n|2|4| | |\n|3| | |2|\n|4| |1| |";
    for (String text : List.of(",A,B,C" + rows, "Row,C1,C2,C3" + rows, markdown)) {
      assertEquals(
          "SHAPE -1 -1 The heading on line 1 names 3 columns beside the labels; a grid needs 4.",
          refusal(text, FOUR));
    }
    assertEquals("2:1.3.24..3..24.1.", read("C0,C1,C2,C3" + rows));
  }

  @Test
  void aFooterNeverTakesThePlaceOfAnEmptyRow() {
    assertEquals("1:1.3..14.4..2....", read("1,,3,/,1,4,/4,,,2/,,,/1,2,3,4"));
    assertEquals("1:error", read("2,,4,/,1,2,/4,,,1/,,,/1,2,3,4"));
    assertEquals("1:4321214334121234", read("4,3,2,1/2,1,4,3/,,,/3,4,1,2/1,2,3,4"));
    assertEquals("1:4.2.2..3.41.1234", read("4,0,2,0/2,0,0,3/,,,/0,4,1,0/1,2,3,4"));
  }

  @Test
  void spacingNeverTakesThePlaceOfAnEmptyRow() {
    assertEquals(
        "SHAPE -1 -1 From line 1 to 6 the text has 5 rows, 2 of them blank; a grid needs 4.",
        refusal("2,,4,\nReport,,,\n,,,\n,1,2,\n4,,,1\n,,,", FOUR).substring(0, 82));
    String empty = ",,,,,,,,\n";
    String row = "5,,,,7,,,,\n";
    String bands = String.join(empty, empty + row.repeat(2), row.repeat(3), row.repeat(2) + empty);
    assertEquals(
        "SHAPE -1 -1 From line 1 to 11 the text has 11 rows, 4 of them blank; a grid needs 9.",
        refusal(bands, NINE).substring(0, 84));
  }

  @Test
  void aLongRunOfUnreadableRowsIsOneError() {
    assertEquals(1_000, Texts.all("A,,,,\n".repeat(1_000), FOUR).size());
    assertEquals("1:error", read("A,,,,/".repeat(1_001)));
  }

  @Test
  void aCornerOrAnIndexFromZeroSettlesIt() {
    assertEquals("2:3.2.431.124.213.", read(",A,B,C,D/1,3,,2,/2,4,3,1,/3,1,2,4,/4,2,1,3,"));
    assertEquals("1:3.2.4.1.1.4.2.3.", read("0,3,,2,/1,4,,1,/2,1,,4,/3,2,,3,"));
    assertEquals("2:..1221434321....", read("0,1,2,3/,,1,2/2,1,4,3/4,3,2,1/,,,"));
  }

  @Test
  void labelsMustCountAndHeadingsBeSpacedOut() {
    assertEquals("1:error 2:error 3:error 4:error", read("A 1234/B 3412/D 2143/E 4321"));
    assertEquals("1:error 2:error 3:error 4:error", read("B 1234/C 3412/D 2143/E 4321"));
    assertEquals("1:error", read("1234/1.3./..../.14./4..2"));
    assertEquals("1:A 5:B", read("A 1234/B 3412/C 2143/D 4321/A 1.3./B ..../C .14./D 4..2"));
  }

  @Test
  void aFaultUnderAHeadingIsPlacedInTheGrid() {
    assertEquals(
        "CELL 3 1 Line 5",
        refusal("1 2 3 4\n1 . 3 .\n. . . .\n. 1 4 .\n4 ! . 2", FOUR).substring(0, 15));
    assertEquals(
        "CELL 1 2 Line 3",
        refusal(",1,2,3,4\n1,1,,3,\n2,,,!,\n3,,1,4,\n4,4,,,2", FOUR).substring(0, 15));
  }

  @Test
  void spacingBetweenLabelledRowsIsLeftOut() {
    assertEquals("1:B", read("A,1,,3,/B,,,,/,,,,/C,,1,4,/D,4,,,2"));
    assertEquals("1:1...2...........", read("1,,,,/2,,,,/,,,,/,,,,"));
    assertEquals("1:3.2.4.1.12..2.3.", read("0,3,,2,/1,4,,1,/2,1,2,,/3,2,,3,"));
  }

  @Test
  void aMarkdownHeadIsCertainEvenOverAnEmptyLastRow() {
    assertEquals(
        "3:..1221434321....",
        read("|1|2|3|4|/|---|---|---|---|/| | |1|2|/|2|1|4|3|/|4|3|2|1|/| | | | |"));
    assertEquals(
        "1:error", read("|1|2|4|3|/|---|---|---|---|/|3|4|1|2|/|2|1|4|3|/|4|3|2|1|/|1|2|3|4|"));
  }

  @Test
  void aMarginIsLeftOutIfTheGridFillsItsColumns() {
    assertEquals("2:B", read(",,,,,/,1,,3,,/,,,,,/,,1,4,,/,4,,,2,"));
    assertEquals("1:error", read("1,,3,,/,,,,/,1,4,,3/4,,,2,"));
  }

  @Test
  void lettersMayBeBothLabelsAndDigits() {
    assertEquals(
        Grids.drawn(Texts.B),
        one(",A,B,C,D\nA,A,,C,\nB,,,,\nC,,A,D,\nD,D,,,B", new Notation(4, Symbols.of("ABCD"))));
  }

  @Test
  void aFieldOfATableIsNeverCutIntoCharacters() {
    Grid grid = Grids.drawn("534......" + Grids.PUZZLE.substring(9));
    for (String between : List.of(",", "\t", ";", "|")) {
      String text = String.join("\n", Grids.rows(grid, between, "")).replaceAll("\\d", "$0.0");
      assertEquals(grid, one(text, NINE), text);
    }
    assertEquals(3, GridText.row("5.0,3.0,4.0,,,,,,", 0, NINE)[1]);
    assertEquals(12, one("12,10,,\n,,,\n,1,4,\n4,,,2", FOUR).get(0, 0));
    assertEquals("1:12..21..34..43..", read("01,02,,/02,01,,/03,04,,/04,03,,"));
  }

  @Test
  void aPictureMayHaveAsManySeparatorsAsATable() {
    assertEquals("1:B", read("||10||30||/||00||00||/||01||40||/||40||02||"));
    assertEquals("1:B", read("1030,,,/0000,,,/0140,,,/4002,,,"));
  }

  @Test
  void aMarkdownTableIsNeverPaddedToMakeRoomForLabels() {
    String head = "| A | B | C | D |/|---|---|---|---|/";
    assertEquals(
        "3:13.22.3.31..4.13",
        read(head + "| 1 | 3 | | 2 |/| 2 | | 3 | |/| 3 | 1 | | |/| 4 | | 1 | 3 |"));
    assertEquals(
        "1:error 2:error 3:error 4:error",
        read("| A | 1 | | 3 |/| B | | | |/| C | | 1 | 4 |/| D | 4 | | |"));
  }
}
