package sudoku.links.maker;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Collectors;
import sudoku.core.Cell;

/**
 * Lines that branch or loop. Sudoku Maker stores one as several lists that share cells, and for a
 * renban or a region sum those lists together are one clue.
 */
final class Branches {
  /** A union-find forest: each cell leads to the one that stands for its set. */
  private final Map<Cell, Cell> parents = new LinkedHashMap<>();

  /** Puts two successive cells of a line in one set, where they pass a test. */
  private Branches(List<List<Cell>> lines, BiPredicate<Cell, Cell> isJoined) {
    for (List<Cell> line : lines) {
      for (int i = 0; i < line.size(); i++) {
        Cell cell = line.get(i);
        parents.putIfAbsent(cell, cell);
        if (i > 0 && isJoined.test(line.get(i - 1), cell)) {
          parents.put(root(cell), root(line.get(i - 1)));
        }
      }
    }
  }

  /** The cells of each set of lines that touch, each cell once. */
  static List<List<Cell>> joined(List<List<Cell>> lines) {
    Branches all = new Branches(lines, (first, second) -> true);
    return grouped(List.copyOf(all.parents.keySet()), all::root);
  }

  /**
   * One line for each set of lines that crosses a border, whose stretches are that set's pieces. A
   * piece is what stays joined when the lines are cut at the borders, so a loop's two ends are one.
   *
   * @param regions the region of each cell, by row and column
   * @param onePiecePerRegion whether all of a set's cells in a region are one piece, even if apart
   */
  static List<List<Cell>> asRegionSums(
      List<List<Cell>> lines, int[][] regions, boolean onePiecePerRegion) {
    Function<Cell, Integer> regionOf = cell -> regions[cell.row()][cell.col()];
    Branches cut = new Branches(lines, (a, b) -> regionOf.apply(a).equals(regionOf.apply(b)));
    return joined(lines).stream()
        .map(cells -> onePiecePerRegion ? grouped(cells, regionOf) : grouped(cells, cut::root))
        .filter(pieces -> pieces.size() > 1)
        .map(pieces -> inARow(pieces, piece -> regionOf.apply(piece.get(0))))
        .toList();
  }

  /** Two pieces of one region would run together, so one from another is repeated between them. */
  private static List<Cell> inARow(
      List<List<Cell>> pieces, Function<List<Cell>, Integer> regionOf) {
    List<Cell> line = new ArrayList<>(pieces.get(0));
    for (int i = 1; i < pieces.size(); i++) {
      int region = regionOf.apply(pieces.get(i));
      if (regionOf.apply(pieces.get(i - 1)) == region) {
        line.addAll(pieces.stream()
            .filter(other -> regionOf.apply(other) != region)
            .findFirst()
            .orElseThrow());
      }
      line.addAll(pieces.get(i));
    }
    return line;
  }

  private Cell root(Cell cell) {
    Cell root = cell;
    while (!root.equals(parents.getOrDefault(root, root))) root = parents.getOrDefault(root, root);
    parents.put(cell, root);
    return root;
  }

  /** The cells with equal keys, in the order in which they come. */
  private static <K> List<List<Cell>> grouped(List<Cell> cells, Function<Cell, K> key) {
    return List.copyOf(cells.stream()
        .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()))
        .values());
  }
}
