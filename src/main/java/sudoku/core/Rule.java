package sudoku.core;

/** What a violation can break, in the order of a verdict. Later releases may add constants. */
public enum Rule {
  RANGE("range", "Range"),
  GIVEN("given", "Given"),
  ROW("row", "Row"),
  COLUMN("column", "Column"),
  BOX("box", "Box"),
  REGION("region", "Region"),
  DIAGONAL("diagonal", "Diagonal"),
  EXTRA_REGION("extraRegion", "Extra region"),
  CAGE("cage", "Cage"),
  CAGE_SUM("cageSum", "Cage");

  private final String id;
  private final String noun;

  Rule(String id, String noun) {
    this.id = id;
    this.noun = noun;
  }

  /** The rule's name in the HTTP API. */
  public String id() {
    return id;
  }

  /** What a message calls the unit with this index: "Row 1". */
  String unitName(int index) {
    return noun + " " + (index + 1);
  }
}
