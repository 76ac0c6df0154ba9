package sudoku.text.pictures;

import java.util.ArrayList;
import java.util.List;
import sudoku.text.common.Line;
import sudoku.text.entry.Entry;

/**
 * One way to read some rows.
 *
 * @param headings the rows that it takes for the names of columns
 */
record BlockReading(List<Entry> entries, List<Line> headings) {
  BlockReading(List<Entry> entries) {
    this(entries, List.of());
  }

  static BlockReading refused(int line, String message) {
    return new BlockReading(List.of(Entry.Damaged.of(line, message)));
  }

  BlockReading withHeading(Line heading) {
    List<Line> all = new ArrayList<>(headings);
    all.add(heading);
    return new BlockReading(entries, all);
  }

  /** How many of its entries are whole grids. */
  long grids() {
    return entries.stream().filter(Entry.Grids.class::isInstance).count();
  }
}
