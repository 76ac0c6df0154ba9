package sudoku.text.lines;

import sudoku.text.common.Line;
import sudoku.text.entry.Entry;

/** A part of a text on its way through the stages. Each stage settles some, and passes on the rest. */
public sealed interface Piece
    permits GridLine,
        Piece.Loose,
        Piece.Read,
        Piece.Gap,
        Piece.Section,
        Piece.PassedOver,
        Piece.Title {
  /** The line on which it starts. */
  int number();

  /** An entry that no later stage changes. */
  record Read(Entry entry) implements Piece {
    @Override
    public int number() {
      return entry.line();
    }
  }

  /** A line that holds no whole grid, and is not yet part of one. */
  sealed interface Loose extends Piece {
    LineKind kind();

    Line line();

    @Override
    default int number() {
      return line().number;
    }
  }

  /** A loose line as it shows by itself. */
  record Sorted(LineKind kind, Line line) implements Loose {}

  /** A stray that has no rows beside it, with the error that it is unless a bank knows better. */
  record Stray(Line line, Entry error) implements Loose {
    @Override
    public LineKind kind() {
      return LineKind.STRAY;
    }
  }

  /** A blank line or a comment. */
  record Gap(int number, boolean isComment) implements Piece {}

  /** The heading of an .sdk section. */
  record Section(int number, String name) implements Piece {}

  /** A line that is part of no entry, and is reported. */
  record PassedOver(int number) implements Piece {}

  /** A loose line that has turned out to be a title, and is reported too. */
  record Title(Line line) implements Piece {
    @Override
    public int number() {
      return line.number;
    }
  }
}
