package sudoku.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static sudoku.text.Texts.A;
import static sudoku.text.Texts.B;
import static sudoku.text.Texts.FOUR;
import static sudoku.text.Texts.all;
import static sudoku.text.Texts.read;
import static sudoku.text.Texts.refusal;
import static sudoku.text.Texts.summary;

import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.notation.ReadException;
import sudoku.text.entry.Entry;
import sudoku.text.entry.Options;
import sudoku.text.entry.Pairing;

/** Texts that hold many grids, where one fault must neither spread nor vanish. */
class ManyGridsTest {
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
    assertEquals("1:error 5:error", read("1234/3412/2143//4321/1.3./..../.14./4..2"));
    assertEquals("1:error", read("1234/3412/4321/1.3./..../.14./4..2"));
  }

  @Test
  void aBlockThatCannotBeCutNamesItsDamagedLine() {
    assertEquals(
        "Line 2 has \"!\" as cell 3. A cell is a whole number from 1 to 4, or 0 or \".\" if it is empty.",
        ((Entry.Damaged) all("1234\n34!2\n4321", FOUR).get(0)).damage().detail());
  }

  @Test
  void aCommentOrALineOfSpacesEndsAGrid() {
    for (String gap : List.of("# next", "  ")) {
      assertEquals("1:error 5:B", read("1234/3412/2143/" + gap + "/1.3./..../.14./4..2"));
    }
  }

  @Test
  void gridsWithFramesInsideMustBeApart() {
    String framed = "12|34/34|12/--+--/21|43/43|21/";
    assertEquals("1:A 7:A", read(framed + "=====/" + framed));
    assertEquals("1:error", read(framed + framed));
    assertEquals("1:A 6:A", read("1234/3412/2143/4321/=====/" + framed));
  }

  @Test
  void aFilledRowIsNeverTakenForTheSpacingBetweenGrids() {
    String b = "1,,3,/,,,/,1,4,/4,,,2/";
    assertEquals("1:B 6:B", read(b + ",,,/" + b));
    assertEquals("1:error", read(b + "4,,,/" + b));
  }

  @Test
  void eachTableMayHaveItsOwnHeading() {
    String table = "1,2,3,4/1,,3,/,,,/,1,4,/4,,,2/";
    assertEquals("2:B 7:B 12:B", read(table.repeat(3)));
    assertEquals("3:B 9:B 15:B", read((",,,/" + table).repeat(3)));
    assertEquals("3:B", read("1 2 3 4//1 . 3 ./. . . ./. 1 4 ./4 . . 2"));
  }

  @Test
  void aLineOfABankThatHasLostItsGridIsAnItem() {
    assertEquals("2:B 3:error 4:error 5:A", read("id,puzzle/p1," + B + "/p2,/p3,1.03E+15/p4," + A));
    assertEquals("1:error 2:B 3:error 4:error", read("p9/p10 " + B + "/p11/p12 NaN"));
    assertEquals(
        "2:error 3:B 4:error 5:error", read("day;grid/mon;/tue;" + B + "/wed;NaN/thu;easy"));
    assertEquals("1:B 2:error 3:A", read("mon," + B + "/tue,/" + A));
    assertEquals(
        "Line 2 has no puzzle: \"p2,\". Each record needs one, of 16 cells. Mend it or remove it.",
        ((Entry.Damaged) all("p1," + A + "\np2,", FOUR).get(1)).damage().detail());
  }

  @Test
  void theTitlesOfABankAreNoItems() {
    String bank = "id,puzzle/mon," + B + "/";
    assertEquals("3:B 5:B", read("Mine,/" + bank + bank));
    assertEquals("2:B 5:A", read(bank + "Hard ones/a;b/tue," + A));
    assertEquals("3:B", read("Mine,/By me,/mon," + B));
    assertEquals("3:B", read("Mine/By me,/mon," + B));
    assertEquals("3:B", read("By,me/" + bank));
    assertEquals("2:B", read("p1/px1 " + B + "/q2/p"));
    assertEquals("2:B 4:A", read(bank + "Next,/1234/3412/2143/4321/End,"));
    assertEquals("B", Texts.name(Texts.one("p1," + B + "\np2,", FOUR)));
  }

  @Test
  void aLinkIsAnItemUnlessItIsATitleAboveAGrid() {
    assertEquals("1:linkA 3:linkB", read(" linkA /Title/linkB"));
    assertEquals("2:A 4:B 8:linkC", read("linkA/" + A + "/linkB/1.3./..../.14./4..2/linkC"));
    assertEquals("1:linkA 2:link=12345678 3:A", read("linkA/link=12345678/" + A));
    assertEquals("1:B", read("link=" + B));
    assertEquals("1:linkA 2:error", read("linkA/12"));
    assertEquals(250, all("linkA\n".repeat(250), FOUR).size());
  }

  @Test
  void oneTextIsALinkOnlyIfItHasNoGrid() {
    assertEquals(new Entry.Link(2, "linkA"), GridText.one("# mine\n linkA\n", FOUR, Texts::isLink));
    assertEquals("2:B", summary(List.of(GridText.one("linkA\n" + B, FOUR, Texts::isLink))));
    for (String both : List.of(B + "\nlinkA", "link=12345678\n" + B, "linkN4Ig\n" + B))
      assertTrue(refusal(both, FOUR).contains("both a link and a grid"), both);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        A,
        "1234/3412/2143/4321",
        "12/",
        "1,2,3,4/3,4,1,2/2,1,4,3/4,3,2,1/,,,",
        "12|34/34|12//21|43/43|21/"
      })
  void aTextWithNoEndIsReadAsItIsAskedFor(String grid) {
    String[] lines = grid.split("/", -1);
    Iterator<String> endless =
        Stream.iterate(0, i -> i + 1).map(i -> lines[i % lines.length]).iterator();
    Iterator<Entry> entries =
        GridText.all(endless, Options.forBank(FOUR, Texts::isLink), line -> {});
    for (int i = 0; i < 45_000; i++) {
      String expected = (i * lines.length + 1) + (grid.length() > 3 ? ":A" : ":error");
      assertEquals(expected, summary(List.of(entries.next())));
    }
  }

  @Test
  void aTextThatIsNearlyAllTitlesIsGivenUpOn() {
    assertEquals("1:A 50004:error", read(A + "/" + "Title/".repeat(60_000) + B));
    assertEquals("60001:B", read("/".repeat(60_000) + B));
    assertEquals(
        30_000, all(("Title\n# by me\n" + A + "\n").repeat(30_000), FOUR).size());
  }

  @Test
  void aHugeLineIsAnErrorUnlessItIsPaddingALinkOrXml() {
    String huge = "z".repeat(50_001);
    assertEquals("1:error 2:A", read("(" + huge + "/" + A + " ".repeat(60_000)));
    assertEquals("1:link" + huge, read("link" + huge));
    assertEquals("1:A", read("<game note='" + huge + "' data='" + A + "'>"));
    assertEquals("2:A", read(huge.substring(1) + "/" + A));
  }

  @Test
  void theEntriesEnd() {
    Iterator<Entry> entries =
        GridText.all(List.of(A).iterator(), Options.forBank(FOUR, Texts::isLink), line -> {});
    assertEquals(1, entries.next().line());
    assertFalse(entries.hasNext());
    assertThrows(NoSuchElementException.class, entries::next);
    assertThrows(ReadException.class, () -> all("Title", FOUR));
  }

  @Test
  void aBankKeepsItsColumnsBeyondTheRecordsThatDecidedThem() {
    String record = "1," + B + "," + A + "\n";
    List<Entry> bank = all(record.repeat(60_000) + "2,," + A + "\n3," + B + ",NaN", FOUR);
    assertEquals("60001:error 60002:B", summary(bank.subList(60_000, 60_002)));
    assertTrue(((Entry.Grids) bank.get(60_001)).unreadKey().isPresent());
    List<Entry> late = all((B + "\n").repeat(60_000) + "2 " + A + "\n1 " + B + " " + A, FOUR);
    assertEquals("60001:error 60002:B", summary(late.subList(60_000, 60_002)));
  }

  @Test
  void aKeyColumnIsFoundAnywhereInTheFirstTenThousandRecords() {
    String bank = "1," + B + ",NaN\n" + ("2," + B + ",\n").repeat(9_998) + "3," + B + "," + A;
    assertTrue(((Entry.Grids) all(bank, FOUR).get(0)).unreadKey().isPresent());
  }

  @Test
  void aLongLinkMayStandInAColumnWithItsKey() {
    String link = "linkN4Ig" + "z".repeat(50_001);
    Entry.Link entry = (Entry.Link) all("1," + link + "," + A, FOUR).get(0);
    assertEquals(link, entry.text());
    assertEquals("A", Texts.name(Pairing.beside(entry, FOUR).attempt(1, null).grid()));
    Entry.Grids opened = new Entry.Grids(1, Texts.one(B, FOUR));
    assertEquals(
        "A", Texts.name(Pairing.beside(entry, FOUR).withKey(opened).key().orElseThrow()));
    assertTrue(Pairing.beside(entry, Texts.NINE).withKey(opened).unreadKey().isPresent());
    assertEquals(opened, Pairing.beside(new Entry.Link(1, link), FOUR).withKey(opened));
    assertEquals("1:error", read("z".repeat(50_001) + "," + link));
  }
}
