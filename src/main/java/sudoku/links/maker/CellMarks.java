package sudoku.links.maker;

import java.util.List;
import java.util.stream.IntStream;
import sudoku.core.Cell;
import sudoku.links.drawings.Canvas;
import sudoku.links.drawings.Shape;
import sudoku.links.drawings.Shape.Point;
import sudoku.links.drawings.Style;

/**
 * The pencil marks and colours of one cell. Each is a set, with bit d for the digit or the colour d.
 *
 * @param center the marks in the middle of the cell
 * @param corner the marks at its top
 */
record CellMarks(Cell cell, int center, int corner, int colors) {
  /** Shades of our own, in the order of Sudoku Maker's palette, so that "the red cells" are red. */
  private static final List<String> PALETTE = List.of(
      "#ffffff", // white
      "#f79a9a", // red
      "#fbc48a", // orange
      "#fbf08a", // yellow
      "#cdf29a", // light green
      "#8fd6a0", // green
      "#a8e4f7", // light blue
      "#98b0f5", // blue
      "#c9a2f0", // purple
      "#f5a3e6", // magenta
      "#d9d9d9", // light grey
      "#a0a0a0", // dark grey
      "#606060", // black
      "#ff79b8", // bright pink
      "#b8916b", // brown
      "#9be34a", // lime green
      "#5cc4bd", // teal
      "#6c8cf0", // royal blue
      "#a478e0"); // violet

  static final int ALL_COLORS = (1 << PALETTE.size()) - 1;

  private static final String PENCIL = "#555555";
  private static final double LARGEST_FONT = 0.28;

  boolean isEmpty() {
    return (center | corner | colors) == 0;
  }

  void drawColors(Canvas canvas) {
    List<String> shades = members(colors).mapToObj(PALETTE::get).toList();
    if (!shades.isEmpty()) canvas.add(new Shape.Area(List.of(cell), shades, 0));
  }

  void drawDigits(Canvas canvas) {
    draw(center, Point.middleOf(cell), canvas);
    draw(corner, new Point(cell.col() + 0.5, cell.row() + 0.2), canvas);
  }

  private static void draw(int digits, Point at, Canvas canvas) {
    if (digits == 0) return;
    String gap = members(digits).anyMatch(digit -> digit > 9) ? " " : "";
    String text = String.join(gap, members(digits).mapToObj(Integer::toString).toList());
    // A digit is about 0.6 of its font wide, so this keeps the text within its cell.
    double size = Style.rounded(Math.min(LARGEST_FONT, 1.5 / text.length()));
    canvas.add(new Shape.Text(at, text, PENCIL, Style.CLEAR, size, 0));
  }

  private static IntStream members(int set) {
    return IntStream.range(0, Integer.SIZE).filter(bit -> ((set >> bit) & 1) == 1);
  }
}
