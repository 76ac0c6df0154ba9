package sudoku.links.fpuzzles;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sudoku.core.Cell;
import sudoku.core.Clue;
import sudoku.core.Rule;
import sudoku.core.Rules;
import sudoku.links.drawings.Drawing;
import sudoku.links.drawings.Drawing.Subject;
import sudoku.links.drawings.Picture;
import sudoku.links.drawings.Shape;
import sudoku.links.drawings.Shape.Point;
import sudoku.links.drawings.Style;

/**
 * Finds the clues that a setter has traced with drawings, which f-puzzles keeps apart from them. A
 * clue is traced when each of its marks is drawn: a lockout line needs each step and both its ends.
 */
final class TracedClues {
  /** One part of a picture, as both a clue and a shape can describe it. */
  private sealed interface Mark {}

  private record WholeLine(List<Point> points) implements Mark {}

  /** A line between two points, in either direction. */
  private record Step(Set<Point> ends) implements Mark {}

  private record End(Point at) implements Mark {}

  private record Label(Point at, String text) implements Mark {}

  private record Tint(Cell cell) implements Mark {}

  /** A mark that the editor drew for a type of clue, or for any type if it names none. */
  private record TypedMark(Mark mark, List<Rule> onlyFor) {}

  private static final List<Rule> ANY_TYPE = List.of();

  /** The index of the topmost drawing that has each mark. */
  private final Map<TypedMark, Integer> drawn = new HashMap<>();

  private TracedClues() {}

  /**
   * The same picture, in which drawings also stand for the clues that they trace.
   *
   * @param origins for some shapes, the editor's name for the rule that it drew them for
   */
  static Picture match(Picture picture, Map<Shape, String> origins, Rules rules) {
    TracedClues traced = new TracedClues();
    List<Drawing> drawings = picture.drawings();
    List<Set<Subject>> subjects = new ArrayList<>();
    for (int i = 0; i < drawings.size(); i++) {
      Shape shape = drawings.get(i).shape();
      List<Rule> onlyFor = typeNamed(origins.getOrDefault(shape, ""));
      for (Mark mark : marksOf(shape, onlyFor)) traced.drawn.put(new TypedMark(mark, onlyFor), i);
      subjects.add(new LinkedHashSet<>(drawings.get(i).standsFor()));
    }
    List<Clue> clues = rules.clues();
    for (int index = 0; index < clues.size(); index++) {
      Subject subject = new Subject(clues.get(index).type(), index);
      for (int i : traced.drawingsOf(clues.get(index))) subjects.get(i).add(subject);
    }
    return new Picture(
        IntStream.range(0, drawings.size())
            .mapToObj(i -> new Drawing(drawings.get(i).shape(), List.copyOf(subjects.get(i))))
            .toList(),
        picture.omitted());
  }

  /** "Dutch Whispers" names whisper, and "Double Arrow" names doubleArrow rather than arrow. */
  static List<Rule> typeNamed(String origin) {
    if (origin.isEmpty() || origin.length() > 40) return ANY_TYPE;
    String name = origin.toLowerCase(Locale.ROOT).replace(" ", "");
    return Stream.of(Rule.values())
        .filter(type -> type.isClue() && name.contains(type.id().toLowerCase(Locale.ROOT)))
        .sorted((first, second) -> second.id().length() - first.id().length())
        .limit(1)
        .toList();
  }

  private static List<Mark> marksOf(Shape shape, List<Rule> onlyFor) {
    if (shape instanceof Shape.Polyline line && !Style.isClear(line.color())) {
      return joined(steps(line.points()), List.of(new WholeLine(line.points())));
    }
    if (shape instanceof Shape.Figure figure) return List.of(new End(figure.at()));
    if (shape instanceof Shape.Text text) return List.of(new Label(text.at(), text.text()));
    // A cell may be coloured for any reason, so it shows a clue only if the editor says so.
    return onlyFor.isEmpty() ? List.of() : tints(shape.cells());
  }

  /** The drawings that trace a clue, or none if any of its marks is missing. */
  private List<Integer> drawingsOf(Clue clue) {
    List<Integer> found = new ArrayList<>();
    for (Mark mark : marksOf(clue)) {
      int drawing = find(mark, clue.type());
      if (drawing < 0) return List.of();
      found.add(drawing);
    }
    return found;
  }

  private int find(Mark mark, Rule type) {
    return drawn.getOrDefault(
        new TypedMark(mark, List.of(type)), drawn.getOrDefault(new TypedMark(mark, ANY_TYPE), -1));
  }

  private List<Mark> marksOf(Clue clue) {
    List<Point> points = clue.cells().stream().map(Point::middleOf).toList();
    Mark whole = new WholeLine(points);
    List<Mark> line = find(whole, clue.type()) >= 0 ? List.of(whole) : steps(points);
    Mark first = new End(points.get(0));
    Mark last = new End(points.get(points.size() - 1));
    return switch (clue.type()) {
      case WHISPER, RENBAN, PALINDROME, REGION_SUM, ENTROPIC, MODULAR, NABNER, ZIPPER -> line;
      case THERMOMETER, SLOW_THERMOMETER -> joined(line, List.of(first));
      case BETWEEN, DOUBLE_ARROW, LOCKOUT -> joined(line, List.of(first, last));
      case ROW_INDEXER, COLUMN_INDEXER -> tints(clue.cells());
      case SANDWICH, X_SUM, SKYSCRAPER, NUMBERED_ROOM ->
        List.of(new Label(before(points), Integer.toString(clue.value().orElseThrow())));
      default -> List.of();
    };
  }

  /** Where the number of a row or column stands. */
  private static Point before(List<Point> line) {
    return new Point(
        2 * line.get(0).x() - line.get(1).x(), 2 * line.get(0).y() - line.get(1).y());
  }

  private static List<Mark> steps(List<Point> line) {
    return IntStream.range(1, line.size())
        .<Mark>mapToObj(i -> new Step(Set.copyOf(line.subList(i - 1, i + 1))))
        .toList();
  }

  private static List<Mark> tints(List<Cell> cells) {
    return cells.stream().<Mark>map(Tint::new).toList();
  }

  private static List<Mark> joined(List<Mark> first, List<Mark> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
