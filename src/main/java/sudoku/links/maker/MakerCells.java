package sudoku.links.maker;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import sudoku.core.Grid;
import sudoku.links.data.Node;
import sudoku.links.puzzle.Metadata;
import sudoku.links.puzzle.RulesBuilder;

/**
 * What the cells of a Sudoku Maker puzzle hold, and what of that the setter publishes. The format has
 * no member for a solution. The export settings say whether the entered digits are one.
 */
final class MakerCells {
  private final Node cells;
  private final Node settings;
  private final RulesBuilder builder;
  private final Grid givens;
  private final Grid digits;

  /** Takes the list of cells, and the settings for publishing on SudokuPad. */
  MakerCells(Node cells, Node settings, RulesBuilder builder) {
    this.cells = cells;
    this.settings = settings;
    this.builder = builder;
    givens = builder.grid(at -> isGiven(at) ? digit(at) : Grid.EMPTY);
    digits = builder.grid(this::digit);
  }

  Grid givens() {
    return givens;
  }

  Grid digits() {
    return digits;
  }

  /** Entered digits are progress unless they fill the grid, or a setting gives them another use. */
  boolean isPlayed() {
    return !isFull() && !isOn("useIncompleteGridAsSolution") && !isOn("showDigits");
  }

  /** The solution that the settings publish, if it has a digit for every cell. */
  Optional<Grid> key() {
    return switch (solutionType()) {
      case "grid" -> isFull() ? Optional.of(digits) : Optional.empty();
      case "string" ->
        Metadata.key(settings.get("solution").get("value").text().replaceAll("\\s", ""), builder);
      default -> Optional.empty();
    };
  }

  /** The marks that a player sees in each cell, in reading order. */
  List<CellMarks> publishedMarks() {
    boolean showsDigits = isOn("showDigits");
    boolean showsColors = isOn("showColorMarks");
    // A full grid is the solution. To show it as pencil marks would give it away.
    boolean showsEntered = showsDigits && !isFull();
    int allDigits = (2 << digits.size()) - 2;
    return IntStream.range(0, builder.places.count())
        .mapToObj(at -> {
          int shown = showsDigits && !isGiven(at) ? allDigits : 0;
          boolean isEntered = showsEntered && digit(at) >= 1 && digit(at) <= digits.size();
          return new CellMarks(
              builder.places.cell(at),
              shown & (isEntered ? 1 << digit(at) : mask(at, "candidates")),
              shown & mask(at, "cornerPencilMarks"),
              showsColors ? mask(at, "colors") & CellMarks.ALL_COLORS : 0);
        })
        .toList();
  }

  private String solutionType() {
    String type = settings.get("solution").get("type").text();
    return type.isEmpty() ? "grid" : type;
  }

  private boolean isOn(String setting) {
    return settings.get(setting).isPresent();
  }

  private boolean isFull() {
    return digits.emptyCells() == 0;
  }

  private boolean isGiven(int position) {
    return cells.element(position).get("given").isPresent();
  }

  private int digit(int position) {
    Node cell = cells.element(position).called("cell " + builder.places.cell(position));
    return cell.get("value").numberOr(Grid.EMPTY);
  }

  /** What is no number is no mark, and refuses no link. */
  private int mask(int position, String name) {
    double mask = cells.element(position).get(name).decimal();
    return mask > 0 ? (int) mask : 0;
  }
}
