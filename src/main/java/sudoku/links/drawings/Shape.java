package sudoku.links.drawings;

import java.util.List;
import sudoku.core.Cell;

/**
 * What a drawing looks like on white paper. Lengths are in cells, and angles in degrees clockwise. A
 * colour is {@code #rrggbb} or {@code #rrggbbaa}, and text is plain text.
 */
public sealed interface Shape {
  /** A place, in cells from the grid's top left corner. */
  record Point(double x, double y) {
    /** Rounds, so that two ways to work out one place give equal points. */
    public Point {
      x = Style.rounded(x);
      y = Style.rounded(y);
    }

    public static Point middleOf(Cell cell) {
      return new Point(cell.col() + 0.5, cell.row() + 0.5);
    }

    /** The middle of two cells is on their edge, and that of four is their corner. */
    public static Point middleOf(List<Cell> cells) {
      return new Point(
          cells.stream().mapToInt(Cell::col).average().orElseThrow() + 0.5,
          cells.stream().mapToInt(Cell::row).average().orElseThrow() + 0.5);
    }

    /** The point at a distance from this one. An angle of 0 leads right, and one of 90 down. */
    public Point moved(double distance, double angle) {
      double radians = Math.toRadians(angle);
      return new Point(x + distance * Math.cos(radians), y + distance * Math.sin(radians));
    }

    /** The angle that leads from this point to another. */
    public double angleTo(Point other) {
      return Math.toDegrees(Math.atan2(other.y - y, other.x - x));
    }
  }

  /** The points that place it. */
  default List<Point> points() {
    return List.of();
  }

  /** The cells that it covers. */
  default List<Cell> cells() {
    return List.of();
  }

  default String text() {
    return "";
  }

  record Polyline(@Override List<Point> points, String color, double width) implements Shape {
    public static Polyline through(List<Cell> cells, String color, double width) {
      return new Polyline(cells.stream().map(Point::middleOf).toList(), color, width);
    }
  }

  /** Text with its middle at a point. The size is the font's. */
  record Text(
      Point at, @Override String text, String color, String outline, double size, double angle)
      implements Shape {
    @Override
    public List<Point> points() {
      return List.of(at);
    }
  }

  /** An ellipse or a rectangle, with its middle at a point. */
  record Figure(
      Form form,
      Point at,
      double width,
      double height,
      double angle,
      String fill,
      String outline,
      double outlineWidth)
      implements Shape {
    @Override
    public List<Point> points() {
      return List.of(at);
    }
  }

  enum Form {
    ELLIPSE,
    RECTANGLE
  }

  /** A dashed outline, with a label that may be empty. */
  record DashedCage(
      @Override List<Cell> cells, String color, @Override String text, String textColor)
      implements Shape {
    public DashedCage {
      cells = cells.stream().distinct().toList();
    }
  }

  /** Shaded cells, each shared equally among the colours. It ends {@code inset} inside its border. */
  record Area(@Override List<Cell> cells, List<String> colors, double inset) implements Shape {
    /** Leaves a gap between two areas that touch. */
    public static final double APART = 0.06;

    public Area {
      cells = cells.stream().distinct().toList();
    }
  }

  /** The usual picture of the rule that the drawing stands for, in the setter's colour. */
  record UsualPicture(String color) implements Shape {}
}
