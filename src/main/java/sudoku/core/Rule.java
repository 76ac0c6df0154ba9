package sudoku.core;

/** What a violation can break, in the order of a verdict. Later releases may append constants. */
public enum Rule {
  /** Every value is from 1 to N. */
  RANGE(Category.BASIC, "range", "range"),
  /** The puzzle's digits stay. */
  GIVEN(Category.BASIC, "given", "given"),
  /** No digit repeats in a row. */
  ROW(Category.BASIC, "row", "row"),
  /** No digit repeats in a column. */
  COLUMN(Category.BASIC, "column", "column"),
  /** No digit repeats in a box. */
  BOX(Category.BASIC, "box", "box"),
  /** No digit repeats in a jigsaw region. */
  REGION(Category.BASIC, "region", "region"),
  /** No digit repeats on a long diagonal. The falling one has index 0, and the rising one 1. */
  DIAGONAL(Category.BASIC, "diagonal", "diagonal"),
  /** No digit repeats in an extra region. */
  EXTRA_REGION(Category.BASIC, "extraRegion", "extra region"),
  /** No digit repeats in a cage. */
  CAGE(Category.BASIC, "cage", "cage"),
  /** A cage's digits make its sum. */
  CAGE_SUM(Category.BASIC, "cageSum", "cage"),
  /** Grid-wide: no digit repeats among the k-th cells of the boxes or regions. */
  DISJOINT_GROUP(Category.GRID_WIDE, "disjointGroup", "disjoint group"),
  /** Grid-wide: cells a knight's move apart differ. */
  ANTI_KNIGHT(Category.GRID_WIDE, "antiKnight", "anti-knight rule"),
  /** Grid-wide: cells that touch at a corner differ. */
  ANTI_KING(Category.GRID_WIDE, "antiKing", "anti-king rule"),
  /** Grid-wide: neighbours do not differ by 1, unless a difference or ratio clue joins them. */
  NON_CONSECUTIVE(Category.GRID_WIDE, "nonConsecutive", "non-consecutive rule"),
  /** Grid-wide: no neighbour is twice the other, unless a difference or ratio clue joins them. */
  NON_DOUBLE(Category.GRID_WIDE, "nonDouble", "non-double rule"),
  /** Grid-wide: neighbours total neither 5 nor 10, unless an XV clue joins them. */
  NON_XV(Category.GRID_WIDE, "nonXV", "non-XV rule"),
  /** See {@link Clue#thermometer}. */
  THERMOMETER(Category.CLUE, "thermometer", "thermometer"),
  /** See {@link Clue#slowThermometer}. */
  SLOW_THERMOMETER(Category.CLUE, "slowThermometer", "slow thermometer"),
  /** See {@link Clue#arrow}. */
  ARROW(Category.CLUE, "arrow", "arrow"),
  /** See {@link Clue#whisper(java.util.List, int)}. */
  WHISPER(Category.CLUE, "whisper", "whisper line"),
  /** See {@link Clue#renban}. */
  RENBAN(Category.CLUE, "renban", "renban line"),
  /** See {@link Clue#palindrome}. */
  PALINDROME(Category.CLUE, "palindrome", "palindrome"),
  /** See {@link Clue#between}. */
  BETWEEN(Category.CLUE, "between", "between line"),
  /** See {@link Clue#regionSum}. */
  REGION_SUM(Category.CLUE, "regionSum", "region sum line"),
  /** See {@link Clue#entropic}. */
  ENTROPIC(Category.CLUE, "entropic", "entropic line"),
  /** See {@link Clue#difference}. */
  DIFFERENCE(Category.CLUE, "difference", "white dot"),
  /** See {@link Clue#ratio}. */
  RATIO(Category.CLUE, "ratio", "black dot"),
  /** See {@link Clue#xv}. */
  XV(Category.CLUE, "xv", "XV clue"),
  /** See {@link Clue#greater}. */
  GREATER(Category.CLUE, "greater", "greater-than sign"),
  /** See {@link Clue#littleKiller}. */
  LITTLE_KILLER(Category.CLUE, "littleKiller", "little killer"),
  /** See {@link Clue#sandwich}. */
  SANDWICH(Category.CLUE, "sandwich", "sandwich"),
  /** See {@link Clue#xSum}. */
  X_SUM(Category.CLUE, "xSum", "X-sum"),
  /** See {@link Clue#quadruple}. */
  QUADRUPLE(Category.CLUE, "quadruple", "quadruple"),
  /** See {@link Clue#clones}. */
  CLONE(Category.CLUE, "clone", "clone"),
  /** See {@link Clue#odd}. */
  ODD(Category.CLUE, "odd", "odd clue"),
  /** See {@link Clue#even}. */
  EVEN(Category.CLUE, "even", "even clue"),
  /** See {@link Clue#oneOf}. */
  ONE_OF(Category.CLUE, "oneOf", "one-of clue"),
  /** See {@link Clue#minimum}. */
  MINIMUM(Category.CLUE, "minimum", "minimum clue"),
  /** See {@link Clue#maximum}. */
  MAXIMUM(Category.CLUE, "maximum", "maximum clue"),
  /** A line. Digits fewer than its value (3 by default) steps apart differ modulo that value. */
  MODULAR(Category.CLUE, "modular", "modular line"),
  /** A line. No two of its cells hold equal or consecutive digits. */
  NABNER(Category.CLUE, "nabner", "nabner line"),
  /** A line. Digits equally far from its middle have one total, which a middle cell holds. */
  ZIPPER(Category.CLUE, "zipper", "zipper line"),
  /** A line of three or more cells. Its ends total what its inner digits do. */
  DOUBLE_ARROW(Category.CLUE, "doubleArrow", "double arrow"),
  /**
   * A line. Its ends differ by at least its value, by default half of N rounded down. Each inner
   * digit is below both ends or above both.
   */
  LOCKOUT(Category.CLUE, "lockout", "lockout line"),
  /** A whole row or column. Its value counts the digits that are greater than all before them. */
  SKYSCRAPER(Category.CLUE, "skyscraper", "skyscraper clue"),
  /** A whole row or column. Its Xth digit is its value, where X is its first digit. */
  NUMBERED_ROOM(Category.CLUE, "numberedRoom", "numbered room"),
  /** Any cells. Where one in row R holds V, the cell of its column in row V holds R. */
  ROW_INDEXER(Category.CLUE, "rowIndexer", "row indexer"),
  /** Any cells. Where one in column C holds V, the cell of its row in column V holds C. */
  COLUMN_INDEXER(Category.CLUE, "columnIndexer", "column indexer");

  /** The compiler inlines these constants. An enum would be one more class for a cold start to load. */
  private static final class Category {
    static final int BASIC = 0;
    static final int GRID_WIDE = 1;
    static final int CLUE = 2;
  }

  private final int category;
  private final String id;
  private final String noun;

  Rule(int category, String id, String noun) {
    this.category = category;
    this.id = id;
    this.noun = noun;
  }

  /** {@return the rule's name in the HTTP API} */
  public String id() {
    return id;
  }

  /** {@return what messages call it, such as "white dot"} A later release may reword it. */
  public String noun() {
    return noun;
  }

  /** {@return whether this is a type of {@link Clue}} */
  public boolean isClue() {
    return category == Category.CLUE;
  }

  /** {@return whether {@link Rules#withGridWide} takes this rule} */
  public boolean isGridWide() {
    return category == Category.GRID_WIDE;
  }

  /** What a message calls the unit with this index: "Row 1". */
  String unitName(int index) {
    return Character.toUpperCase(noun.charAt(0)) + noun.substring(1) + " " + (index + 1);
  }

  /** What a message calls a clue, whose cells show which one is meant: "The thermometer". */
  String clueName() {
    return "The " + noun;
  }
}
