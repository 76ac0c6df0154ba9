package sudoku.io;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static sudoku.Grids.PUZZLE;
import static sudoku.Grids.SOLUTION;
import static sudoku.Grids.drawn;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import sudoku.core.Rules;
import sudoku.core.Symbols;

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
}
