package sudoku.links.maker;

import static sudoku.links.drawings.Style.BLACK;
import static sudoku.links.drawings.Style.CLEAR;
import static sudoku.links.drawings.Style.GREY;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import sudoku.core.Cell;
import sudoku.links.data.Node;
import sudoku.links.drawings.Canvas;
import sudoku.links.drawings.Shape;
import sudoku.links.drawings.Shape.Form;
import sudoku.links.drawings.Shape.Point;
import sudoku.links.drawings.Style;
import sudoku.links.puzzle.Metadata;
import sudoku.links.puzzle.Places;

/**
 * Draws, in plain shapes, what looks like a rule and is not checked: a constraint that Sudoku Maker's
 * solver skips, or an X or V of another value. The board draws only the rules that are checked.
 */
final class Sketches {
  private static final String WHITE = "#ffffff";
  private static final double THIN = 0.03;

  private final Canvas canvas;
  private final MakerPlaces places;

  Sketches(Canvas canvas, Places grid) {
    this.canvas = canvas;
    places = new MakerPlaces(grid);
  }

  /** Draws a whole constraint. The types are those of {@link MakerClues}. */
  void drawSkipped(Node constraint) {
    canvas.attempt(() -> draw(constraint, constraint.get("style")));
  }

  /** Draws one clue of a constraint for Xs and Vs. */
  void drawXv(Node mark) {
    String value = mark.get("value").text();
    String letter = switch (value) {
      case "5" -> "V";
      case "10" -> "X";
      case "" -> "?";
      default -> value;
    };
    text(edge(mark), letter, BLACK, WHITE, 0.35);
  }

  private void draw(Node constraint, Node style) {
    int size = places.grid().size();
    String color = Style.color(style.get("color"), GREY);
    Node cells = constraint.get("cells");
    Node clues = constraint.get("clues");
    switch (MakerPuzzle.typeOf(constraint)) {
      case 1 -> regions(constraint.get("regions"));
      case 10 -> polyline(List.of(new Point(0, 0), new Point(size, size)), color, THIN);
      case 11 -> polyline(List.of(new Point(0, size), new Point(size, 0)), color, THIN);
      case 100 -> eachCell(cells, at -> figure(Form.RECTANGLE, at, 0.75, color, CLEAR));
      case 101 -> eachCell(cells, at -> figure(Form.ELLIPSE, at, 0.75, color, CLEAR));
      case 306 -> eachCell(cells, this::ring);
      case 102, 103, 305, 600, 601 -> shade(cells, color);
      case 302 -> canvas.attemptEach(constraint.get("groups"), group -> shade(group, color));
      case 200 -> canvas.attemptEach(clues, mark -> dot(mark, "1", WHITE, BLACK));
      case 201 -> canvas.attemptEach(clues, mark -> dot(mark, "2", BLACK, WHITE));
      case 202 -> canvas.attemptEach(clues, this::drawXv);
      case 303 -> canvas.attemptEach(clues, this::quadruple);
      case 500, 501, 502, 503, 504 -> canvas.attemptEach(clues, this::outside);
      case 301, 304 -> canvas.attemptEach(constraint.get("cages"), this::cage);
      case 300 ->
        canvas.attemptEach(constraint.get("thermometers"), line -> thermometer(line, color));
      case 400, 401, 402, 404, 405, 406 ->
        canvas.attemptEach(constraint.get("lines"), line -> polyline(points(line), color, 0.15));
      case 403, 407, 409 -> canvas.attemptEach(constraint.get("lines"), this::lineWithEnds);
      case 408 -> canvas.attemptEach(constraint.get("bulbsWithArrows"), this::arrows);
      default -> {} // A grid-wide rule has no picture, and custom code is never run.
    }
  }

  private void regions(Node ids) {
    Places grid = places.grid();
    for (int id = 0; id < grid.size(); id++) {
      int region = id;
      List<Cell> cells = IntStream.range(0, grid.count())
          .filter(position -> ids.element(position).numberOr(-1) == region)
          .mapToObj(grid::cell)
          .toList();
      canvas.add(new Shape.DashedCage(cells, BLACK, "", BLACK));
    }
  }

  private void shade(Node cells, String color) {
    canvas.add(new Shape.Area(places.cells(cells), List.of(color), 0));
  }

  private void dot(Node mark, String usualValue, String fill, String ink) {
    figure(Form.ELLIPSE, edge(mark), 0.28, fill, BLACK);
    String value = mark.get("value").text();
    if (!value.equals(usualValue)) text(edge(mark), value, ink, CLEAR, 0.22);
  }

  private void quadruple(Node mark) {
    Point corner = Point.middleOf(places.corner(mark.get("corner")));
    figure(Form.ELLIPSE, corner, 0.55, WHITE, BLACK);
    List<String> digits = mark.get("digits").elements().stream().map(Node::text).toList();
    text(corner, String.join("", digits), BLACK, CLEAR, 0.2);
  }

  private void outside(Node mark) {
    Cell place = places.outerCell(mark.get("outerCell"));
    Point at = Point.middleOf(place);
    text(at, mark.get("value").text(), BLACK, CLEAR, 0.5);
    int slope = mark.get("diagonal").numberOr(0);
    List<Cell> diagonal = slope == 0 ? List.of() : places.diagonal(place, slope > 0);
    if (diagonal.isEmpty()) return;
    double angle = at.angleTo(Point.middleOf(diagonal.get(0)));
    Point tip = at.moved(0.65, angle);
    polyline(List.of(at.moved(0.35, angle), tip), BLACK, THIN);
    arrowHead(tip, angle, BLACK);
  }

  private void cage(Node cage) {
    if (Metadata.isNoDrawing(cage)) return;
    String value = cage.get("value").text();
    String label = value.equals("0") ? "" : value;
    canvas.add(new Shape.DashedCage(places.cells(cage.get("cells")), BLACK, label, BLACK));
  }

  private void thermometer(Node line, String color) {
    List<Point> points = points(line);
    polyline(points, color, 0.3);
    if (!points.isEmpty()) figure(Form.ELLIPSE, points.get(0), 0.8, color, CLEAR);
  }

  private void lineWithEnds(Node line) {
    List<Point> points = points(line);
    if (points.isEmpty()) return;
    polyline(points, GREY, 0.1);
    ring(points.get(0));
    ring(points.get(points.size() - 1));
  }

  private void arrows(Node mark) {
    canvas.attemptEach(mark.get("arrows"), line -> {
      List<Point> points = points(line);
      if (points.size() < 2) return;
      Point tip = points.get(points.size() - 1);
      polyline(points, GREY, 0.05);
      arrowHead(tip, points.get(points.size() - 2).angleTo(tip), GREY);
    });
    eachCell(mark.get("bulbCells"), this::ring);
  }

  private void arrowHead(Point tip, double angle, String color) {
    polyline(List.of(tip.moved(-0.2, angle + 45), tip, tip.moved(-0.2, angle - 45)), color, 0.05);
  }

  private void ring(Point at) {
    figure(Form.ELLIPSE, at, 0.8, WHITE, "#808080");
  }

  private void figure(Form form, Point at, double width, String fill, String outline) {
    canvas.add(new Shape.Figure(form, at, width, width, 0, fill, outline, THIN));
  }

  private void polyline(List<Point> points, String color, double width) {
    canvas.add(new Shape.Polyline(points, color, width));
  }

  private void text(Point at, String text, String color, String outline, double size) {
    canvas.add(new Shape.Text(at, text, color, outline, size, 0));
  }

  private void eachCell(Node cells, Consumer<Point> draw) {
    points(cells).forEach(draw);
  }

  private List<Point> points(Node cells) {
    return places.cells(cells).stream().map(Point::middleOf).toList();
  }

  private Point edge(Node mark) {
    return Point.middleOf(places.edge(mark.get("edge")));
  }
}
