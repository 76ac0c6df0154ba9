package sudoku.core;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Makes clues at random, and says what each means on a full grid in code that the product lacks. */
final class RandomClues {
  private final Rules rules;
  private final int size;
  private final Random random;

  RandomClues(Rules rules, Random random) {
    this.rules = rules;
    this.random = random;
    size = rules.size();
  }

  /** A clue that the grid keeps if one turns up, and otherwise any. */
  Clue keptBy(Grid grid, Rule type) {
    Clue clue = of(type);
    for (int i = 0; i < 300 && !holds(clue, grid); i++) clue = of(type);
    return clue;
  }

  Clue of(Rule type) {
    List<Cell> line = walk(3 + random.nextInt(2), true);
    List<Cell> two = walk(2, false);
    List<Cell> few = walk(1 + random.nextInt(3), false);
    int all = size * (size + 1) / 2;
    return switch (type) {
      case THERMOMETER -> Clue.thermometer(line.subList(random.nextInt(2), line.size()));
      case SLOW_THERMOMETER -> Clue.slowThermometer(line);
      case ARROW ->
        size == 6 && random.nextInt(3) == 0
            ? Clue.arrow(two, walk(4, true))
            : Clue.arrow(line.subList(0, 1), line.subList(1, line.size()));
      case WHISPER -> random.nextBoolean() ? Clue.whisper(line) : Clue.whisper(line, 2);
      case RENBAN -> Clue.renban(walk(2 + random.nextInt(5), true));
      case PALINDROME -> Clue.palindrome(line);
      case BETWEEN -> Clue.between(line);
      case REGION_SUM -> Clue.regionSum(walk(3 + random.nextInt(4), true));
      case ENTROPIC -> Clue.entropic(line);
      case DIFFERENCE -> Clue.difference(two.get(0), two.get(1), 1 + random.nextInt(3));
      case RATIO -> Clue.ratio(two.get(0), two.get(1), 2 + random.nextInt(2));
      case XV -> Clue.xv(two.get(0), two.get(1), random.nextBoolean() ? 5 : 10);
      case GREATER -> Clue.greater(two.get(0), two.get(1));
      case LITTLE_KILLER -> Clue.littleKiller(crossing(1), random.nextInt(all));
      case SANDWICH -> Clue.sandwich(crossing(0), random.nextInt(all - size));
      case X_SUM -> Clue.xSum(crossing(0), 1 + random.nextInt(all));
      case QUADRUPLE -> Clue.quadruple(block(), digits());
      case CLONE -> Clue.clones(few, walk(few.size(), false));
      case ODD -> Clue.odd(few);
      case EVEN -> Clue.even(few);
      case ONE_OF -> Clue.oneOf(few, digits());
      case MINIMUM -> Clue.minimum(few);
      case MAXIMUM -> Clue.maximum(few);
      default -> throw new AssertionError(type);
    };
  }

  /** May come back to a cell. */
  private List<Cell> walk(int length, boolean diagonally) {
    List<Cell> cells =
        new ArrayList<>(List.of(new Cell(random.nextInt(size), random.nextInt(size))));
    while (cells.size() < length) {
      Cell last = cells.get(cells.size() - 1);
      Cell next = new Cell(last.row() + random.nextInt(3) - 1, last.col() + random.nextInt(3) - 1);
      boolean fits = distance(last, next) == 1 || (diagonally && distance(last, next) == 2);
      if (fits && next.isOn(size) && (!cells.contains(next) || random.nextInt(4) == 0))
        cells.add(next);
    }
    return cells;
  }

  private List<Cell> crossing(int slope) {
    List<Cell> cells = new ArrayList<>();
    boolean flipped = random.nextBoolean();
    boolean turned = random.nextBoolean();
    for (int row = random.nextInt(size), col = 0; row < size && col < size; row += slope, col++) {
      int across = flipped ? size - 1 - col : col;
      cells.add(turned ? new Cell(across, row) : new Cell(row, across));
    }
    return cells;
  }

  private List<Cell> block() {
    int row = random.nextInt(size - 1);
    int col = random.nextInt(size - 1);
    return List.of(
        new Cell(row + 1, col),
        new Cell(row, col),
        new Cell(row, col + 1),
        new Cell(row + 1, col + 1));
  }

  private List<Integer> digits() {
    return random.ints(1 + random.nextInt(4), 1, size + 1).boxed().toList();
  }

  private static int distance(Cell a, Cell b) {
    return Math.abs(a.row() - b.row()) + Math.abs(a.col() - b.col());
  }

  boolean holds(Clue clue, Grid grid) {
    List<Cell> cells = clue.cells();
    List<Integer> d =
        cells.stream().map(cell -> grid.get(cell.row(), cell.col())).toList();
    int n = d.size();
    int value = clue.value().orElse((size + 1) / 2);
    int bulb = clue.bulb().orElse(1);
    return switch (clue.type()) {
      case THERMOMETER -> all(1, n, i -> d.get(i - 1) < d.get(i));
      case SLOW_THERMOMETER -> all(1, n, i -> d.get(i - 1) <= d.get(i));
      case ARROW ->
        sum(d.subList(bulb, n)) == d.stream().limit(bulb).reduce(0, (a, b) -> 10 * a + b);
      case WHISPER -> all(1, n, i -> Math.abs(d.get(i - 1) - d.get(i)) >= value);
      case RENBAN ->
        new HashSet<>(d).size() == new HashSet<>(cells).size()
            && Collections.max(d) - Collections.min(d) < new HashSet<>(d).size();
      case PALINDROME -> all(0, n, i -> d.get(i).equals(d.get(n - 1 - i)));
      case BETWEEN -> all(1, n - 1, i -> (d.get(i) - d.get(0)) * (d.get(i) - d.get(n - 1)) < 0);
      case REGION_SUM -> stretchTotals(cells, d).size() == 1;
      case ENTROPIC ->
        all(
            0,
            n - 2,
            i -> d.subList(i, i + 3).stream()
                    .map(digit -> (digit - 1) * 3 / size)
                    .distinct()
                    .count()
                == 3);
      case DIFFERENCE -> Collections.max(d) - Collections.min(d) == value;
      case RATIO -> Collections.max(d) == value * Collections.min(d);
      case XV, LITTLE_KILLER -> sum(d) == value;
      case GREATER -> d.get(0) > d.get(1);
      case SANDWICH ->
        Collections.frequency(d, 1) != 1
            || Collections.frequency(d, size) != 1
            || sum(d.subList(
                    Math.min(d.indexOf(1), d.indexOf(size)) + 1,
                    Math.max(d.indexOf(1), d.indexOf(size))))
                == value;
      case X_SUM -> sum(d.subList(0, d.get(0))) == value;
      case QUADRUPLE ->
        clue.digits().stream()
            .allMatch(digit ->
                Collections.frequency(d, digit) >= Collections.frequency(clue.digits(), digit));
      case CLONE -> d.subList(0, n / 2).equals(d.subList(n / 2, n));
      case ODD -> all(0, n, i -> d.get(i) % 2 == 1);
      case EVEN -> all(0, n, i -> d.get(i) % 2 == 0);
      case ONE_OF -> clue.digits().containsAll(d);
      case MINIMUM, MAXIMUM ->
        all(
            0,
            n,
            i -> all(
                0,
                size * size,
                other -> cells.contains(Cell.at(other, size))
                    || distance(cells.get(i), Cell.at(other, size)) != 1
                    || Integer.signum(grid.at(other) - d.get(i))
                        == (clue.type() == Rule.MINIMUM ? 1 : -1)));
      default -> throw new AssertionError(clue);
    };
  }

  private Set<Integer> stretchTotals(List<Cell> cells, List<Integer> digits) {
    int[][] regions = rules.regions();
    List<Integer> totals = new ArrayList<>();
    int region = -1;
    for (int i = 0; i < cells.size(); i++) {
      int here = regions[cells.get(i).row()][cells.get(i).col()];
      totals.add(digits.get(i) + (here == region ? totals.remove(totals.size() - 1) : 0));
      region = here;
    }
    return new HashSet<>(totals);
  }

  private static boolean all(int from, int to, IntPredicate test) {
    return IntStream.range(from, to).allMatch(test);
  }

  private static int sum(List<Integer> digits) {
    return digits.stream().mapToInt(digit -> digit).sum();
  }
}
