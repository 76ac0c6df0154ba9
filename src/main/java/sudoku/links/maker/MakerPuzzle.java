package sudoku.links.maker;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import sudoku.core.Grid;
import sudoku.core.Rules;
import sudoku.links.data.Node;
import sudoku.links.data.Refusals;
import sudoku.links.drawings.Canvas;
import sudoku.links.drawings.Picture;
import sudoku.links.puzzle.Document;
import sudoku.links.puzzle.Metadata;
import sudoku.links.puzzle.Places;
import sudoku.links.puzzle.RulesBuilder;
import sudoku.notation.Excerpt;

/**
 * Reads a puzzle in Sudoku Maker's JSON: its board and its regions. {@link MakerCells} reads its digits.
 * All else is in a list of constraints, each with a numeric type, which {@link MakerClues} reads.
 */
public final class MakerPuzzle implements Document {
  private static final Pattern VERSION = Pattern.compile("1\\.(\\d{1,4})(\\.\\d+)?");
  private static final int NEWEST_MINOR_VERSION = 6;
  private static final Set<String> KNOWN_SETTINGS = Set.of("""
      type name style solverIgnored regions areas cells clues negative overrideNegativeRatios
      overrideNegativeDifferences thermometers slow cages groups lines minDifference
      singleRegionTotals bulbsWithArrows params symbols patterns triggers effects overrides
      """.split("\\s+"));

  private static final int DEFAULT_SIZE = 9;

  private static final int REGIONS = 1;
  private static final int ROWS_AND_COLUMNS = 2003;

  private final Node version;
  private final Node puzzle;
  private final int minorVersion;

  /** Those that are switched on, and that the solver does not skip. */
  private final List<Node> constraints = new ArrayList<>();

  private final Places places;
  private final RulesBuilder builder;
  private final Metadata metadata;
  private final MakerCells cells;
  private final List<MakerDrawings.Source> sources = new ArrayList<>();

  // What a player sees beside the cosmetics, and we do not check.
  private final List<Node> skipped = new ArrayList<>();
  private final List<Node> strayXvs;
  private final List<CellMarks> marks;

  /** Reads the puzzle, or throws the problem that refuses it. */
  public MakerPuzzle(Node document) {
    version = document.get("formatVersion");
    Matcher known = VERSION.matcher(version.text());
    if (!known.matches()) {
      throw document.unsupported(
          "version " + Excerpt.of(version.text()) + " of Sudoku Maker's format");
    }
    minorVersion = Integer.parseInt(known.group(1));
    puzzle = document.get(document.get("puzzle").isPresent() ? "puzzle" : "sudoku");
    if (!puzzle.isPresent()) throw puzzle.damaged();
    for (Node constraint : puzzle.get("constraints").elements()) {
      if (!isOn(constraint)) continue;
      (MakerClues.isSkipped(constraint) ? skipped : constraints).add(constraint);
    }
    constraints.forEach(MakerClues::checkSupported);
    if (minorVersion > NEWEST_MINOR_VERSION) constraints.forEach(MakerPuzzle::checkSettings);
    places = Places.ofSupportedSize(size());
    Optional<Rules> layout = layout();
    // With no regions it is a Latin square, for which the rows stand in.
    builder = new RulesBuilder(layout.orElseGet(
        () -> RulesBuilder.jigsaw(places.size(), position -> position / places.size())));
    metadata = new Metadata(puzzle.get("name"), puzzle.get("author"), puzzle.get("comment"));
    MakerClues clues = new MakerClues(builder, layout.isPresent(), minorVersion);
    readConstraints(clues);
    cells = new MakerCells(forEachCell(puzzle.get("cells").called("grid")), settings(), builder);
    strayXvs = clues.strayXvs();
    marks = cells.publishedMarks();
  }

  /** Both formats pack alike and start alike, so only this member tells them apart. */
  public static boolean isOne(Node document) {
    return document.get("formatVersion").isPresent();
  }

  @Override
  public Rules rules() {
    return builder.rules();
  }

  @Override
  public Grid givens() {
    return cells.givens();
  }

  @Override
  public Grid digits() {
    return cells.digits();
  }

  @Override
  public boolean isPlayed() {
    return cells.isPlayed();
  }

  @Override
  public Optional<Grid> key() {
    return cells.key().or(() -> metadata.key(builder));
  }

  @Override
  public Map<String, String> about() {
    return metadata.about();
  }

  @Override
  public boolean hasUnreadDrawings() {
    return builder.hasUnreadDrawings()
        || !skipped.isEmpty()
        || !strayXvs.isEmpty()
        || !marks.stream().allMatch(CellMarks::isEmpty);
  }

  @Override
  public Picture picture() {
    Canvas canvas = new Canvas(places.size(), builder.emptyCircles());
    Sketches sketches = new Sketches(canvas, places);
    for (CellMarks cell : marks) cell.drawColors(canvas);
    skipped.forEach(sketches::drawSkipped);
    MakerDrawings.drawAll(sources, builder, canvas);
    strayXvs.forEach(sketches::drawXv);
    for (CellMarks cell : marks) cell.drawDigits(canvas);
    return canvas.picture();
  }

  @Override
  public boolean hasFog() {
    return constraints.stream().anyMatch(MakerClues::isFog) || metadata.lightsFog();
  }

  @Override
  public String linkForPlayers() {
    return MakerForPlayers.link(version, puzzle, marks);
  }

  static boolean isOn(Node constraint) {
    return constraint.isPresent() && !constraint.get("disabled").isPresent();
  }

  /** What the setter publishes on SudokuPad. */
  private Node settings() {
    return puzzle.get("export").called("export settings").get("sudokuPad");
  }

  private void readConstraints(MakerClues clues) {
    for (Node constraint : constraints) {
      if (typeOf(constraint) == MakerDrawings.CAGES) metadata.readLabels(constraint.get("cages"));
      if (MakerDrawings.isCosmetic(constraint)) builder.noteUnreadDrawing();
      sources.add(
          new MakerDrawings.Source(constraint, builder.addedBy(() -> clues.read(constraint))));
    }
    clues.finish();
  }

  /** A version that we have not seen may have a new setting that changes what a rule means. */
  private static void checkSettings(Node constraint) {
    for (Node setting : constraint.members()) {
      if (setting.isPresent() && !KNOWN_SETTINGS.contains(setting.name())) {
        throw constraint.unsupported("a rule with the setting " + Excerpt.of(setting.name()));
      }
    }
  }

  static int typeOf(Node constraint) {
    return constraint.get("type").number();
  }

  private List<Node> ofType(int type) {
    return constraints.stream().filter(constraint -> typeOf(constraint) == type).toList();
  }

  /** A custom board is a Sudoku if it is N by N, has the digits 1 to N, and has rows and columns. */
  private int size() {
    String board = puzzle.get("type").text();
    if (board.isEmpty() || board.equals("sudoku")) return puzzle.get("size").numberOr(DEFAULT_SIZE);
    if (!board.equals("custom")) throw puzzle.unsupported("a board called " + Excerpt.of(board));
    int width = puzzle.get("width").numberOr(DEFAULT_SIZE);
    int height = puzzle.get("height").numberOr(DEFAULT_SIZE);
    int least = puzzle.get("minDigit").numberOr(1);
    int greatest = puzzle.get("maxDigit").numberOr(DEFAULT_SIZE);
    if (height != width || least != 1 || greatest != width) {
      throw puzzle.unsupported("a custom board of " + width + "×" + height + " with the digits "
          + least + " to " + greatest);
    }
    // With "areas", rows and columns count only within those parts of the board.
    if (ofType(ROWS_AND_COLUMNS).stream().allMatch(rule -> rule.get("areas").isPresent())) {
      throw puzzle.unsupported("a custom board without the usual rule for rows and columns");
    }
    return width;
  }

  /** The boxes or regions, if it has any. */
  private Optional<Rules> layout() {
    List<Node> sets = ofType(REGIONS);
    if (sets.isEmpty()) return Optional.empty();
    int[] regions = regionsOf(sets.get(0));
    if (!sets.stream().allMatch(set -> Arrays.equals(regionsOf(set), regions))) {
      throw puzzle.unsupported("two different sets of regions");
    }
    int size = places.size();
    Rules jigsaw = RulesBuilder.jigsaw(size, position -> regions[position]);
    return Optional.of(IntStream.range(2, size)
        .filter(height -> size % height == 0)
        .mapToObj(height -> Rules.ofBoxes(height, size / height))
        .filter(boxes -> Arrays.deepEquals(boxes.regions(), jigsaw.regions()))
        .findFirst()
        .orElse(jigsaw));
  }

  private int[] regionsOf(Node set) {
    Node ids = forEachCell(set.get("regions").called("list of regions"));
    int[] regions = new int[places.count()];
    for (int position = 0; position < regions.length; position++) {
      regions[position] = ids.element(position).numberOr(-1);
      if (regions[position] < 0) throw Refusals.noRegion(places.cell(position));
    }
    return regions;
  }

  /** Such a list may stop early, but a longer one was written for another size. */
  private Node forEachCell(Node list) {
    if (list.elements().size() > places.count()) throw list.damaged();
    return list;
  }
}
