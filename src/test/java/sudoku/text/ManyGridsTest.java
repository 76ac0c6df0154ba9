package sudoku.text;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import sudoku.Grids;
import sudoku.core.Symbols;

/** Texts that hold many grids, where one fault must neither spread nor vanish. */
class ManyGridsTest {
  private static final Notation FOUR = new Notation(4, Symbols.none());
  private static final String A = "1234341221434321";
  private static final String B = "1.3......14.4..2";

  /** Reads lines parted by "/" into, say, "1:A 5:error". */
  private static String read(String lines) {
    return all(lines.replace('/', '\n')).stream()
        .map(entry -> entry.line() + ":" + name(entry))
        .collect(Collectors.joining(" "));
  }

  private static String name(Entry entry) {
    if (!(entry instanceof Entry.Grids grids)) return "error";
    return String.join("", Grids.rows(grids.grid(), "", ".")).replace(A, "A").replace(B, "B");
  }

  private static List<Entry> all(String text) {
    List<Entry> entries = new ArrayList<>();
    GridText.all(text.lines().iterator(), FOUR, line -> false).forEachRemaining(entries::add);
    return entries;
  }

  @Test
  void gridsComeInAnyMixOfSpellings() {
    assertEquals(
        "2:A 3:B 7:A 12:B 17:A",
        read("# bank/" + A + "/1.3./..../.14./4..2/1234/3412/2143/4321/Grid 4/1.3./..../.14./4..2//"
            + A));
    assertEquals("1:A 7:B", read("12|34/34|12/--+--/21|43/43|21//1.|3./..|../--+--/.1|4./4.|.2"));
  }

  @Test
  void emptySpreadsheetRowsPartGridsOrBelongToThem() {
    String a = "1,2,3,4/3,4,1,2/2,1,4,3/4,3,2,1/";
    assertEquals("1:A 6:A 11:A 16:A", read((a + ",,,/").repeat(4)));
    assertEquals("1:B 5:B 9:B 13:B", read("1,,3,/,,,/,1,4,/4,,,2/".repeat(4)));
    assertEquals("1:A 6:B", read(a + ",,,/1,,3,/,,,/,1,4,/4,,,2"));
    assertEquals("1:B 6:B 11:B 16:B", read("1,,3,/,,,/,1,4,/4,,,2/,,,/".repeat(4)));
  }

  @Test
  void everyDamagedLineIsAnItem() {
    assertEquals(
        "1:A 2:error 3:error 4:error 5:error 6:B",
        read(A + "/" + A.substring(1) + "/12/3/O" + A.substring(1) + "/" + B));
  }

  @Test
  void aDamagedRowSpoilsOnlyItsGrid() {
    assertEquals("1:error 5:B", read("O234/3412/2143/4321/1.3./..../.14./4..2"));
    assertEquals("1:error 5:B", read("1234/341/2143/4321/1.3./..../.14./4..2"));
    assertEquals("1:error 6:B", read("1234/3412/2143/432//1.3./..../.14./4..2"));
  }

  @Test
  void aStrayLineBesideAGridIsAnItemOfItsOwn() {
    assertEquals("1:error 2:A 6:error 8:B", read("4/1234/3412/2143/4321/99//" + B));
  }

  @Test
  void entriesComeInTheOrderOfTheirLines() {
    assertEquals("1:error 4:error 6:B", read("1234/3412//9//" + B));
  }

  @Test
  void aGridThatLacksARowBorrowsNone() {
    String framed = "12|34/34|12/--+--/21|43/43|21//";
    assertEquals("1:A 7:error 12:A", read(framed + framed.substring(6) + framed));
    assertEquals("2:error 5:error", read("Grid 1/1234/3412/Grid 2/2143/4321"));
    assertEquals("1:error 5:B", read("1234/3412/2143//1.3./..../.14./4..2"));
    assertEquals("1:error 4:B 5:error", read("1234/3412/2143/" + B + "/4321"));
    assertEquals("1:error", read("1234/3412/2143//4321/1.3./..../.14./4..2"));
    assertEquals("1:error", read("1234/3412/4321/1.3./..../.14./4..2"));
  }

  @Test
  void aBlockThatCannotBeCutNamesItsDamagedLine() {
    Entry entry = all("1234\n34?2\n4321").get(0);
    assertEquals(
        "Lines 1 to 3 have 3 rows; a grid needs 4. Keep just its own rows together, and write an empty row with \".\" in every cell."
            + " Line 2 has \"?\" as cell 3. Send a whole number from 1 to 4, or 0 or \".\" for an empty cell.",
        ((Entry.Damaged) entry).damage().detail());
  }
}
