package sudoku.links.drawings;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import sudoku.core.Cell;
import sudoku.links.data.Node;
import sudoku.links.drawings.Drawing.Subject;
import sudoku.links.drawings.Shape.Point;
import sudoku.problem.Problem;

/** Collects a link's drawings. One that is damaged or past a limit is counted, and refuses nothing. */
public final class Canvas {
  private static final int MOST_DRAWINGS = 2_000;

  /** Points, cells, characters and areas' colours, in all the drawings together. */
  private static final int MOST_PARTS = 10_000;

  /** How many cells outside the grid a point may lie. */
  private static final int MARGIN = 10;

  private final int size;
  private final List<Drawing> drawings = new ArrayList<>();
  private int parts;
  private int omitted;

  /** Starts with the circles that the editor shows and that became no clue. */
  public Canvas(int size, List<Point> emptyCircles) {
    this.size = size;
    for (Point at : emptyCircles) {
      add(new Shape.Figure(Shape.Form.ELLIPSE, at, 0.75, 0.75, 0, Style.CLEAR, "#808080", 0.04));
    }
  }

  /** Draws from a part of the link that may be damaged. */
  public void attempt(Runnable drawing) {
    try {
      drawing.run();
    } catch (Problem damaged) {
      omitted++;
    }
  }

  /** Makes one attempt for each element of a list, so that a damaged one costs only itself. */
  public void attemptEach(Node list, Consumer<Node> draw) {
    attempt(() -> list.elements().forEach(element -> attempt(() -> draw.accept(element))));
  }

  public void add(Shape shape) {
    add(shape, List.of());
  }

  public void add(Shape shape, List<Subject> standsFor) {
    if (isBlank(shape)) return;
    int more = partsOf(shape);
    if (drawings.size() == MOST_DRAWINGS || parts + more > MOST_PARTS || !isInReach(shape)) {
      omitted++;
      return;
    }
    parts += more;
    drawings.add(new Drawing(shape, standsFor));
  }

  public Picture picture() {
    return new Picture(List.copyOf(drawings), omitted);
  }

  /** Editors keep a line of one point or a text of no letters, and show nothing for it. */
  private static boolean isBlank(Shape shape) {
    if (shape instanceof Shape.Polyline) return shape.points().size() < 2;
    if (shape instanceof Shape.Text) return shape.text().isEmpty();
    return (shape instanceof Shape.DashedCage || shape instanceof Shape.Area)
        && shape.cells().isEmpty();
  }

  private static int partsOf(Shape shape) {
    int colors = shape instanceof Shape.Area area ? area.colors().size() : 0;
    return shape.points().size() + shape.cells().size() + shape.text().length() + colors;
  }

  private boolean isInReach(Shape shape) {
    return shape.points().stream().allMatch(this::isNear)
        && shape.cells().stream().allMatch(this::isOnGrid);
  }

  private boolean isOnGrid(Cell cell) {
    return Math.min(cell.row(), cell.col()) >= 0 && Math.max(cell.row(), cell.col()) < size;
  }

  private boolean isNear(Point point) {
    return Math.min(point.x(), point.y()) >= -MARGIN
        && Math.max(point.x(), point.y()) <= size + MARGIN;
  }
}
