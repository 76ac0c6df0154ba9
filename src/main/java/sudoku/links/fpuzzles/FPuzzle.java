package sudoku.links.fpuzzles;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import sudoku.core.Cell;
import sudoku.core.Clue;
import sudoku.core.Grid;
import sudoku.core.Rule;
import sudoku.core.Rules;
import sudoku.json.Json;
import sudoku.links.data.Node;
import sudoku.links.data.Refusals;
import sudoku.links.drawings.Picture;
import sudoku.links.puzzle.Document;
import sudoku.links.puzzle.Metadata;
import sudoku.links.puzzle.Places;
import sudoku.links.puzzle.RulesBuilder;
import sudoku.notation.Excerpt;

/** Reads a puzzle in f-puzzles' JSON. Every key is a rule, a drawing, known to be neither, or refused. */
public final class FPuzzle implements Document {
  private static final Set<String> NO_RULE = Set.of(
      "size",
      "grid",
      "solution",
      "title",
      "author",
      "ruleset",
      "successMessage",
      "disabledlogic",
      "truecandidatesoptions",
      "highlightConflicts",
      "pallandoflags",
      "fogofwar",
      "foglight");

  /** What a player or a solver notes in a cell. */
  static final Set<String> WORKING_MARKS =
      Set.of("centerPencilMarks", "cornerPencilMarks", "highlight", "highlightArray", "candidates");

  private final Node root;
  private final Places places;

  /** In reading order. */
  private final List<Node> cells = new ArrayList<>();

  private final RulesBuilder builder;
  private final Metadata metadata;
  private final Grid digits;
  private final Optional<Grid> answerKey;

  /** Reads the puzzle, or throws the problem that refuses it. */
  public FPuzzle(Node root) {
    this.root = root;
    Node grid = root.get("grid").called("grid");
    int size = root.get("size").numberOr(grid.elements().size());
    if (size == 0 || grid.elements().size() != size) throw grid.damaged();
    places = Places.ofSupportedSize(size);
    for (Node row : grid.elements()) {
      if (row.elements().size() != size) throw row.damaged();
      for (Node cell : row.elements()) cells.add(cell.called("cell " + places.cell(cells.size())));
    }
    builder = new RulesBuilder(layout());
    for (int position = 0; position < cells.size(); position++) readMarks(position);
    for (Node member : root.members()) {
      if (member.isPresent() && !NO_RULE.contains(member.name())) read(member);
    }
    metadata = new Metadata(root.get("title"), root.get("author"), root.get("ruleset"));
    metadata.readLabels(root.get("cage"));
    metadata.readLabels(root.get("killercage"));
    digits = builder.grid(this::digit);
    answerKey = solution().or(() -> metadata.key(builder));
  }

  @Override
  public Rules rules() {
    return builder.rules();
  }

  @Override
  public Grid givens() {
    return builder.grid(at -> cells.get(at).get("given").isPresent() ? digit(at) : Grid.EMPTY);
  }

  @Override
  public Grid digits() {
    return digits;
  }

  @Override
  public boolean isPlayed() {
    return true;
  }

  @Override
  public Optional<Grid> key() {
    return answerKey;
  }

  @Override
  public Map<String, String> about() {
    return metadata.about();
  }

  @Override
  public boolean hasUnreadDrawings() {
    return builder.hasUnreadDrawings()
        || root.members().stream().anyMatch(key -> FPuzzleDrawings.hasUnexplained(key, rules()));
  }

  @Override
  public boolean hasFog() {
    return root.get("fogofwar").isPresent()
        || root.get("foglight").isPresent()
        || metadata.lightsFog();
  }

  @Override
  public Picture picture() {
    return FPuzzleDrawings.picture(root, cells, builder);
  }

  @Override
  public String linkForPlayers() {
    return FPuzzleForPlayers.link(root);
  }

  /** A cell names its region only where that is not its box. A prime size has rows for boxes. */
  private Rules layout() {
    int size = places.size();
    int height = (int) Math.sqrt(size);
    while (size % height != 0) height--;
    int[] regions = new int[cells.size()];
    boolean hasBoxes = height > 1;
    for (int position = 0; position < regions.length; position++) {
      Node region = cells.get(position).get("region");
      Json json = region.json();
      if (json != null && json.isNull()) throw Refusals.noRegion(places.cell(position));
      regions[position] = region.numberOr(places.box(position, height));
      hasBoxes &= regions[position] == places.box(position, height);
    }
    return hasBoxes ? Rules.ofSize(size) : RulesBuilder.jigsaw(size, position -> regions[position]);
  }

  private void readMarks(int position) {
    List<Cell> cell = List.of(places.cell(position));
    for (Node mark : cells.get(position).members()) {
      if (!mark.isPresent() || WORKING_MARKS.contains(mark.name())) continue;
      switch (mark.name()) {
        case "value", "given", "region" -> {} // These are read with the digits and the layout.
        case "c", "cArray" -> builder.noteUnreadDrawing();
        case "givenPencilMarks" -> builder.addClue(Clue.oneOf(cell, mark.numbers()));
        case "parity" -> builder.addCells(parity(mark), cell);
        default -> throw mark.unsupported("a mark called " + Excerpt.of(mark.name()));
      }
    }
  }

  private static Rule parity(Node mark) {
    if (mark.text().equalsIgnoreCase("odd")) return Rule.ODD;
    if (mark.text().equalsIgnoreCase("even")) return Rule.EVEN;
    throw mark.unsupported("the parity " + Excerpt.of(mark.text()));
  }

  private void read(Node key) {
    switch (key.name()) {
      case "diagonal-" -> builder.addFallingDiagonal();
      case "diagonal+" -> builder.addRisingDiagonal();
      case "antiknight" -> builder.addGridWide(Rule.ANTI_KNIGHT);
      case "antiking" -> builder.addGridWide(Rule.ANTI_KING);
      case "disjointgroups" -> builder.addGridWide(Rule.DISJOINT_GROUP);
      case "nonconsecutive" -> builder.addGridWide(Rule.NON_CONSECUTIVE);
      case "negative" -> key.elements().forEach(this::readNegative);
      case "killercage" -> key.called("cage").elements().forEach(this::readCage);
      case "extraregion" ->
        key.called("extra region")
            .elements()
            .forEach(region -> builder.addExtraRegion(region.get("cells").cells()));
      default -> {
        if (!FPuzzleDrawings.KEYS.contains(key.name())) FPuzzleClues.read(key, builder);
      }
    }
  }

  private void readNegative(Node kind) {
    switch (kind.text()) {
      case "xv" -> builder.addGridWide(Rule.NON_XV);
      case "ratio" -> {
        if (!builder.rules().has(Rule.NON_DOUBLE)) checkRatiosAreDoubles();
        builder.addGridWide(Rule.NON_DOUBLE);
      }
      default -> throw kind.unsupported("a negative rule for " + Excerpt.of(kind.text()));
    }
  }

  /** f-puzzles bans every ratio that a dot shows, and we can ban only 2. */
  private void checkRatiosAreDoubles() {
    for (Node dot : root.get("ratio").elements()) {
      Node named = FPuzzleClues.named(Rule.RATIO, dot, builder);
      int ratio = named.get("value").numberOr(2);
      if (ratio != 2) throw named.unsupported("the ratio " + ratio + " under a negative rule");
    }
  }

  private void readCage(Node cage) {
    List<Cell> caged = cage.get("cells").cells();
    if (!caged.isEmpty() && cage.get("unique").isFalse()) {
      throw cage.called(RulesBuilder.cageName(caged)).unsupported("digits that may repeat");
    }
    builder.addCage(caged, cage.get("value"));
  }

  private int digit(int position) {
    return cells.get(position).get("value").numberOr(Grid.EMPTY);
  }

  private Optional<Grid> solution() {
    Node solution = root.get("solution");
    return solution.isList()
        ? Metadata.key(solution.elements().stream().map(Node::text).toList(), builder)
        : Metadata.key(solution.text(), builder);
  }
}
