package sudoku.text.records;

import java.util.Locale;
import java.util.Set;
import sudoku.notation.Excerpt;
import sudoku.notation.Notation;
import sudoku.notation.ReadException;
import sudoku.text.common.DamagedGrids;
import sudoku.text.common.Line;
import sudoku.text.entry.Entry;
import sudoku.text.entry.Options;
import sudoku.text.lines.LineFault;

/** What stands in a field that has lost its grid, and what such a record is read as. */
final class MissingValues {
  private static final Set<String> MARKERS =
      Set.of("nan", "na", "n/a", "<na>", "null", "none", "\\n");

  private MissingValues() {}

  /** Whether a field is what a program writes for a missing value: NaN, NULL or #N/A. */
  static boolean isMarker(String field) {
    return MARKERS.contains(field.toLowerCase(Locale.ROOT))
        || DamagedGrids.isSpreadsheetError(field);
  }

  static boolean isNothing(String field) {
    return field.isEmpty() || isMarker(field);
  }

  /** The entry for a record with this field, which is no grid, in its puzzle's column. */
  static Entry puzzle(int line, String record, String field, Options options) {
    Notation notation = options.notation();
    if (options.isLink(field)) return new Entry.Link(line, field);
    return lost("puzzle", line, record, field, notation);
  }

  /** The same for the column of the grids to validate. */
  static Entry answer(int line, String record, String field, Notation notation) {
    return lost("grid to validate", line, record, field, notation);
  }

  private static Entry lost(String what, int line, String record, String field, Notation notation) {
    if (DamagedGrids.isDamagedGrid(field, notation)) {
      ReadException fault = LineFault.ofWreck(new Line(line, field, notation));
      return new Entry.Damaged(
          line, ReadException.shape(fault.detail(), fault.remedy, ReadException.NOWHERE));
    }
    return Entry.Damaged.of(
        line,
        "Line " + line + " has no " + what + ": " + Excerpt.of(record.strip())
            + ". Each record needs one, of " + notation.area() + " cells. Mend it or remove it.");
  }
}
