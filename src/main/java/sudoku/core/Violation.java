package sudoku.core;

import java.util.List;
import java.util.StringJoiner;

/** One broken rule. Later releases may add kinds, so the interface is not sealed. */
public interface Violation {
  Rule rule();

  /** The cells at fault, in reading order. */
  List<Cell> cells();

  /** A sentence for the player, with digits written as these symbols. */
  String message(Symbols symbols);

  /** A sentence for the player. */
  default String message() {
    return message(Symbols.none());
  }

  /** A cell holds a value outside 1..{@code size}. */
  record OutOfRange(Cell cell, int value, int size) implements Violation {
    @Override
    public Rule rule() {
      return Rule.RANGE;
    }

    @Override
    public List<Cell> cells() {
      return List.of(cell);
    }

    @Override
    public String message(Symbols symbols) {
      return "Cell " + cell + " holds " + value + ", which is outside 1 to " + size + ".";
    }
  }

  /** The puzzle gives {@code digit} in a cell where the grid has {@code found}, perhaps empty. */
  record ChangedGiven(Cell cell, int digit, int found) implements Violation {
    @Override
    public Rule rule() {
      return Rule.GIVEN;
    }

    @Override
    public List<Cell> cells() {
      return List.of(cell);
    }

    @Override
    public String message(Symbols symbols) {
      String change = found == Grid.EMPTY ? "erased" : "changed to " + symbols.symbol(found);
      return "The given " + symbols.symbol(digit) + " at " + cell + " was " + change + ".";
    }
  }

  /** A digit stands more than once in a unit. */
  record Repeat(Rule rule, int index, int digit, List<Cell> cells) implements Violation {
    public Repeat {
      cells = List.copyOf(cells);
    }

    @Override
    public String message(Symbols symbols) {
      return rule.unitName(index) + " has " + symbols.symbol(digit) + " more than once: "
          + names(cells);
    }
  }

  /** A full cage has the wrong total, or an unfinished one has already reached its sum. */
  record WrongSum(int index, int expected, int actual, boolean full, List<Cell> cells)
      implements Violation {
    public WrongSum {
      cells = List.copyOf(cells);
    }

    @Override
    public Rule rule() {
      return Rule.CAGE_SUM;
    }

    @Override
    public String message(Symbols symbols) {
      String found = full ? "totals " + actual : "is at " + actual + " with cells still to fill";
      return rule().unitName(index) + " must total " + expected + " but " + found + ": "
          + names(cells);
    }
  }

  private static String names(List<Cell> cells) {
    StringJoiner names = new StringJoiner(", ", "", ".");
    for (Cell cell : cells) names.add(cell.toString());
    return names.toString();
  }
}
