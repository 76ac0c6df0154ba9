package sudoku.core;

import java.util.List;
import java.util.OptionalInt;
import java.util.StringJoiner;
import sudoku.core.clues.Wording;

/** One broken rule. Later releases may add kinds, so the interface is not sealed. */
public interface Violation {
  /** {@return the rule that is broken} */
  Rule rule();

  /** {@return the cells at fault, in reading order} */
  List<Cell> cells();

  /**
   * {@return a sentence for the player, in plain text}
   *
   * @param symbols how to write the digits
   */
  String message(Symbols symbols);

  /** {@return a sentence for the player, in plain text} */
  default String message() {
    return message(Symbols.none());
  }

  /**
   * A cell holds a value outside 1..N.
   *
   * @param cell the cell
   * @param value what it holds
   * @param size N
   */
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

  /**
   * A given was changed or erased.
   *
   * @param cell its cell
   * @param digit what the puzzle has there
   * @param found what the grid has there, perhaps {@link Grid#EMPTY}
   */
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

  /**
   * A digit stands more than once in a unit.
   *
   * @param rule the kind of unit
   * @param index which one of its kind
   * @param digit the digit
   * @param cells where it stands
   */
  record Repeat(Rule rule, int index, int digit, List<Cell> cells) implements Violation {
    /**
     * Copies the list.
     *
     * @param rule the kind of unit, such as {@link Rule#ROW}
     * @param index which one of its kind, from 0
     * @param digit the digit that repeats
     * @param cells the unit's cells that hold it
     */
    public Repeat {
      cells = List.copyOf(cells);
    }

    @Override
    public String message(Symbols symbols) {
      return rule.unitName(index) + " has " + symbols.symbol(digit) + " more than once: "
          + names(cells);
    }
  }

  /**
   * A full cage has the wrong total, or an unfinished one has already reached its sum.
   *
   * @param index which cage
   * @param expected its sum
   * @param actual the total of its digits
   * @param full whether all its cells hold a digit
   * @param cells its cells
   */
  record WrongSum(int index, int expected, int actual, boolean full, List<Cell> cells)
      implements Violation {
    /**
     * Copies the list.
     *
     * @param index the cage's place in {@link Rules#cages}
     * @param expected the sum that it was given
     * @param actual the total of its digits so far
     * @param full false if it has a cell to fill
     * @param cells all its cells, filled or not
     */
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

  /**
   * A clue is broken, or a pair of cells breaks a grid-wide rule.
   *
   * @param rule the clue's type, or the grid-wide rule
   * @param index a clue's place in {@link Rules#clues}
   * @param cells the cells at fault
   * @param text the message, with each digit written as its number in braces
   */
  record BrokenClue(Rule rule, OptionalInt index, List<Cell> cells, String text)
      implements Violation {
    /**
     * Copies the list.
     *
     * @param rule what is broken, such as {@link Rule#ARROW} or {@link Rule#ANTI_KING}
     * @param index which clue it is, or empty for a grid-wide rule
     * @param cells the cells at fault, in reading order
     * @param text a template such as "has {5} at r1c1", which {@link #message} fills in
     */
    public BrokenClue {
      cells = List.copyOf(cells);
    }

    @Override
    public String message(Symbols symbols) {
      return Wording.withSymbols(text, symbols::symbol);
    }

    /** {@return the members, with the message as a player reads it} */
    @Override
    public String toString() {
      String which = index.isPresent() ? ", index=" + index.getAsInt() : "";
      return "BrokenClue[rule=" + rule + which + ", cells=" + cells + ", message=" + message()
          + "]";
    }
  }

  private static String names(List<Cell> cells) {
    StringJoiner names = new StringJoiner(", ", "", ".");
    for (Cell cell : cells) names.add(cell.toString());
    return names.toString();
  }
}
