package sudoku.text;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static sudoku.Grids.PUZZLE;
import static sudoku.Grids.SOLUTION;
import static sudoku.text.Texts.FOUR;
import static sudoku.text.Texts.NINE;
import static sudoku.text.Texts.read;

import java.util.List;
import org.junit.jupiter.api.Test;
import sudoku.notation.Notation;
import sudoku.text.entry.Entry;

/** Where the line is drawn between what is passed over and what is the wreck of a grid. */
class TitleOrDamageTest {
  private static long errors(String text) {
    return Texts.all(text, NINE).stream()
        .filter(Entry.Damaged.class::isInstance)
        .count();
  }

  @Test
  void anIdARatingOrARuleBeforeAGridIsNoWreck() {
    for (String word : List.of(
        "1".repeat(26),
        "-".repeat(30),
        "2e+00",
        "2e+1",
        "E+80",
        "a1".repeat(32),
        "z".repeat(70) + "1".repeat(8))) assertEquals(0, errors(word + " " + PUZZLE), word);
  }

  @Test
  void whatIsLeftOfAGridBeforeAWholeOneIsAWreck() {
    for (String word :
        List.of("1".repeat(27), "0".repeat(27), "2e+10", "z".repeat(70) + "1".repeat(9)))
      assertEquals(1, errors(word + " " + PUZZLE), word);
  }

  @Test
  void aLongRemarkAfterASolutionIsNoWreck() {
    assertEquals(0, errors(SOLUTION + " " + "a1".repeat(40)));
  }

  @Test
  void aPaddedLineIsATitleUnlessItHasSeveralCells() {
    String grid = "/1,,3,,/,,,,/,1,4,,/4,,,2,";
    assertEquals("2:B", read("Level,3,,," + grid));
    assertEquals("1:error", read("NaN,3,2,," + grid));
    assertEquals("1:error", read("NaN,3,2,1," + grid));
  }

  @Test
  void aFewBareSeparatorsAreAFrameAndNoGap() {
    assertEquals("1:A 6:error", read("1234/3412/2143/4321//1234/|/3412/|/2143/|/4321/|/1.3."));
    assertEquals("1:A", read("1234/3412/|/2143/4321"));
  }

  @Test
  void aLabelMayShareItsFieldWithTheFirstCell() {
    assertEquals("1:B", read("R1: 1,,3,/R2: ,,,/R3: ,1,4,/R4: 4,,,2"));
  }

  @Test
  void charactersAreNotMistakenForOthersThatWereReadBefore() {
    assertEquals(1, FOUR.cell((int) '1'));
    assertEquals(Notation.UNREADABLE, FOUR.cell('1' + 128));
    assertEquals(1, FOUR.cell((int) '1'));
    assertEquals(0, FOUR.cell("\u00A0"));
    assertEquals(0, Notation.wholeNumber("0"));
    assertEquals(Notation.UNREADABLE, Notation.wholeNumber("1𝟓"));
    assertEquals("!~", Notation.plain("！～"));
  }
}
