package sudoku.grade;

import sudoku.grade.StrongLinks.Pairing;
import sudoku.grade.Units.Among;

/**
 * The ladder: the ways to make progress, in the order in which they are tried. A <i>direct</i>
 * technique counts only if it at once leaves a hidden single. It places that digit, and removes no
 * other candidate.
 */
@SuppressWarnings("ImmutableEnumChecker") // A deduction has no state.
public enum Technique {
  /** A unit has one empty cell. */
  LAST_CELL(1.0, "lastCell", "last cell", new LastCell()),
  /** A digit has one place in a box. */
  HIDDEN_SINGLE_IN_BOX(
      1.2, "hiddenSingleInBox", "hidden single in a box", new HiddenSingle(Among.BOXES)),
  /** A digit has one place in a line. */
  HIDDEN_SINGLE_IN_LINE(
      1.5, "hiddenSingleInLine", "hidden single in a line", new HiddenSingle(Among.LINES)),
  /** {@link #POINTING} leaves a hidden single in another box. */
  DIRECT_POINTING(1.7, "directPointing", "direct pointing", new LockedDigit.Direct(Among.BOXES)),
  /** {@link #CLAIMING} leaves a hidden single in a parallel line. */
  DIRECT_CLAIMING(1.9, "directClaiming", "direct claiming", new LockedDigit.Direct(Among.LINES)),
  /** A {@link #HIDDEN_PAIR} leaves a hidden single in its unit. */
  DIRECT_HIDDEN_PAIR(2.0, "directHiddenPair", "direct hidden pair", new HiddenSubset.Direct(2)),
  /** A cell has one candidate. */
  NAKED_SINGLE(2.3, "nakedSingle", "naked single", new NakedSingle()),
  /** A {@link #HIDDEN_TRIPLE} leaves a hidden single in its unit. */
  DIRECT_HIDDEN_TRIPLE(
      2.5, "directHiddenTriple", "direct hidden triple", new HiddenSubset.Direct(3)),
  /** A digit's places in a box are all in one line. */
  POINTING(2.6, "pointing", "pointing", new LockedDigit(Among.BOXES)),
  /** A digit's places in a line are all in one box. */
  CLAIMING(2.8, "claiming", "claiming", new LockedDigit(Among.LINES)),
  /** Two cells of a unit have two candidates between them. */
  NAKED_PAIR(3.0, "nakedPair", "naked pair", new NakedSubset(2)),
  /** A digit's places in two parallel lines are all in two crossing lines. */
  X_WING(3.2, "xWing", "X-wing", new Fish(2)),
  /** Two digits have two places between them in a unit. */
  HIDDEN_PAIR(3.4, "hiddenPair", "hidden pair", new HiddenSubset(2)),
  /** Three cells of a unit have three candidates between them. */
  NAKED_TRIPLE(3.6, "nakedTriple", "naked triple", new NakedSubset(3)),
  /** A digit's places in three parallel lines are all in three crossing lines. */
  SWORDFISH(3.8, "swordfish", "swordfish", new Fish(3)),
  /** Three digits have three places between them in a unit. */
  HIDDEN_TRIPLE(4.0, "hiddenTriple", "hidden triple", new HiddenSubset(3)),
  /** A digit has two places in each of two parallel lines, and one of each pair sees the other. */
  SKYSCRAPER(4.0, "skyscraper", "skyscraper", new StrongLinks(Pairing.PARALLEL)),
  /** As a {@link #SKYSCRAPER}, in any two units. A two-string kite is one. */
  STRONG_LINKS(4.1, "strongLinks", "two strong links", new StrongLinks(Pairing.ANY)),
  /** As {@link #STRONG_LINKS}, with an end that is a group of cells where a box meets a line. */
  GROUPED_STRONG_LINKS(
      4.3, "groupedStrongLinks", "two grouped strong links", new StrongLinks(Pairing.GROUPED)),
  /** A cell with the candidates XY sees one with XZ and one with YZ. */
  XY_WING(4.2, "xyWing", "XY-wing", new Wing(2)),
  /** A cell with the candidates XYZ sees one with XZ and one with YZ. */
  XYZ_WING(4.4, "xyzWing", "XYZ-wing", new Wing(3)),
  /** Four cells must not be left with two digits that could be swapped. Types 1, 2 and 4. */
  UNIQUE_RECTANGLE(4.5, "uniqueRectangle", "unique rectangle", new UniqueRectangle());

  private final double rating;
  private final String id;
  private final String noun;
  final Deduction deduction;

  Technique(double rating, String id, String noun, Deduction deduction) {
    this.rating = rating;
    this.id = id;
    this.noun = noun;
    this.deduction = deduction;
  }

  /** {@return its rating on the scale of Sudoku Explainer, to one decimal place} */
  public double rating() {
    return rating;
  }

  /** {@return its name in the HTTP API, such as "xyWing"} */
  public String id() {
    return id;
  }

  /** {@return what players call it, such as "XY-wing"} A later release may reword it. */
  public String noun() {
    return noun;
  }
}
