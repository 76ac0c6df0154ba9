package sudoku.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static sudoku.Grids.PUZZLE;
import static sudoku.Grids.SOLUTION;
import static sudoku.Grids.drawn;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import sudoku.core.Rules;
import sudoku.core.Symbols;
import sudoku.links.Packer;

class SudokuTextTest {
  private final SudokuText reader = SudokuText.classic();

  @Test
  void aGridIsReadOrRefusedWithItsCause() {
    assertEquals(drawn(PUZZLE), reader.grid("Monday\n" + PUZZLE));
    assertTrue(assertThrows(IllegalArgumentException.class, () -> reader.grid(PUZZLE.substring(1)))
        .getMessage()
        .startsWith("Line 1 has 80 cells"));
  }

  @Test
  void theRulesGiveTheSize() {
    assertEquals(
        drawn("12.. .... .... ...4"),
        SudokuText.of(Rules.ofSize(4), Symbols.of("abcd")).grid("ab.. .... .... ...D"));
    assertThrows(
        IllegalArgumentException.class, () -> SudokuText.of(Rules.classic(), Symbols.of("abcd")));
  }

  @Test
  void aBankKeepsItsKeysAndItsDamagedLines() {
    List<BankEntry> bank =
        reader.bank(Stream.of("solution,puzzle", SOLUTION + "," + PUZZLE, "12")).toList();
    assertEquals(List.of(2, 3), bank.stream().map(BankEntry::line).toList());
    assertEquals(Optional.empty(), bank.get(0).error());
    assertEquals(drawn(SOLUTION), bank.get(0).grid());
    assertEquals(drawn(PUZZLE), bank.get(0).puzzle());
    assertEquals(Optional.of(drawn(SOLUTION)), bank.get(0).key());
    String error = bank.get(1).error().orElseThrow();
    assertEquals(
        error, assertThrows(IllegalStateException.class, bank.get(1)::grid).getMessage());
  }

  @Test
  void aBankIsReadLazilyAndClosesItsLines() {
    AtomicInteger closed = new AtomicInteger();
    try (Stream<BankEntry> bank =
        reader.bank(Stream.generate(() -> PUZZLE).onClose(closed::incrementAndGet))) {
      assertEquals(1_000, bank.skip(999).findFirst().orElseThrow().line());
    }
    assertThrows(
        IllegalArgumentException.class,
        () -> reader.bank(Stream.of("Title").onClose(closed::incrementAndGet)));
    assertEquals(2, closed.get());
  }

  @Test
  void aBankAccountsForEveryLine() {
    List<Integer> passedOver = new ArrayList<>();
    Stream<String> lines =
        Stream.of("Monday", PUZZLE, "Its key", SOLUTION, PUZZLE + ",6.23945E+80");
    List<BankEntry> bank = reader.bank(lines, passedOver::add).toList();
    assertEquals(List.of(1, 3), passedOver);
    assertEquals(Optional.empty(), bank.get(0).keyFor());
    assertEquals(Optional.of(bank.get(0)), bank.get(1).keyFor());
    assertEquals(Optional.empty(), bank.get(1).unreadKey());
    assertTrue(bank.get(2).unreadKey().orElseThrow().startsWith("Line 5 has \"6.23945E+80\""));
  }

  @Test
  void aLinkIsToldWhereToGo() {
    for (String link : List.of(Packer.ofGivens(PUZZLE), "https://sudokupad.app/abcdefgh")) {
      String message =
          assertThrows(IllegalArgumentException.class, () -> reader.grid(link)).getMessage();
      assertTrue(message.contains("opens no links. SudokuJudge"), message);
    }
  }

  @Test
  void entriesAreValues() {
    List<String> lines = List.of(PUZZLE + "," + SOLUTION, PUZZLE + ",", "12");
    List<BankEntry> bank = reader.bank(lines.stream()).toList();
    List<BankEntry> again = reader.bank(lines.stream()).toList();
    assertEquals(bank, again);
    assertEquals(bank.hashCode(), again.hashCode());
    assertNotEquals(bank.get(0), reader.bank(Stream.of(PUZZLE)).toList().get(0));
    assertNotEquals(bank.get(2), reader.bank(Stream.of("", "", "123")).toList().get(0));
    assertEquals(
        "BankEntry[line=1, puzzle=" + drawn(PUZZLE) + ", key=" + drawn(SOLUTION) + "]",
        bank.get(0).toString());
    assertEquals(
        "BankEntry[line=3, error=" + bank.get(2).error().orElseThrow() + "]",
        bank.get(2).toString());
  }
}
