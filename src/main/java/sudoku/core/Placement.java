package sudoku.core;

import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import sudoku.core.clues.Footprint;
import sudoku.core.clues.Positions;

/**
 * Checks that a clue makes sense on a grid. A row of {@link ClueTypes} demands a shape, such as
 * {@link #line}, and takes the members that its type has, such as {@link #takeValue}. Each {@code
 * take} method records the member, and {@link #finish} refuses any that was given but not taken.
 */
final class Placement {
  final int index;
  final int size;
  final int[] cells;

  private final Layout layout;
  private final Clue clue;
  private OptionalInt takenValue = OptionalInt.empty();
  private List<Integer> takenDigits = List.of();
  private OptionalInt takenBulb = OptionalInt.empty();

  Placement(Clue clue, int index, Rules rules) {
    this.clue = clue;
    this.index = index;
    layout = rules.layout;
    size = rules.size();
    cells = Cell.positions(clue.cells(), size, clue.type().clueName());
  }

  Rule type() {
    return clue.type();
  }

  Footprint atLeast(int count) {
    return shape(cells.length >= count, "at least " + (count == 1 ? "one cell" : count + " cells"));
  }

  Footprint line() {
    return atLeast(2);
  }

  Footprint neighbours() {
    return shape(cells.length == 2 && distance(0, 1) == 1, "two cells that share a side");
  }

  Footprint twoHalves() {
    return shape(
        cells.length > 0 && cells.length % 2 == 0, "some cells, and then as many that copy them");
  }

  Footprint block() {
    int[] sorted = cells.clone();
    Arrays.sort(sorted);
    int first = cells.length == 0 ? 0 : sorted[0];
    int[] block = {first, Positions.moved(first, 0, 1, size), first + size, first + size + 1};
    return shape(Arrays.equals(sorted, block), "the four cells of a 2×2 block");
  }

  Footprint rowOrColumn() {
    return shape(
        crossesTheGrid() && distance(0, 1) == 1,
        "a whole row or column, in order from its clue's side");
  }

  Footprint diagonal() {
    boolean isCorner = cells.length == 1 && isEnd(cells[0] / size) && isEnd(cells[0] % size);
    return shape(
        isCorner || (crossesTheGrid() && distance(0, 1) == 2),
        "a whole diagonal, in order from the edge where its clue stands");
  }

  private boolean isEnd(int rowOrColumn) {
    return rowOrColumn == 0 || rowOrColumn == size - 1;
  }

  /** Whether the cells go from edge to edge in a straight line, each touching the next. */
  private boolean crossesTheGrid() {
    if (cells.length < 2) return false;
    int down = Integer.signum(cells[1] / size - cells[0] / size);
    int right = Integer.signum(cells[1] % size - cells[0] % size);
    for (int i = 0; i < cells.length; i++) {
      int next = i + 1 < cells.length ? cells[i + 1] : -1;
      if (Positions.moved(cells[i], down, right, size) != next) return false;
    }
    return Positions.moved(cells[0], -down, -right, size) < 0;
  }

  /** How many steps along rows and columns lie between the cells at two places of the clue. */
  private int distance(int first, int second) {
    return Math.abs(cells[first] / size - cells[second] / size)
        + Math.abs(cells[first] % size - cells[second] % size);
  }

  private Footprint shape(boolean fits, String need) {
    if (!fits) throw refusal("cells", "needs " + need);
    return new Footprint(size, cells, layout::areaAt);
  }

  /** Takes a value that must be given, and may be 0. */
  int takeValue() {
    if (clue.value().isEmpty()) throw refusal("value", "needs a value");
    return takeAtLeast(0, clue.value().getAsInt());
  }

  /** Takes a value of 1 or more, which has a default. */
  int takeValueOr(int fallback) {
    return takeAtLeast(1, clue.value().orElse(fallback));
  }

  private int takeAtLeast(int least, int number) {
    if (number < least) {
      throw refusal("value", "has the value " + number + "; it must be at least " + least);
    }
    takenValue = OptionalInt.of(number);
    return number;
  }

  List<Integer> takeDigits(int most) {
    List<Integer> digits = clue.digits();
    if (digits.isEmpty() || digits.size() > most) {
      throw refusal("digits", "has " + digits.size() + " digits; it needs 1 to " + most);
    }
    for (int i = 0; i < digits.size(); i++) {
      if (digits.get(i) >= 1 && digits.get(i) <= size) continue;
      String fault = " has the digit " + digits.get(i) + ", which is outside 1 to " + size + ".";
      throw new InvalidRulesException(type().clueName() + fault, "digits", i);
    }
    takenDigits = digits;
    return digits;
  }

  /** Takes the length of a bulb. Above size 9 it is 1, as digits side by side spell no one number. */
  int takeBulb() {
    int count = clue.bulb().orElse(1);
    if (count < 1 || count > (size <= 9 ? 3 : 1)) {
      throw refusal(
          "bulb", "has a bulb of " + count + " cells; it must be 1, or 2 or 3 up to size 9");
    }
    takenBulb = OptionalInt.of(count);
    return count;
  }

  InvalidRulesException refusal(String part, String fault) {
    return new InvalidRulesException(type().clueName() + " " + fault + ".", part, -1);
  }

  /** Refuses a member that was not taken, and returns the clue with its defaults filled in. */
  Clue finish() {
    if (clue.value().isPresent() && takenValue.isEmpty()) throw refusal("value", "takes no value");
    if (!clue.digits().isEmpty() && takenDigits.isEmpty())
      throw refusal("digits", "takes no digits");
    if (clue.bulb().isPresent() && takenBulb.isEmpty()) throw refusal("bulb", "takes no bulb");
    return new Clue(type(), clue.cells(), takenValue, takenDigits, takenBulb);
  }
}
