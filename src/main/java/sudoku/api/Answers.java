package sudoku.api;

import java.util.List;
import java.util.Locale;
import sudoku.core.Cell;
import sudoku.core.Grid;
import sudoku.core.Symbols;
import sudoku.core.Violation;

/** The JSON of the parts that answers share. */
final class Answers {
  private Answers() {}

  static String id(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }

  static void violations(JsonWriter out, List<Violation> violations, Symbols symbols) {
    out.name("violations").beginArray();
    for (Violation violation : violations) {
      out.beginObject().member("rule", violation.rule().id());
      if (violation instanceof Violation.Repeat repeat) {
        digit(out.member("index", repeat.index()), repeat.digit(), symbols);
      } else if (violation instanceof Violation.ChangedGiven given) {
        digit(out, given.digit(), symbols);
      } else if (violation instanceof Violation.OutOfRange range) {
        out.member("value", range.value());
      } else if (violation instanceof Violation.WrongSum sum) {
        out.member("index", sum.index())
            .member("expected", sum.expected())
            .member("actual", sum.actual());
      }
      cells(out, "cells", violation.cells());
      out.member("message", violation.message(symbols)).endObject();
    }
    out.endArray();
  }

  static void cells(JsonWriter out, String name, List<Cell> cells) {
    out.name(name).beginArray();
    for (Cell cell : cells)
      out.beginObject().member("row", cell.row()).member("col", cell.col()).endObject();
    out.endArray();
  }

  static void grid(JsonWriter out, String name, Grid grid) {
    out.name(name).beginArray();
    for (int[] row : grid.toRows()) {
      out.beginArray();
      for (int value : row) out.value(value);
      out.endArray();
    }
    out.endArray();
  }

  private static void digit(JsonWriter out, int digit, Symbols symbols) {
    out.member("digit", digit);
    if (symbols.size() > 0) out.member("symbol", symbols.symbol(digit));
  }
}
