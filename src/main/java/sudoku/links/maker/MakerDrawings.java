package sudoku.links.maker;

import static sudoku.links.drawings.Style.BLACK;
import static sudoku.links.drawings.Style.CLEAR;
import static sudoku.links.drawings.Style.GREY;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sudoku.core.Cell;
import sudoku.core.Clue;
import sudoku.links.data.Node;
import sudoku.links.drawings.Canvas;
import sudoku.links.drawings.Drawing.Subject;
import sudoku.links.drawings.Shape;
import sudoku.links.drawings.Shape.Area;
import sudoku.links.drawings.Shape.Form;
import sudoku.links.drawings.Shape.Point;
import sudoku.links.drawings.Style;
import sudoku.links.puzzle.Metadata;
import sudoku.links.puzzle.RulesBuilder;
import sudoku.problem.Problem;

/** Reads the drawings of a puzzle in Sudoku Maker's JSON: its cosmetics, and the style of its rules. */
final class MakerDrawings {
  /** The types of the constraints that are only drawings. */
  static final int LINES = 2000;

  static final int CAGES = 2001;
  static final int SYMBOLS = 2002;

  private static final int RENBANS = 400;
  private static final int REGION_SUMS = 404;

  /** A constraint, and the rules that it became. */
  record Source(Node constraint, List<Subject> subjects) {}

  /** A symbol's shape, read once and then put in many places. */
  private interface Stamp {
    Shape at(Point middle);
  }

  private final Canvas canvas;
  private final MakerPlaces places;
  private final List<Clue> clues;
  private final List<List<Cell>> extraRegions;
  private int cloneGroups;

  private MakerDrawings(RulesBuilder builder, Canvas canvas) {
    this.canvas = canvas;
    places = new MakerPlaces(builder.places);
    clues = builder.rules().clues();
    extraRegions = builder.rules().extraRegions();
  }

  /** Whether a constraint has a drawing that may be a rule of its own. A damaged one may. */
  static boolean isCosmetic(Node constraint) {
    try {
      return switch (MakerPuzzle.typeOf(constraint)) {
        case LINES -> constraint.get("lines").isPresent();
        case CAGES -> !constraint.get("cages").elements().stream().allMatch(Metadata::isNoDrawing);
        case SYMBOLS -> constraint.get("symbols").isPresent();
        default -> false;
      };
    } catch (Problem damaged) {
      return true;
    }
  }

  /** Symbols lie on top, and all else in the order of its constraints. */
  static void drawAll(List<Source> sources, RulesBuilder builder, Canvas canvas) {
    MakerDrawings drawings = new MakerDrawings(builder, canvas);
    sources.stream()
        .sorted(Comparator.comparing(source -> MakerPuzzle.typeOf(source.constraint) == SYMBOLS))
        .forEach(source -> drawings.canvas.attempt(() -> drawings.draw(source)));
  }

  private void draw(Source source) {
    Node constraint = source.constraint;
    Node style = constraint.get("style");
    switch (MakerPuzzle.typeOf(constraint)) {
      case LINES -> canvas.attemptEach(constraint.get("lines"), line -> freeLine(line, style));
      case CAGES -> canvas.attemptEach(constraint.get("cages"), cage -> cage(cage, style));
      case SYMBOLS -> symbols(constraint);
      case RENBANS, REGION_SUMS -> branches(source, style);
      default -> source.subjects.forEach(subject -> rule(subject, style));
    }
  }

  private void rule(Subject subject, Node style) {
    switch (subject.rule()) {
      case WHISPER, PALINDROME, ENTROPIC, MODULAR ->
        line(cellsOf(subject), style, List.of(subject));
      case EXTRA_REGION -> area(extraRegions.get(subject.index()), Area.APART, subject, style);
      case ROW_INDEXER, COLUMN_INDEXER -> area(cellsOf(subject), 0, subject, style);
      case CLONE -> cloneGroup(subject, style);
      case CAGE -> recolor(subject, style.get("cage"));
      case ARROW -> recolor(subject, style.get("arrow"));
      case LITTLE_KILLER -> recolor(subject, style.get("text"));
      case BETWEEN, LOCKOUT, DOUBLE_ARROW -> recolor(subject, style.get("lines"));
      default -> recolor(subject, style);
    }
  }

  private List<Cell> cellsOf(Subject clue) {
    return clues.get(clue.index()).cells();
  }

  /** Black is how a rule looks anyway. */
  private void recolor(Subject subject, Node style) {
    String color = Style.color(style.get("color"), BLACK);
    if (!color.equals(BLACK) && !color.equals(BLACK + "ff")) {
      canvas.add(new Shape.UsualPicture(color), List.of(subject));
    }
  }

  private void line(List<Cell> cells, Node style, List<Subject> standsFor) {
    canvas.add(Shape.Polyline.through(cells, color(style), thickness(style)), standsFor);
  }

  /** The cells of such a clue are in no order that could be drawn, so this draws the setter's lines. */
  private void branches(Source source, Node style) {
    Map<Cell, List<Subject>> clueAt = new HashMap<>();
    for (Subject clue : source.subjects) {
      for (Cell cell : cellsOf(clue)) clueAt.put(cell, List.of(clue));
    }
    for (List<Cell> line : places.lines(source.constraint.get("lines"))) {
      if (!line.isEmpty()) line(line, style, clueAt.getOrDefault(line.get(0), List.of()));
    }
  }

  private void area(List<Cell> cells, double inset, Subject subject, Node style) {
    canvas.add(new Area(cells, List.of(color(style)), inset), List.of(subject));
  }

  /** The groups of a constraint share one colour, so a letter tells which cells are equal. */
  private void cloneGroup(Subject clone, Node style) {
    area(cellsOf(clone), 0, clone, style);
    String letter = Character.toString('A' + cloneGroups++ % 26);
    for (Cell cell : cellsOf(clone).stream().distinct().toList()) {
      Point corner = new Point(cell.col() + 0.83, cell.row() + 0.2);
      canvas.add(new Shape.Text(corner, letter, BLACK, CLEAR, 0.28, 0), List.of(clone));
    }
  }

  private void freeLine(Node line, Node style) {
    List<Point> points = line.elements().stream()
        .map(point -> point(point.get("x"), point.get("y")))
        .toList();
    canvas.add(new Shape.Polyline(points, color(style), thickness(style)));
  }

  private void cage(Node cage, Node style) {
    if (Metadata.isNoDrawing(cage)) return;
    canvas.add(new Shape.DashedCage(
        places.cells(cage.get("cells")),
        Style.color(style.get("cage").get("color"), BLACK),
        cage.get("value").text(),
        Style.color(style.get("text").get("color"), BLACK)));
  }

  /** A symbol is {@code [x, y, index]}, where the index picks one of the constraint's stamps. */
  private void symbols(Node constraint) {
    Node params = constraint.get("params");
    Map<Integer, Stamp> stamps = new HashMap<>();
    canvas.attemptEach(constraint.get("symbols"), symbol -> {
      Stamp stamp =
          stamps.computeIfAbsent(symbol.element(2).numberOr(0), i -> stamp(params.element(i)));
      canvas.add(stamp.at(point(symbol.element(0), symbol.element(1))));
    });
  }

  private static Stamp stamp(Node params) {
    double angle = Style.angle(params.get("angle"));
    return switch (params.get("type").text()) {
      case "ellipse" ->
        figure(Form.ELLIPSE, 2 * length(params, "rx"), 2 * length(params, "ry"), angle, params);
      case "rectangle" ->
        figure(Form.RECTANGLE, length(params, "width"), length(params, "height"), angle, params);
      case "text" -> text(angle, params);
      case "arrow" -> arrow(angle, params);
      default -> throw params.damaged();
    };
  }

  private static Stamp figure(Form form, double width, double height, double angle, Node params) {
    String fill = Style.color(params.get("fill"), CLEAR);
    String outline = Style.color(params.get("stroke"), BLACK);
    double outlineWidth = strokeWidth(params);
    return at -> new Shape.Figure(form, at, width, height, angle, fill, outline, outlineWidth);
  }

  private static Stamp text(double angle, Node params) {
    String text = params.get("text").text();
    String color = Style.color(params.get("fill"), BLACK);
    String outline = Style.color(params.get("stroke"), CLEAR);
    double size = length(params, "size");
    return at -> new Shape.Text(at, text, color, outline, size, angle);
  }

  /** One line, from the tail to the tip and out to each barb. At an angle of 0 it points right. */
  private static Stamp arrow(double angle, Node params) {
    double half = length(params, "length") / 2;
    double barb = length(params, "headSize");
    String color = Style.color(params.get("stroke"), BLACK);
    double width = strokeWidth(params);
    return middle -> {
      Point tail = middle.moved(-half, angle);
      Point tip = middle.moved(half, angle);
      Point left = tip.moved(-barb, angle + 45);
      Point right = tip.moved(-barb, angle - 45);
      return new Shape.Polyline(List.of(tail, tip, left, tip, right), color, width);
    };
  }

  /** If either is no number, the canvas counts the drawing as damaged. */
  private static Point point(Node x, Node y) {
    return new Point(x.decimal(), y.decimal());
  }

  private static String color(Node style) {
    return Style.color(style.get("color"), GREY);
  }

  private static double thickness(Node style) {
    return Style.length(style.get("thickness"), 0.15);
  }

  private static double strokeWidth(Node params) {
    return Style.length(params.get("strokeWidth"), 0.02);
  }

  private static double length(Node params, String name) {
    return Style.length(params.get(name), 0.25);
  }
}
