package sudoku.core;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** The oracle for clues: makes them at random, and says what each means on a full grid. */
public final class RandomClues {
  private final Rules rules;
  private final int size;
  private final Random random;

  public RandomClues(Rules rules, Random random) {
    this.rules = rules;
    this.random = random;
    size = rules.size();
  }

  public Clue of(Rule type) {
    return row(type).example.get();
  }

  boolean holds(Clue clue, Grid grid) {
    return row(clue.type()).meaning.test(new Filled(clue, grid));
  }

  /** A clue that the grid keeps if one turns up, and otherwise any. */
  public Clue keptBy(Grid grid, Rule type) {
    Clue clue = of(type);
    for (int i = 0; i < 300 && !holds(clue, grid); i++) clue = of(type);
    return clue;
  }

  private record Row(Supplier<Clue> example, Predicate<Filled> meaning) {}

  private Row row(Rule type) {
    int rowTotal = size * (size + 1) / 2;
    return switch (type) {
      case THERMOMETER ->
        new Row(() -> Clue.thermometer(line(2, 4)), c -> c.each(1, i -> c.at(i - 1) < c.at(i)));
      case SLOW_THERMOMETER ->
        new Row(
            () -> Clue.slowThermometer(line(3, 4)), c -> c.each(1, i -> c.at(i - 1) <= c.at(i)));
      case ARROW -> new Row(this::arrow, RandomClues::shaftTotalsBulb);
      case WHISPER ->
        new Row(
            () -> random.nextBoolean() ? Clue.whisper(line(3, 4)) : Clue.whisper(line(3, 4), 2),
            c -> c.each(1, i -> Math.abs(c.at(i - 1) - c.at(i)) >= c.valueOr((size + 1) / 2)));
      case RENBAN ->
        new Row(
            () -> Clue.renban(line(2, 6)),
            c -> c.digitsDiffer() && c.max() - c.min() < new HashSet<>(c.digits).size());
      case PALINDROME ->
        new Row(() -> Clue.palindrome(line(3, 4)), c -> c.each(0, i -> c.at(i) == c.fromEnd(i)));
      case BETWEEN ->
        new Row(
            () -> Clue.between(line(3, 4)),
            c -> c.inner().stream().allMatch(d -> (d - c.at(0)) * (d - c.fromEnd(0)) < 0));
      case REGION_SUM -> new Row(() -> Clue.regionSum(line(3, 6)), this::stretchesAgree);
      case ENTROPIC ->
        new Row(() -> Clue.entropic(line(3, 4)), c -> c.takeTurns(3, d -> (d - 1) * 3 / size));
      case DIFFERENCE ->
        new Row(() -> Clue.of(type, pair(), number(1, 3)), c -> c.max() - c.min() == c.value());
      case RATIO ->
        new Row(() -> Clue.of(type, pair(), number(2, 3)), c -> c.max() == c.value() * c.min());
      case XV ->
        new Row(() -> Clue.of(type, pair(), 5 * number(1, 2)), c -> sum(c.digits) == c.value());
      case GREATER -> new Row(() -> Clue.of(type, pair()), c -> c.at(0) > c.at(1));
      case LITTLE_KILLER ->
        new Row(
            () -> Clue.littleKiller(crossing(1), number(0, rowTotal)),
            c -> sum(c.digits) == c.value());
      case SANDWICH ->
        new Row(
            () -> Clue.sandwich(crossing(0), number(0, rowTotal - size)), this::fillingTotalsValue);
      case X_SUM ->
        new Row(
            () -> Clue.xSum(crossing(0), number(1, rowTotal)),
            c -> sum(c.digits.subList(0, c.at(0))) == c.value());
      case QUADRUPLE ->
        new Row(() -> Clue.quadruple(block(), digits()), RandomClues::holdsItsDigits);
      case CLONE ->
        new Row(
            () -> Clue.clones(pair(), pair()),
            c -> c.each(c.length / 2, i -> c.at(i) == c.at(i - c.length / 2)));
      case ODD -> new Row(() -> Clue.odd(patch()), c -> c.each(0, i -> c.at(i) % 2 == 1));
      case EVEN -> new Row(() -> Clue.even(patch()), c -> c.each(0, i -> c.at(i) % 2 == 0));
      case ONE_OF ->
        new Row(() -> Clue.oneOf(patch(), digits()), c -> c.clue.digits().containsAll(c.digits));
      case MINIMUM -> new Row(() -> Clue.minimum(patch()), c -> neighboursCompare(c, 1));
      case MAXIMUM -> new Row(() -> Clue.maximum(patch()), c -> neighboursCompare(c, -1));
      case MODULAR ->
        new Row(
            () -> maybeWith(number(1, size + 1), type, line(2, 5)),
            c -> c.takeTurns(c.valueOr(3), d -> d % c.valueOr(3)));
      case NABNER ->
        new Row(
            () -> Clue.of(type, line(2, 4)),
            c -> c.digitsDiffer() && c.each(0, i -> !c.digits.contains(c.at(i) + 1)));
      case ZIPPER ->
        new Row(
            () -> Clue.of(type, line(2, 6)),
            c -> c.each(
                0,
                i -> (2 * i + 1 == c.length ? c.at(i) : c.at(i) + c.fromEnd(i))
                    == c.at(0) + c.fromEnd(0)));
      case DOUBLE_ARROW ->
        new Row(() -> Clue.of(type, line(3, 5)), c -> sum(c.inner()) == c.at(0) + c.fromEnd(0));
      case LOCKOUT ->
        new Row(
            () -> maybeWith(number(1, size), type, line(2, 5)),
            c -> Math.abs(c.at(0) - c.fromEnd(0)) >= c.valueOr(size / 2)
                && c.inner().stream().allMatch(d -> (d - c.at(0)) * (d - c.fromEnd(0)) > 0));
      case SKYSCRAPER ->
        new Row(
            () -> Clue.of(type, crossing(0), number(0, size + 1)),
            c -> IntStream.range(0, size)
                    .map(i -> Collections.max(c.digits.subList(0, i + 1)))
                    .distinct()
                    .count()
                == c.value());
      case NUMBERED_ROOM ->
        new Row(
            () -> Clue.of(type, crossing(0), number(0, size + 1)),
            c -> c.at(c.at(0) - 1) == c.value());
      case ROW_INDEXER ->
        new Row(
            () -> Clue.of(type, patch()),
            c -> c.each(
                0, i -> c.grid.get(c.at(i) - 1, c.cell(i).col()) == c.cell(i).row() + 1));
      case COLUMN_INDEXER ->
        new Row(
            () -> Clue.of(type, patch()),
            c -> c.each(
                0, i -> c.grid.get(c.cell(i).row(), c.at(i) - 1) == c.cell(i).col() + 1));
      default -> throw new IllegalArgumentException("The oracle has no row for " + type + ".");
    };
  }

  /** A clue with the digits that a full grid gives it. */
  private static final class Filled {
    final Clue clue;
    final Grid grid;
    final List<Integer> digits;
    final int length;

    Filled(Clue clue, Grid grid) {
      this.clue = clue;
      this.grid = grid;
      digits =
          clue.cells().stream().map(cell -> grid.get(cell.row(), cell.col())).toList();
      length = digits.size();
    }

    int at(int place) {
      return digits.get(place);
    }

    Cell cell(int place) {
      return clue.cells().get(place);
    }

    int fromEnd(int place) {
      return at(length - 1 - place);
    }

    List<Integer> inner() {
      return digits.subList(1, length - 1);
    }

    int min() {
      return Collections.min(digits);
    }

    int max() {
      return Collections.max(digits);
    }

    int value() {
      return clue.value().orElseThrow();
    }

    int valueOr(int fallback) {
      return clue.value().orElse(fallback);
    }

    /** Whether a test holds at each place, from the given one on. */
    boolean each(int first, IntPredicate test) {
      return IntStream.range(first, length).allMatch(test);
    }

    boolean digitsDiffer() {
      return new HashSet<>(digits).size() == new HashSet<>(clue.cells()).size();
    }

    /** Whether digits fewer than {@code steps} apart are always of different classes. */
    boolean takeTurns(int steps, IntUnaryOperator classOf) {
      return each(
          0,
          i -> each(
              i + 1,
              j -> j - i >= steps || classOf.applyAsInt(at(i)) != classOf.applyAsInt(at(j))));
    }
  }

  private static boolean shaftTotalsBulb(Filled c) {
    int bulb = c.clue.bulb().orElse(1);
    return sum(c.digits.subList(bulb, c.length))
        == c.digits.stream().limit(bulb).reduce(0, (a, b) -> 10 * a + b);
  }

  private boolean stretchesAgree(Filled c) {
    int[][] regions = rules.regions();
    List<Integer> totals = new ArrayList<>();
    int region = -1;
    for (int i = 0; i < c.length; i++) {
      Cell cell = c.cell(i);
      int here = regions[cell.row()][cell.col()];
      totals.add(c.at(i) + (here == region ? totals.remove(totals.size() - 1) : 0));
      region = here;
    }
    return new HashSet<>(totals).size() == 1;
  }

  /** A row without exactly one of each crust breaks the row's rule, and not the sandwich. */
  private boolean fillingTotalsValue(Filled c) {
    if (Collections.frequency(c.digits, 1) != 1 || Collections.frequency(c.digits, size) != 1)
      return true;
    int low = c.digits.indexOf(1);
    int high = c.digits.indexOf(size);
    return sum(c.digits.subList(Math.min(low, high) + 1, Math.max(low, high))) == c.value();
  }

  private static boolean holdsItsDigits(Filled c) {
    List<Integer> wanted = c.clue.digits();
    return wanted.stream()
        .allMatch(d -> Collections.frequency(c.digits, d) >= Collections.frequency(wanted, d));
  }

  /** Whether each neighbour outside the clue is greater (1) or less (-1) than the cell beside it. */
  private boolean neighboursCompare(Filled c, int sign) {
    List<Cell> cells = c.clue.cells();
    return IntStream.range(0, size * size)
        .filter(other -> !cells.contains(Cell.at(other, size)))
        .allMatch(other -> c.each(
            0,
            i -> distance(cells.get(i), Cell.at(other, size)) != 1
                || Integer.signum(c.grid.at(other) - c.at(i)) == sign));
  }

  private static int sum(List<Integer> digits) {
    return digits.stream().mapToInt(digit -> digit).sum();
  }

  private Clue arrow() {
    boolean hasPill = size == 6 && random.nextInt(3) == 0;
    if (hasPill) return Clue.arrow(pair(), line(4, 4));
    List<Cell> line = line(3, 4);
    return Clue.arrow(line.subList(0, 1), line.subList(1, line.size()));
  }

  private Clue maybeWith(int value, Rule type, List<Cell> cells) {
    return random.nextBoolean() ? Clue.of(type, cells, value) : Clue.of(type, cells);
  }

  private int number(int least, int most) {
    return random.nextInt(least, most + 1);
  }

  private List<Cell> line(int shortest, int longest) {
    return walk(number(shortest, longest), true);
  }

  private List<Cell> pair() {
    return walk(2, false);
  }

  private List<Cell> patch() {
    return walk(number(1, 3), false);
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

  /** A whole row or column if the slope is 0, and a whole diagonal if it is 1. */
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
}
