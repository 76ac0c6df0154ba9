package sudoku.text.records;

import java.util.List;
import sudoku.notation.Notation;
import sudoku.text.common.Fields;
import sudoku.text.common.Line;
import sudoku.text.lines.GridLine;

/** What is decided once about the records that share a delimiter. */
final class BankLayout {
  private final Heading heading;
  private final Columns columns;
  private final RecordSamples neighbours;
  private final int firstRecord;

  /** The fields of the line right above it, which comes again where two files were joined. */
  private final List<String> lineAbove;

  /** Takes the lines above the bank, and its first records. */
  BankLayout(List<Line> titles, List<GridLine> records, Notation notation) {
    heading = Heading.among(titles, records.get(0).delimiter());
    columns = new Columns(heading, records, notation);
    neighbours = new RecordSamples(records, columns);
    firstRecord = records.get(0).number();
    lineAbove =
        titles.isEmpty() ? List.of() : fields(titles.get(titles.size() - 1)).all();
  }

  Columns columns() {
    return columns;
  }

  Fields fields(Line line) {
    return new Fields(line.text, columns.delimiter());
  }

  /**
   * Whether a line with no grid is one of this bank's records. Below the heading, it is enough that
   * one field looks like its neighbours'. Higher up, titles and headings would pass that test too.
   *
   * @param isFirstLine whether only gaps, comments and frames come before it in the text
   */
  boolean claims(Line line, boolean isFirstLine) {
    Fields fields = fields(line);
    String puzzle = fields.get(columns.puzzle());
    if (MissingValues.isMarker(puzzle) || MissingValues.isMarker(fields.get(0))) return true;
    if (neighbours.continuesIds(fields)) return true;
    if (isFirstLine || line.number <= heading.line()) return false;
    return neighbours.resemble(fields) && !mayBeHeading(line, fields, puzzle);
  }

  /** A heading names the puzzle's column. It does so in known words, at the top, or once again. */
  private boolean mayBeHeading(Line line, Fields fields, String puzzle) {
    if (puzzle.isEmpty()) return false;
    if (line.number < firstRecord) return heading.isAbsent();
    return Heading.namesAGrid(puzzle) || fields.all().equals(lineAbove);
  }
}
