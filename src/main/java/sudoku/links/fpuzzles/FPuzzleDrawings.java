package sudoku.links.fpuzzles;

import static sudoku.links.drawings.Style.BLACK;
import static sudoku.links.drawings.Style.CLEAR;
import static sudoku.links.drawings.Style.GREY;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import sudoku.core.Cell;
import sudoku.core.Clue;
import sudoku.core.Rule;
import sudoku.core.Rules;
import sudoku.links.data.Node;
import sudoku.links.drawings.Canvas;
import sudoku.links.drawings.Drawing.Subject;
import sudoku.links.drawings.Picture;
import sudoku.links.drawings.Shape;
import sudoku.links.drawings.Shape.Area;
import sudoku.links.drawings.Shape.Form;
import sudoku.links.drawings.Shape.Point;
import sudoku.links.drawings.Style;
import sudoku.links.puzzle.Metadata;
import sudoku.links.puzzle.RulesBuilder;
import sudoku.problem.Problem;

/** Reads the drawings of a puzzle in f-puzzles' JSON. */
final class FPuzzleDrawings {
  /** The keys that hold drawings, bottom first. */
  static final List<String> KEYS = List.of("line", "cage", "rectangle", "circle", "text");

  /** The clues that f-puzzles has only through a script, which draws them as ordinary lines. */
  private static final List<Rule> SCRIPTED_LINES = List.of(
      Rule.SLOW_THERMOMETER,
      Rule.WHISPER,
      Rule.RENBAN,
      Rule.REGION_SUM,
      Rule.ENTROPIC,
      Rule.MODULAR,
      Rule.NABNER,
      Rule.ZIPPER,
      Rule.DOUBLE_ARROW,
      Rule.LOCKOUT);

  /** A line whose "width" is 1 is half a cell wide. */
  private static final double LINE_SCALE = 0.5;

  /** A text whose "size" is 1 is as large as a digit. */
  private static final double FONT_SCALE = 0.8;

  private static final double OUTLINE_WIDTH = 0.02;

  /** Darker where two extra regions overlap. */
  private static final String SEE_THROUGH_GREY = "#00000030";

  private final Canvas canvas;

  /** For each shape, the name of the rule that the editor drew it for, or "". */
  private final IdentityHashMap<Shape, String> origins = new IdentityHashMap<>();

  private FPuzzleDrawings(RulesBuilder builder) {
    canvas = new Canvas(builder.places.size(), builder.emptyCircles());
  }

  /** Whether a key has a drawing that may be a rule of its own. A damaged one may. */
  static boolean hasUnexplained(Node key, Rules rules) {
    if (!KEYS.contains(key.name())) return false;
    try {
      return key.elements().stream()
          .filter(drawing -> mirrored(drawing).stream().noneMatch(rules::has))
          .anyMatch(drawing ->
              key.name().equals("cage") ? !Metadata.isNoDrawing(drawing) : drawing.isPresent());
    } catch (Problem damaged) {
      return true;
    }
  }

  /**
   * The types of clue that a drawing may mirror. An editor's script marks the drawings that it makes
   * for a clue with a key of its own, and they stay in the link if that key is lost.
   */
  private static List<Rule> mirrored(Node drawing) {
    Node origin = drawing.get("fromConstraint");
    if (origin.isPresent()) return TracedClues.typeNamed(origin.text());
    if (drawing.get("isLLConstraint").isPresent()) return List.of(Rule.LOCKOUT);
    return drawing.get("isNewConstraint").isPresent() ? SCRIPTED_LINES : List.of();
  }

  static Picture picture(Node root, List<Node> cells, RulesBuilder builder) {
    Rules rules = builder.rules();
    FPuzzleDrawings drawings = new FPuzzleDrawings(builder);
    drawings.shadeGreyRules(rules);
    for (int i = 0; i < cells.size(); i++) {
      drawings.colorCell(cells.get(i), builder.places.cell(i));
    }
    for (String key : KEYS) {
      drawings.canvas.attemptEach(root.get(key), drawing -> drawings.draw(key, drawing));
    }
    return TracedClues.match(drawings.canvas.picture(), drawings.origins, rules);
  }

  /** f-puzzles shows clones and extra regions as grey cells, and rule texts call them that. */
  private void shadeGreyRules(Rules rules) {
    List<Clue> clues = rules.clues();
    for (int index = 0; index < clues.size(); index++) {
      if (clues.get(index).type() != Rule.CLONE) continue;
      List<Cell> both = clues.get(index).cells();
      Subject clone = new Subject(Rule.CLONE, index);
      shade(both.subList(0, both.size() / 2), GREY, clone);
      shade(both.subList(both.size() / 2, both.size()), GREY, clone);
    }
    List<List<Cell>> regions = rules.extraRegions();
    for (int index = 0; index < regions.size(); index++) {
      shade(regions.get(index), SEE_THROUGH_GREY, new Subject(Rule.EXTRA_REGION, index));
    }
  }

  private void shade(List<Cell> cells, String color, Subject subject) {
    canvas.add(new Area(cells, List.of(color), Area.APART), List.of(subject));
  }

  private void colorCell(Node marks, Cell cell) {
    canvas.attempt(() -> {
      List<Node> named = new ArrayList<>(marks.get("cArray").elements());
      if (named.isEmpty() && marks.get("c").isPresent()) named.add(marks.get("c"));
      List<String> colors =
          named.stream().map(color -> Style.color(color, GREY)).toList();
      if (!colors.isEmpty()) canvas.add(new Area(List.of(cell), colors, 0));
    });
  }

  private void draw(String key, Node drawing) {
    if (!drawing.isPresent()) return;
    switch (key) {
      case "line" -> lines(drawing);
      case "cage" -> cage(drawing);
      case "rectangle" -> figure(Form.RECTANGLE, drawing);
      case "circle" -> figure(Form.ELLIPSE, drawing);
      default ->
        text(drawing, Style.length(drawing.get("size"), 1), Style.angle(drawing.get("angle")));
    }
  }

  private void lines(Node drawing) {
    String color = Style.color(drawing.get("outlineC"), GREY);
    double width = LINE_SCALE * Style.length(drawing.get("width"), 0.25);
    canvas.attemptEach(
        drawing.get("lines"),
        line -> add(Shape.Polyline.through(line.cells(), color, width), drawing));
  }

  private void cage(Node drawing) {
    if (Metadata.isNoDrawing(drawing)) return;
    List<Cell> cells = drawing.get("cells").cells();
    String color = Style.color(drawing.get("outlineC"), BLACK);
    // Indexers are stored as a cage, and shown as tinted cells.
    if (drawing.get("fromConstraint").text().endsWith("Indexer")) {
      add(new Area(cells, List.of(color.substring(0, BLACK.length()) + "66"), 0), drawing);
    } else {
      add(
          new Shape.DashedCage(cells, color, drawing.get("value").text(), fontColor(drawing)),
          drawing);
    }
  }

  private void figure(Form form, Node drawing) {
    double width = Style.length(drawing.get("width"), 0.5);
    double height = Style.length(drawing.get("height"), 0.5);
    add(
        new Shape.Figure(
            form,
            middle(drawing),
            width,
            height,
            Style.angle(drawing.get("angle")),
            Style.color(drawing.get("baseC"), CLEAR),
            Style.color(drawing.get("outlineC"), BLACK),
            OUTLINE_WIDTH),
        drawing);
    text(drawing, Math.min(width, height), 0);
  }

  private void text(Node drawing, double size, double angle) {
    String text = drawing.get("value").text();
    double fontSize = Style.rounded(FONT_SCALE * size);
    add(new Shape.Text(middle(drawing), text, fontColor(drawing), CLEAR, fontSize, angle), drawing);
  }

  private void add(Shape shape, Node drawing) {
    origins.put(shape, drawing.get("fromConstraint").text());
    canvas.add(shape);
  }

  private static String fontColor(Node drawing) {
    return Style.color(drawing.get("fontC"), BLACK);
  }

  private static Point middle(Node drawing) {
    List<Cell> cells = drawing.get("cells").cells();
    if (cells.isEmpty()) throw drawing.damaged();
    return Point.middleOf(cells);
  }
}
