package sudoku.core;

/** What a violation can break, in the order of a verdict. Later releases may append constants. */
public enum Rule {
  /** Every value is from 1 to N. */
  RANGE("range", "Range"),
  /** The puzzle's digits stay. */
  GIVEN("given", "Given"),
  /** No digit repeats in a row. */
  ROW("row", "Row"),
  /** No digit repeats in a column. */
  COLUMN("column", "Column"),
  /** No digit repeats in a box. */
  BOX("box", "Box"),
  /** No digit repeats in a jigsaw region. */
  REGION("region", "Region"),
  /** No digit repeats on a long diagonal. The falling one has index 0, and the rising one 1. */
  DIAGONAL("diagonal", "Diagonal"),
  /** No digit repeats in an extra region. */
  EXTRA_REGION("extraRegion", "Extra region"),
  /** No digit repeats in a cage. */
  CAGE("cage", "Cage"),
  /** A cage's digits make its sum. */
  CAGE_SUM("cageSum", "Cage"),
  /** Grid-wide: no digit repeats among the k-th cells of the boxes or regions. */
  DISJOINT_GROUP("disjointGroup", "Disjoint group"),
  /** Grid-wide: cells a knight's move apart differ. */
  ANTI_KNIGHT("antiKnight", "anti-knight rule"),
  /** Grid-wide: cells that touch at a corner differ. */
  ANTI_KING("antiKing", "anti-king rule"),
  /** Grid-wide: neighbours do not differ by 1, unless a difference or ratio clue joins them. */
  NON_CONSECUTIVE("nonConsecutive", "non-consecutive rule"),
  /** Grid-wide: no neighbour is twice the other, unless a difference or ratio clue joins them. */
  NON_DOUBLE("nonDouble", "non-double rule"),
  /** Grid-wide: neighbours total neither 5 nor 10, unless an XV clue joins them. */
  NON_XV("nonXV", "non-XV rule"),
  /** See {@link Clue#thermometer}. */
  THERMOMETER("thermometer", "thermometer"),
  /** See {@link Clue#slowThermometer}. */
  SLOW_THERMOMETER("slowThermometer", "slow thermometer"),
  /** See {@link Clue#arrow}. */
  ARROW("arrow", "arrow"),
  /** See {@link Clue#whisper(java.util.List, int)}. */
  WHISPER("whisper", "whisper line"),
  /** See {@link Clue#renban}. */
  RENBAN("renban", "renban line"),
  /** See {@link Clue#palindrome}. */
  PALINDROME("palindrome", "palindrome"),
  /** See {@link Clue#between}. */
  BETWEEN("between", "between line"),
  /** See {@link Clue#regionSum}. */
  REGION_SUM("regionSum", "region sum line"),
  /** See {@link Clue#entropic}. */
  ENTROPIC("entropic", "entropic line"),
  /** See {@link Clue#difference}. */
  DIFFERENCE("difference", "white dot"),
  /** See {@link Clue#ratio}. */
  RATIO("ratio", "black dot"),
  /** See {@link Clue#xv}. */
  XV("xv", "XV clue"),
  /** See {@link Clue#greater}. */
  GREATER("greater", "greater-than sign"),
  /** See {@link Clue#littleKiller}. */
  LITTLE_KILLER("littleKiller", "little killer"),
  /** See {@link Clue#sandwich}. */
  SANDWICH("sandwich", "sandwich"),
  /** See {@link Clue#xSum}. */
  X_SUM("xSum", "X-sum"),
  /** See {@link Clue#quadruple}. */
  QUADRUPLE("quadruple", "quadruple"),
  /** See {@link Clue#clones}. */
  CLONE("clone", "clone"),
  /** See {@link Clue#odd}. */
  ODD("odd", "odd clue"),
  /** See {@link Clue#even}. */
  EVEN("even", "even clue"),
  /** See {@link Clue#oneOf}. */
  ONE_OF("oneOf", "one-of clue"),
  /** See {@link Clue#minimum}. */
  MINIMUM("minimum", "minimum clue"),
  /** See {@link Clue#maximum}. */
  MAXIMUM("maximum", "maximum clue");

  private final String id;
  private final String noun;

  Rule(String id, String noun) {
    this.id = id;
    this.noun = noun;
  }

  /** {@return the rule's name in the HTTP API} */
  public String id() {
    return id;
  }

  /** {@return whether this is a type of {@link Clue}} */
  public boolean isClue() {
    return compareTo(THERMOMETER) >= 0 && compareTo(MAXIMUM) <= 0;
  }

  /** {@return whether {@link Rules#withGridWide} takes this rule} */
  public boolean isGridWide() {
    return compareTo(DISJOINT_GROUP) >= 0 && compareTo(NON_XV) <= 0;
  }

  /** What a message calls the unit with this index: "Row 1". */
  String unitName(int index) {
    return noun + " " + (index + 1);
  }

  /** What a message calls a clue, whose cells show which one is meant: "The thermometer". */
  String clueName() {
    return "The " + noun;
  }
}
