package sudoku.core;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The units that every Sudoku has: its rows, its columns, and its boxes or regions. A cell is its
 * position in reading order.
 */
final class Layout {
  /** By a box's height and width, each made once. Threads may race on it, as a layout is immutable. */
  private static final @Nullable Layout[][] BOXED =
      new Layout[Rules.MAX_SIZE / 2 + 1][Rules.MAX_SIZE / 2 + 1];

  final int size;
  final Unit[] rows;
  final Unit[] columns;

  /** The boxes, or a jigsaw's regions. */
  final Unit[] areas;

  /** {@link Rule#BOX} or {@link Rule#REGION}. */
  final Rule areaRule;

  private final int hash;

  private Layout(Rule areaRule, int[][] areaCells) {
    this.areaRule = areaRule;
    size = areaCells.length;
    rows = units(Rule.ROW, tiles(1, size));
    columns = units(Rule.COLUMN, tiles(size, 1));
    areas = units(areaRule, areaCells);
    hash = Arrays.deepHashCode(areaCells);
  }

  static Layout ofBoxes(int height, int width) {
    checkSize((long) height * width);
    Layout layout = BOXED[height][width];
    if (layout == null) {
      layout = new Layout(Rule.BOX, tiles(height, width));
      BOXED[height][width] = layout;
    }
    return layout;
  }

  static Layout ofRegions(int[][] labels) {
    checkSize(labels.length);
    return new Layout(Rule.REGION, Regions.cellsOf(labels));
  }

  static void checkSize(long size) {
    if (size < Rules.MIN_SIZE || size > Rules.MAX_SIZE) {
      throw new InvalidRulesException("The size is " + size + "; it must be from " + Rules.MIN_SIZE
          + " to " + Rules.MAX_SIZE + ".");
    }
  }

  /** The index of the box or region that a cell is in. */
  int areaAt(int cell) {
    int index = 0;
    while (Arrays.binarySearch(areas[index].cells, cell) < 0) index++;
    return index;
  }

  /** The rectangles of this shape that tile a grid. Rows and columns are such rectangles too. */
  private static int[][] tiles(int height, int width) {
    int size = height * width;
    int[][] tiles = new int[size][size];
    for (int tile = 0; tile < size; tile++) {
      int corner = tile / height * height * size + tile % height * width;
      for (int i = 0; i < size; i++) tiles[tile][i] = corner + i / width * size + i % width;
    }
    return tiles;
  }

  private static Unit[] units(Rule rule, int[][] cells) {
    Unit[] units = new Unit[cells.length];
    for (int i = 0; i < units.length; i++) units[i] = new Unit(rule, i, cells[i]);
    return units;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Layout layout && Constraint.samePlaces(areas, layout.areas);
  }

  @Override
  public int hashCode() {
    return hash;
  }
}
