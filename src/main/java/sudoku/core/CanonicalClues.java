package sudoku.core;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What the order of a clue's cells means, for each row of {@link ClueTypes}. A clue is cut into the
 * smallest clues of its type that ask the same, and cells that may change places are sorted.
 */
final class CanonicalClues {
  private static final Comparator<Cell> READING_ORDER =
      Comparator.comparingInt(Cell::row).thenComparingInt(Cell::col);

  /** For lists that are equally long: the first cell in which they differ decides. */
  private static final Comparator<List<Cell>> LIST_ORDER = (first, second) -> {
    int place = 0;
    while (place < first.size() - 1 && first.get(place).equals(second.get(place))) place++;
    return READING_ORDER.compare(first.get(place), second.get(place));
  };

  private CanonicalClues() {}

  /** Takes clues that {@link Rules#withClue} has checked, and whose defaults it has filled in. */
  static List<Clue> of(List<Clue> clues) {
    Map<String, Clue> byText = new TreeMap<>();
    for (Clue clue : clues) {
      for (List<Cell> cells : parts(clue)) {
        Clue part = new Clue(clue.type(), cells, clue.value(), digits(clue), clue.bulb());
        byText.put(part.toString(), part);
      }
    }
    return List.copyOf(byText.values());
  }

  /** The cells of each clue that this one is cut into. */
  private static List<List<Cell>> parts(Clue clue) {
    List<Cell> cells = clue.cells();
    return switch (clue.type()) {
      case GREATER, X_SUM, SKYSCRAPER, NUMBERED_ROOM -> List.of(cells);
      case REGION_SUM, ENTROPIC, MODULAR, LITTLE_KILLER, SANDWICH -> List.of(fromEitherEnd(cells));
      case DIFFERENCE, RATIO, XV, QUADRUPLE -> List.of(sorted(cells));
      case MINIMUM, MAXIMUM -> List.of(set(cells));
      case RENBAN, NABNER -> set(cells).size() > 1 ? List.of(set(cells)) : List.of();
      case ODD, EVEN, ONE_OF, ROW_INDEXER, COLUMN_INDEXER ->
        cells.stream().map(cell -> List.of(cell)).toList();
      case THERMOMETER, SLOW_THERMOMETER -> pairs(cells, 1);
      case WHISPER -> eachSorted(pairs(cells, 1));
      case CLONE -> eachSorted(pairs(cells, cells.size() / 2));
      case PALINDROME -> eachSorted(mirroredPairs(cells));
      case BETWEEN, LOCKOUT -> List.of(betweenEnds(cells, set(inner(cells))));
      case DOUBLE_ARROW -> List.of(betweenEnds(cells, sorted(inner(cells))));
      case ZIPPER -> List.of(zipper(cells));
      case ARROW -> List.of(arrow(cells, clue.bulb().orElseThrow()));
      default -> throw new IllegalStateException("CanonicalClues has no row for " + clue + ".");
    };
  }

  /** A quadruple may ask for a digit twice, but a one-of clue gains nothing by allowing one twice. */
  private static List<Integer> digits(Clue clue) {
    Stream<Integer> digits = clue.digits().stream().sorted();
    return (clue.type() == Rule.QUADRUPLE ? digits : digits.distinct()).toList();
  }

  private static List<Cell> fromEitherEnd(List<Cell> line) {
    List<Cell> reversed = new ArrayList<>(line);
    Collections.reverse(reversed);
    return LIST_ORDER.compare(line, reversed) <= 0 ? line : reversed;
  }

  /** The bulb is read as a number, but the shaft is only added up. */
  private static List<Cell> arrow(List<Cell> cells, int bulb) {
    List<Cell> arrow = new ArrayList<>(cells.subList(0, bulb));
    arrow.addAll(sorted(cells.subList(bulb, cells.size())));
    return arrow;
  }

  /** The pairs round the middle may stand in any order. */
  private static List<Cell> zipper(List<Cell> line) {
    List<Cell> zipper = new ArrayList<>();
    if (line.size() % 2 == 1) zipper.add(line.get(line.size() / 2));
    for (List<Cell> pair :
        eachSorted(mirroredPairs(line)).stream().sorted(LIST_ORDER).toList()) {
      zipper.add(0, pair.get(0));
      zipper.add(pair.get(1));
    }
    return zipper;
  }

  /** The line's two ends in reading order, with these cells between them. */
  private static List<Cell> betweenEnds(List<Cell> line, List<Cell> inner) {
    List<Cell> cells = new ArrayList<>(sorted(List.of(line.get(0), line.get(line.size() - 1))));
    cells.addAll(1, inner);
    return cells;
  }

  private static List<Cell> inner(List<Cell> line) {
    return line.subList(1, line.size() - 1);
  }

  /** Each cell with the one that is so many places after it. */
  private static List<List<Cell>> pairs(List<Cell> cells, int steps) {
    return IntStream.range(steps, cells.size())
        .mapToObj(i -> List.of(cells.get(i - steps), cells.get(i)))
        .toList();
  }

  /** The first cell with the last, the second with the last but one, and so on. */
  private static List<List<Cell>> mirroredPairs(List<Cell> line) {
    return IntStream.range(0, line.size() / 2)
        .mapToObj(i -> List.of(line.get(i), line.get(line.size() - 1 - i)))
        .toList();
  }

  private static List<List<Cell>> eachSorted(List<List<Cell>> pairs) {
    return pairs.stream().map(CanonicalClues::sorted).toList();
  }

  private static List<Cell> sorted(List<Cell> cells) {
    return cells.stream().sorted(READING_ORDER).toList();
  }

  private static List<Cell> set(List<Cell> cells) {
    return sorted(cells).stream().distinct().toList();
  }
}
