package sudoku.links.maker;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import sudoku.core.Cell;
import sudoku.core.Clue;
import sudoku.core.Rule;
import sudoku.links.data.Node;
import sudoku.links.puzzle.Places;
import sudoku.links.puzzle.RulesBuilder;
import sudoku.notation.Excerpt;

/** The table from the types of Sudoku Maker's constraints to rules. A type that it lacks is refused. */
final class MakerClues {
  private static final int FOG_LIGHTS = 4000;
  private static final int FOG_TRIGGERS = 4001;

  /** Sudoku Maker's default at every size. */
  private static final int WHISPER_GAP = 5;

  private final RulesBuilder builder;
  private final MakerPlaces places;
  private final boolean hasRegions;
  private final int minorVersion;
  private final NegativeRules negativeRules = new NegativeRules();
  private final List<Node> strayXvs = new ArrayList<>();

  MakerClues(RulesBuilder builder, boolean hasRegions, int minorVersion) {
    this.builder = builder;
    this.hasRegions = hasRegions;
    this.minorVersion = minorVersion;
    places = new MakerPlaces(builder.places);
  }

  /** Refuses the types that we know and cannot judge. Custom code is never run. */
  static void checkSupported(Node constraint) {
    switch (MakerPuzzle.typeOf(constraint)) {
      case 16 -> throw constraint.unsupported("global entropy");
      case 304 -> throw constraint.unsupported("look-and-say cages");
      case 306 -> throw constraint.unsupported("counting circles");
      case 405 -> throw constraint.unsupported("sequence lines");
      case 1000 ->
        throw constraint.unsupported("custom code" + called(constraint.get("definition")));
      default -> {}
    }
  }

  static boolean isFog(Node constraint) {
    int type = MakerPuzzle.typeOf(constraint);
    return type == FOG_LIGHTS || type == FOG_TRIGGERS;
  }

  /** Whether it is a rule that the solver skips. Its setter may mean something else by its picture. */
  static boolean isSkipped(Node constraint) {
    int type = MakerPuzzle.typeOf(constraint);
    boolean isDrawing = type >= MakerDrawings.LINES && type <= MakerDrawings.SYMBOLS;
    return constraint.get("solverIgnored").isPresent() && !isDrawing && !isFog(constraint);
  }

  void read(Node constraint) {
    int type = MakerPuzzle.typeOf(constraint);
    switch (type) {
      case 0, 1, 2003 -> {} // The givens, the regions, and rows and columns: all read already.
      case 10 -> builder.addFallingDiagonal();
      case 11 -> builder.addRisingDiagonal();
      case 12 -> builder.addGridWide(Rule.ANTI_KING);
      case 13 -> builder.addGridWide(Rule.ANTI_KNIGHT);
      case 14 -> {
        if (hasRegions) builder.addGridWide(Rule.DISJOINT_GROUP);
      }
      case 15 -> negativeRules.ban(Rule.NON_CONSECUTIVE, constraint);
      case 100 -> cells(Rule.EVEN, constraint);
      case 101 -> cells(Rule.ODD, constraint);
      case 102 -> cells(Rule.MAXIMUM, constraint);
      case 103 -> cells(Rule.MINIMUM, constraint);
      case 200 -> edges(Rule.DIFFERENCE, constraint, 1);
      case 201 -> edges(Rule.RATIO, constraint, 2);
      case 202 -> edges(Rule.XV, constraint, 0);
      case 300 -> thermometers(constraint);
      case 301 -> cages(constraint.called("cage"));
      case 302 -> clones(constraint.called("clone"));
      case 303 -> quadruples(constraint.called("quadruple"));
      case 305 ->
        builder.addExtraRegion(places.cells(constraint.called("extra region").get("cells")));
      case 400 -> renbans(constraint);
      case 401 -> lines(Rule.WHISPER, constraint, OptionalInt.of(whisperGap(constraint)));
      case 402 -> lines(Rule.PALINDROME, constraint, OptionalInt.empty());
      case 403 -> lines(Rule.BETWEEN, constraint, OptionalInt.empty());
      case 404 -> regionSums(constraint);
      case 406 -> linesOfGroups(constraint);
      case 407 -> lines(Rule.LOCKOUT, constraint, OptionalInt.empty());
      case 408 -> arrows(constraint.called("arrow"));
      case 409 -> lines(Rule.DOUBLE_ARROW, constraint, OptionalInt.empty());
      case 500 -> outside(Rule.LITTLE_KILLER, constraint);
      case 501 -> outside(Rule.SANDWICH, constraint);
      case 502 -> outside(Rule.X_SUM, constraint);
      case 503 -> outside(Rule.SKYSCRAPER, constraint);
      case 504 -> outside(Rule.NUMBERED_ROOM, constraint);
      case 600 -> cells(Rule.ROW_INDEXER, constraint);
      case 601 -> cells(Rule.COLUMN_INDEXER, constraint);
      case MakerDrawings.LINES, MakerDrawings.CAGES, MakerDrawings.SYMBOLS -> {}
      case FOG_LIGHTS, FOG_TRIGGERS -> {} // Fog hides a part of the picture, and is no rule.
      default -> throw constraint.unsupported("a rule of type " + type + called(constraint));
    }
  }

  /** Adds the rules that depend on all the constraints together. */
  void finish() {
    negativeRules.addTo(builder);
  }

  /** The marks among the Xs and Vs that total neither 5 nor 10, and so became no clue. */
  List<Node> strayXvs() {
    return strayXvs;
  }

  private static String called(Node named) {
    String name = named.get("name").text();
    return name.isEmpty() ? "" : " called " + Excerpt.of(name);
  }

  private void cells(Rule type, Node constraint) {
    builder.addCells(type, places.cells(constraint.called(type.noun()).get("cells")));
  }

  private void edges(Rule type, Node constraint, int usualValue) {
    negativeRules.readList(type, constraint);
    for (Node mark : constraint.called(type.noun()).get("clues").elements()) {
      List<Cell> pair = places.edge(mark.get("edge"));
      int value = mark.called(builder.name(type, pair.get(0))).get("value").numberOr(usualValue);
      if (type == Rule.XV && value != 5 && value != 10) {
        strayXvs.add(mark);
        continue;
      }
      Clue clue = Clue.of(type, pair, value);
      builder.addClue(clue);
      negativeRules.note(clue, constraint);
    }
  }

  private void cages(Node constraint) {
    for (Node cage : constraint.get("cages").elements()) {
      builder.addCage(places.cells(cage.get("cells")), cage.get("value"));
    }
  }

  /** All the cells of a group are equal. So in the group a, b, c the cells b, c are a copy of a, b. */
  private void clones(Node constraint) {
    for (List<Cell> group : places.lines(constraint.get("groups"))) {
      int count = group.size();
      if (count > 1)
        builder.addClue(Clue.clones(group.subList(0, count - 1), group.subList(1, count)));
    }
  }

  private void quadruples(Node constraint) {
    for (Node mark : constraint.get("clues").elements()) {
      List<Cell> block = places.corner(mark.get("corner"));
      Node named = mark.called(builder.name(Rule.QUADRUPLE, block.get(0)));
      if (mark.get("digits").isPresent() && !block.stream().allMatch(builder.places::has)) {
        throw named.unsupported("a place on the grid's border");
      }
      builder.addQuadruple(block, named.get("digits"));
    }
  }

  private List<List<Cell>> linesOf(Rule type, Node constraint) {
    return places.lines(constraint.called(type.noun()).get("lines"));
  }

  private void lines(Rule type, Node constraint, OptionalInt value) {
    for (List<Cell> line : linesOf(type, constraint)) builder.addLine(type, line, value);
  }

  private static int whisperGap(Node constraint) {
    return constraint.called(Rule.WHISPER.noun()).get("minDifference").numberOr(WHISPER_GAP);
  }

  private void thermometers(Node constraint) {
    Rule type = constraint.get("slow").isPresent() ? Rule.SLOW_THERMOMETER : Rule.THERMOMETER;
    for (List<Cell> line : places.lines(constraint.called(type.noun()).get("thermometers"))) {
      builder.addLine(type, line, OptionalInt.empty());
    }
  }

  private void renbans(Node constraint) {
    for (List<Cell> cells : Branches.joined(linesOf(Rule.RENBAN, constraint))) {
      builder.addLine(Rule.RENBAN, cells, OptionalInt.empty());
    }
  }

  /** With no regions, no line is cut, so none is a rule. */
  private void regionSums(Node constraint) {
    List<List<Cell>> lines = linesOf(Rule.REGION_SUM, constraint);
    if (lines.isEmpty() || !hasRegions) return;
    boolean onePiecePerRegion = constraint.get("singleRegionTotals").isPresent();
    for (List<Cell> line :
        Branches.asRegionSums(lines, builder.rules().regions(), onePiecePerRegion)) {
      builder.addLine(Rule.REGION_SUM, line, OptionalInt.empty());
    }
  }

  /** Such a line takes a digit from each group in turn. We know the thirds, and the remainders. */
  private void linesOfGroups(Node constraint) {
    int size = builder.places.size();
    int allDigits = (1 << (size + 1)) - 2;
    List<Integer> groups = constraint.called("entropic line").get("groups").numbers().stream()
        .map(digits -> digits & allDigits)
        .toList();
    int count = groups.size();
    if (size % 3 == 0 && areGroupedBy(groups, digit -> (digit - 1) * 3 / size)) {
      lines(Rule.ENTROPIC, constraint, OptionalInt.empty());
    } else if (count > 1 && areGroupedBy(groups, digit -> digit % count)) {
      lines(Rule.MODULAR, constraint, OptionalInt.of(count));
    } else {
      throw constraint.unsupported("entropic lines with groups of digits of its own");
    }
  }

  /** Whether the groups, which have bit d set for digit d, are those of digits with equal keys. */
  private boolean areGroupedBy(List<Integer> groups, IntUnaryOperator key) {
    int size = builder.places.size();
    int[] byKey = new int[size + 1];
    for (int digit = 1; digit <= size; digit++) byKey[key.applyAsInt(digit)] |= 1 << digit;
    Set<Integer> expected = new HashSet<>();
    for (int digits : byKey) {
      if (digits != 0) expected.add(digits);
    }
    return groups.size() == expected.size() && groups.containsAll(expected);
  }

  private void arrows(Node constraint) {
    for (Node mark : constraint.get("bulbsWithArrows").elements()) {
      List<Cell> bulb = places.cells(mark.get("bulbCells")).stream()
          .sorted(Places.READING_ORDER)
          .toList();
      builder.addArrows(bulb, places.lines(mark.get("arrows")));
    }
  }

  private void outside(Rule type, Node constraint) {
    // Version 1.0 wrote 0 for no number, except on a sandwich, where 0 is a total.
    boolean zeroIsNone = minorVersion == 0 && type != Rule.SANDWICH;
    for (Node mark : constraint.called(type.noun()).get("clues").elements()) {
      Node value = mark.get("value");
      if (!value.isPresent() || (zeroIsNone && value.decimal() == 0)) continue;
      Cell place = places.outerCell(mark.get("outerCell"));
      builder.addOutside(
          type, place, faced(type, place, mark.called(builder.name(type, place))), value);
    }
  }

  private List<Cell> faced(Rule type, Cell place, Node mark) {
    int slope = mark.get("diagonal").numberOr(0);
    if (type == Rule.LITTLE_KILLER) {
      if (slope == 0) throw mark.unsupported("no diagonal");
      return places.diagonal(place, slope > 0);
    }
    if (type == Rule.X_SUM && slope != 0) throw mark.unsupported("a diagonal");
    return builder.places.facing(place);
  }
}
