package sudoku.links.fpuzzles;

import java.util.List;
import java.util.OptionalInt;
import sudoku.core.Cell;
import sudoku.core.Clue;
import sudoku.core.Rule;
import sudoku.links.data.Node;
import sudoku.links.data.Refusals;
import sudoku.links.puzzle.RulesBuilder;
import sudoku.notation.Excerpt;

/** The table from f-puzzles' keys to clues. A key holds a list of marks, each drawn in one go. */
final class FPuzzleClues {
  private final Node key;
  private final RulesBuilder builder;

  private FPuzzleClues(Node key, RulesBuilder builder) {
    this.key = key;
    this.builder = builder;
  }

  /** Adds the clues of a key, or refuses a key that is not in the table. */
  static void read(Node key, RulesBuilder builder) {
    new FPuzzleClues(key, builder).read();
  }

  private void read() {
    switch (key.name()) {
      case "thermometer" -> lines(Rule.THERMOMETER);
      case "slowthermometer" -> lines(Rule.SLOW_THERMOMETER);
      case "palindrome" -> lines(Rule.PALINDROME);
      case "renban" -> lines(Rule.RENBAN);
      case "betweenline" -> lines(Rule.BETWEEN);
      case "regionsumline" -> lines(Rule.REGION_SUM);
      case "entropicline" -> lines(Rule.ENTROPIC);
      case "nabner" -> lines(Rule.NABNER);
      case "zipperline" -> lines(Rule.ZIPPER);
      case "doublearrow" -> lines(Rule.DOUBLE_ARROW);
      case "whispers" -> linesWithValue(Rule.WHISPER);
      case "modularline" -> linesWithValue(Rule.MODULAR);
      case "lockout" -> linesWithValue(Rule.LOCKOUT);
      case "arrow" ->
        marks(Rule.ARROW).forEach(mark -> builder.addArrows(cells(mark), linesOf(mark)));
      case "difference" -> cellsWithValue(Rule.DIFFERENCE, "cells");
      case "ratio" -> cellsWithValue(Rule.RATIO, "cells");
      case "littlekillersum" -> cellsWithValue(Rule.LITTLE_KILLER, "value");
      case "xv" -> finished(Rule.XV, "value").forEach(this::xv);
      case "quadruple" ->
        marks(Rule.QUADRUPLE)
            .forEach(mark -> builder.addQuadruple(cells(mark), mark.get("values")));
      case "clone" -> finished(Rule.CLONE, "cells").forEach(this::clones);
      case "sandwichsum" -> outside(Rule.SANDWICH);
      case "xsum" -> outside(Rule.X_SUM);
      case "skyscraper" -> outside(Rule.SKYSCRAPER);
      case "numberedroom" -> outside(Rule.NUMBERED_ROOM);
      case "odd" -> singleCells(Rule.ODD);
      case "even" -> singleCells(Rule.EVEN);
      case "minimum" -> singleCells(Rule.MINIMUM);
      case "maximum" -> singleCells(Rule.MAXIMUM);
      case "rowindexer" -> indexers(Rule.ROW_INDEXER);
      case "columnindexer" -> indexers(Rule.COLUMN_INDEXER);
      default -> throw key.unsupported("a rule called " + Excerpt.of(key.name()));
    }
  }

  private void lines(Rule type) {
    for (Node mark : marks(type)) {
      for (List<Cell> line : linesOf(mark)) builder.addLine(type, line, OptionalInt.empty());
    }
  }

  private void linesWithValue(Rule type) {
    for (Node mark : marks(type)) {
      OptionalInt value = mark.get("value").optionalNumber();
      for (List<Cell> line : linesOf(mark)) builder.addLine(type, line, value);
    }
  }

  private void cellsWithValue(Rule type, String needed) {
    for (Node mark : finished(type, needed)) {
      builder.addClue(type, cells(mark), mark.get("value").optionalNumber());
    }
  }

  private void xv(Node mark) {
    String letter = mark.get("value").text().strip();
    if (!letter.equalsIgnoreCase("X") && !letter.equalsIgnoreCase("V")) {
      throw Refusals.slipOrUnsupported(
          "The " + mark.part() + " has " + Excerpt.of(letter) + " where it needs an X or a V.");
    }
    builder.addClue(Clue.of(Rule.XV, cells(mark), letter.equalsIgnoreCase("X") ? 10 : 5));
  }

  private void clones(Node mark) {
    List<Cell> original = cells(mark);
    List<Cell> copy = mark.get("cloneCells").cells();
    if (copy.size() != original.size()) {
      throw Refusals.slip("The " + mark.part() + " and its copy must have equally many cells.");
    }
    builder.addClue(Clue.clones(original, copy));
  }

  private void outside(Rule type) {
    for (Node mark : finished(type, "value")) {
      Cell place = mark.get("cell").cell();
      builder.addOutside(type, place, builder.places.facing(place), mark.get("value"));
    }
  }

  /** All the marks make one clue, so that two maximum cells side by side are not compared. */
  private void singleCells(Rule type) {
    builder.addCells(
        type, marks(type).stream().map(mark -> mark.get("cell").cell()).toList());
  }

  private void indexers(Rule type) {
    for (Node mark : marks(type)) {
      if (mark.isPresent()) builder.addCells(type, mark.required("cells").cells());
    }
  }

  private List<Node> marks(Rule type) {
    return key.called(type.noun()).elements().stream()
        .map(mark -> named(type, mark, builder))
        .toList();
  }

  /** The marks that have a member. The editor lets a setter place one and never fill it in. */
  private List<Node> finished(Rule type, String needed) {
    return marks(type).stream().filter(mark -> mark.get(needed).isPresent()).toList();
  }

  /** A mark that messages name by its first cell, if it has one. */
  static Node named(Rule type, Node mark, RulesBuilder builder) {
    Node cells = mark.get("cells").isPresent() ? mark.get("cells") : mark.get("lines");
    while (cells.isList()) cells = cells.element(0);
    return cells.isCell() ? mark.called(builder.name(type, cells.cell())) : mark;
  }

  private static List<List<Cell>> linesOf(Node mark) {
    if (!mark.isPresent()) return List.of();
    return mark.required("lines").elements().stream().map(Node::cells).toList();
  }

  private static List<Cell> cells(Node mark) {
    return mark.get("cells").cells();
  }
}
