package sudoku.core;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;

/**
 * Checks that a clue makes sense on a grid. A row of {@link ClueTypes} asks it for a shape and for
 * the members that its type takes. Any other member is then out of place.
 */
final class Placement {
  final int index;
  final Rules rules;
  final int size;
  final int[] cells;

  private final Clue clue;
  private OptionalInt value = OptionalInt.empty();
  private List<Integer> digits = List.of();
  private OptionalInt bulb = OptionalInt.empty();

  Placement(Clue clue, int index, Rules rules) {
    this.clue = clue;
    this.index = index;
    this.rules = rules;
    size = rules.size();
    cells = Cell.positions(clue.cells(), size, clue.type().clueName());
  }

  Rule type() {
    return clue.type();
  }

  Placement atLeast(int count) {
    return shape(cells.length >= count, "at least " + (count == 1 ? "one cell" : count + " cells"));
  }

  Placement line() {
    return atLeast(2);
  }

  Placement neighbours() {
    return shape(cells.length == 2 && distance(0, 1) == 1, "two cells that share a side");
  }

  Placement twoHalves() {
    return shape(
        cells.length > 0 && cells.length % 2 == 0, "some cells, and then as many that copy them");
  }

  Placement block() {
    int[] sorted = cells.clone();
    Arrays.sort(sorted);
    int first = cells.length == 0 ? 0 : sorted[0];
    int[] block = {first, Layout.moved(first, 0, 1, size), first + size, first + size + 1};
    return shape(Arrays.equals(sorted, block), "the four cells of a 2×2 block");
  }

  Placement rowOrColumn() {
    return shape(crosses(1), "a whole row or column, in order from its clue's side");
  }

  Placement diagonal() {
    boolean isCorner =
        cells.length == 1 && cells[0] / size % (size - 1) == 0 && cells[0] % size % (size - 1) == 0;
    return shape(
        isCorner || crosses(2), "a whole diagonal, in order from the edge where its clue stands");
  }

  /** Whether the cells go from edge to edge, in equal steps to a cell this far away that they touch. */
  private boolean crosses(int stepLength) {
    if (cells.length < 2) return false;
    int down = cells[1] / size - cells[0] / size;
    int right = cells[1] % size - cells[0] % size;
    if (down * down + right * right != stepLength) return false;
    for (int i = 0; i < cells.length; i++) {
      int next = i + 1 < cells.length ? cells[i + 1] : -1;
      if (Layout.moved(cells[i], down, right, size) != next) return false;
    }
    return Layout.moved(cells[0], -down, -right, size) < 0;
  }

  private int distance(int first, int second) {
    return Math.abs(cells[first] / size - cells[second] / size)
        + Math.abs(cells[first] % size - cells[second] % size);
  }

  private Placement shape(boolean fits, String need) {
    if (!fits) throw refusal("cells", "needs " + need);
    return this;
  }

  /** A value that must be there, and may be 0. */
  int total() {
    if (clue.value().isEmpty()) throw refusal("value", "needs a value");
    return value(0, 0);
  }

  /** A value of 1 or more that has a default. */
  int valueOr(int fallback) {
    return value(fallback, 1);
  }

  private int value(int fallback, int least) {
    int number = clue.value().orElse(fallback);
    if (number < least) {
      throw refusal("value", "has the value " + number + "; it must be at least " + least);
    }
    value = OptionalInt.of(number);
    return number;
  }

  List<Integer> digits(int most) {
    digits = clue.digits();
    if (digits.isEmpty() || digits.size() > most) {
      throw refusal("digits", "has " + digits.size() + " digits; it needs 1 to " + most);
    }
    for (int i = 0; i < digits.size(); i++) {
      if (digits.get(i) >= 1 && digits.get(i) <= size) continue;
      String fault = " has the digit " + digits.get(i) + ", which is outside 1 to " + size + ".";
      throw new InvalidRulesException(type().clueName() + fault, "digits", i);
    }
    return digits;
  }

  /** Above size 9, digits side by side would not spell one number. */
  int bulb() {
    int count = clue.bulb().orElse(1);
    if (count < 1 || count > (size <= 9 ? 3 : 1)) {
      throw refusal(
          "bulb", "has a bulb of " + count + " cells; it must be 1, or 2 or 3 up to size 9");
    }
    bulb = OptionalInt.of(count);
    atLeast(count + 1);
    return count;
  }

  InvalidRulesException refusal(String part, String fault) {
    return new InvalidRulesException(type().clueName() + " " + fault + ".", part, -1);
  }

  /** Refuses a member that the type did not ask for, and gives the clue with its defaults. */
  Clue finish() {
    if (clue.value().isPresent() && value.isEmpty()) throw refusal("value", "takes no value");
    if (!clue.digits().isEmpty() && digits.isEmpty()) throw refusal("digits", "takes no digits");
    if (clue.bulb().isPresent() && bulb.isEmpty()) throw refusal("bulb", "takes no bulb");
    return new Clue(type(), clue.cells(), value, digits, bulb);
  }
}
