package sudoku.text;

import java.util.Optional;

/** What one line of text turned out to be. */
final class Line {
  enum Kind {
    BLANK,
    FRAME,
    COMMENT,
    TITLE,
    ROW,
    /** An empty row or mere spacing; the rows around it decide. */
    SPACER,
    GRID
  }

  /** How a row was delimited, which shows up a slip when it is held against the other rows. */
  record Layout(int width, boolean hasBlanks, boolean looseAtBothEnds) {
    static final Layout NONE = new Layout(0, false, false);
  }

  /** From 1. */
  final int number;

  final Kind kind;
  final int[] cells;
  final Layout layout;

  /** Why a row or a grid could not be read. It then has no cells. */
  final Optional<ReadException> damage;

  Line(int number, Kind kind, int[] cells, Layout layout) {
    this.number = number;
    this.kind = kind;
    this.cells = cells;
    this.layout = layout;
    this.damage = Optional.empty();
  }

  /** A line that is passed over. */
  Line(int number, Kind kind) {
    this(number, kind, new int[0], Layout.NONE);
  }

  Line(int number, Kind kind, ReadException damage) {
    this.number = number;
    this.kind = kind;
    this.cells = new int[0];
    this.layout = Layout.NONE;
    this.damage = Optional.of(damage);
  }
}
