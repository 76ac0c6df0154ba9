package sudoku.core;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A size and a variant, held as the list of units that the validator and the search both read.
 * Start from a factory method and add to it:
 *
 * <pre>{@code
 * Rules.ofSize(6).withDiagonals().withCage(3, List.of(new Cell(0, 0), new Cell(0, 1)))
 * }</pre>
 *
 * Rules that make no sense throw {@link InvalidRulesException}.
 */
public final class Rules {
  public static final int MIN_SIZE = 4;
  public static final int MAX_SIZE = 25;

  private static final Rules CLASSIC = ofSize(9);

  private final int size;

  /** By rule, then by index: the order in which violations are reported. */
  private final List<Unit> units;

  private Rules(int size, List<Unit> units) {
    this.size = size;
    this.units = units;
  }

  /** 9×9, with 3×3 boxes. */
  public static Rules classic() {
    return CLASSIC;
  }

  /** The squarest boxes that are not taller than wide: 2×3 for 6, 3×4 for 12. */
  public static Rules ofSize(int size) {
    checkSize(size);
    for (int rows = (int) Math.sqrt(size); rows > 1; rows--) {
      if (size % rows == 0) return ofBoxes(rows, size / rows);
    }
    throw new InvalidRulesException(
        "No boxes fit a grid of size " + size + ", which is prime. Give it regions.");
  }

  /** Boxes of the given height and width. The size is their product. */
  public static Rules ofBoxes(int rows, int cols) {
    if (rows < 2 || cols < 2) {
      throw new InvalidRulesException(
          "The box is " + rows + "×" + cols + "; it needs at least 2 rows and 2 columns.");
    }
    checkSize((long) rows * cols);
    int size = rows * cols;
    int[][] boxes = new int[size][];
    for (int box = 0; box < size; box++) {
      boxes[box] = rectangle(size, box / rows * rows, box % rows * cols, rows, cols);
    }
    return linesAnd(Rule.BOX, boxes);
  }

  /** Jigsaw: N rows of N labels, where cells with equal labels make a region. */
  public static Rules ofRegions(int[][] labels) {
    int size = labels.length;
    checkSize(size);
    Map<Integer, List<Integer>> byLabel = new HashMap<>();
    List<List<Integer>> found = new ArrayList<>();
    for (int row = 0; row < size; row++) {
      if (labels[row].length != size) {
        throw new InvalidRulesException(
            "Row " + (row + 1) + " of the regions has " + labels[row].length + " labels; it needs "
                + size + ".",
            row);
      }
      for (int col = 0; col < size; col++) {
        List<Integer> cells = byLabel.computeIfAbsent(labels[row][col], label -> new ArrayList<>());
        if (cells.isEmpty()) found.add(cells);
        cells.add(row * size + col);
      }
    }
    for (List<Integer> cells : found) {
      if (cells.size() != size) {
        Cell first = Cell.at(cells.get(0), size);
        throw new InvalidRulesException(
            "The region that starts at " + first + " has " + cells.size() + " cells; it needs "
                + size + ".",
            first.row());
      }
    }
    int[][] regions = new int[size][size];
    for (int i = 0; i < size * size; i++) {
      regions[i / size][i % size] = found.get(i / size).get(i % size);
    }
    return linesAnd(Rule.REGION, regions);
  }

  /** Adds both long diagonals. Diagonal 0 runs from the top left. */
  public Rules withDiagonals() {
    if (count(Rule.DIAGONAL) > 0) return this;
    int[] falling = new int[size];
    int[] rising = new int[size];
    for (int row = 0; row < size; row++) {
      falling[row] = row * size + row;
      rising[row] = row * size + size - 1 - row;
    }
    return with(Rule.DIAGONAL, falling, Unit.NO_SUM).with(Rule.DIAGONAL, rising, Unit.NO_SUM);
  }

  /** Adds a unit of 2 to N cells. */
  public Rules withExtraRegion(List<Cell> cells) {
    return with(Rule.EXTRA_REGION, positions(Rule.EXTRA_REGION, cells, 2), Unit.NO_SUM);
  }

  /** Adds a cage with no sum. Cages may not overlap. */
  public Rules withCage(List<Cell> cells) {
    return with(Rule.CAGE, cagePositions(cells), Unit.NO_SUM);
  }

  /** Adds a cage whose digits add up to {@code sum}. Cages may not overlap. */
  public Rules withCage(int sum, List<Cell> cells) {
    int[] positions = cagePositions(cells);
    int least = Digits.leastSum(positions.length);
    int greatest = Digits.greatestSum(positions.length, size);
    if (sum < least || sum > greatest) {
      throw new InvalidRulesException(nextName(Rule.CAGE) + " has the sum " + sum
          + ", but its cells can only total " + least + " to " + greatest + ".");
    }
    return with(Rule.CAGE, positions, sum);
  }

  /** The length of a side, and the highest digit. */
  public int size() {
    return size;
  }

  List<Unit> units() {
    return units;
  }

  void checkFits(Grid grid) {
    if (grid.size() != size) {
      throw new IllegalArgumentException(
          "The grid has size " + grid.size() + ", but the rules have size " + size + ".");
    }
  }

  private static void checkSize(long size) {
    if (size < MIN_SIZE || size > MAX_SIZE) {
      throw new InvalidRulesException(
          "The size is " + size + "; it must be from " + MIN_SIZE + " to " + MAX_SIZE + ".");
    }
  }

  private static Rules linesAnd(Rule rule, int[][] areas) {
    int size = areas.length;
    Unit[] units = new Unit[3 * size];
    for (int i = 0; i < size; i++) {
      units[i] = new Unit(Rule.ROW, i, rectangle(size, i, 0, 1, size), Unit.NO_SUM);
      units[size + i] = new Unit(Rule.COLUMN, i, rectangle(size, 0, i, size, 1), Unit.NO_SUM);
      units[2 * size + i] = new Unit(rule, i, areas[i], Unit.NO_SUM);
    }
    return new Rules(size, List.of(units));
  }

  private static int[] rectangle(int size, int top, int left, int rows, int cols) {
    int[] cells = new int[rows * cols];
    for (int i = 0; i < cells.length; i++) {
      cells[i] = (top + i / cols) * size + left + i % cols;
    }
    return cells;
  }

  private Rules with(Rule rule, int[] cells, int sum) {
    List<Unit> more = new ArrayList<>(units);
    int place = more.size();
    while (more.get(place - 1).rule.compareTo(rule) > 0) place--;
    more.add(place, new Unit(rule, count(rule), cells, sum));
    return new Rules(size, more);
  }

  private int count(Rule rule) {
    int count = 0;
    for (Unit unit : units) {
      if (unit.rule == rule) count++;
    }
    return count;
  }

  private String nextName(Rule rule) {
    return rule.unitName(count(rule));
  }

  private int[] cagePositions(List<Cell> cells) {
    int[] positions = positions(Rule.CAGE, cells, 1);
    for (Unit other : units) {
      if (other.rule != Rule.CAGE) continue;
      for (int position : other.cells) {
        if (Arrays.binarySearch(positions, position) >= 0) {
          Cell shared = Cell.at(position, size);
          throw new InvalidRulesException(
              nextName(Rule.CAGE) + " shares " + shared + " with cage " + (other.index + 1)
                  + "; cages may not overlap.",
              cells.indexOf(shared));
        }
      }
    }
    return positions;
  }

  private int[] positions(Rule rule, List<Cell> cells, int fewest) {
    if (cells.size() < fewest || cells.size() > size) {
      throw new InvalidRulesException(nextName(rule) + " needs " + fewest + " to " + size
          + " cells; it has " + cells.size() + ".");
    }
    int[] positions = new int[cells.size()];
    for (int i = 0; i < positions.length; i++) {
      Cell cell = cells.get(i);
      if (cell.row() < 0 || cell.row() >= size || cell.col() < 0 || cell.col() >= size) {
        throw new InvalidRulesException(
            nextName(rule) + " has " + cell + ", which is off the " + size + "×" + size + " grid.",
            i);
      }
      positions[i] = cell.row() * size + cell.col();
      for (int earlier = 0; earlier < i; earlier++) {
        if (positions[earlier] == positions[i]) {
          throw new InvalidRulesException(nextName(rule) + " lists " + cell + " twice.", i);
        }
      }
    }
    Arrays.sort(positions);
    return positions;
  }
}
