package sudoku.cli.bank;

import java.io.Reader;
import java.util.Iterator;
import sudoku.check.Item;
import sudoku.check.QuestionReader;
import sudoku.notation.ReadException;
import sudoku.problem.Problem;
import sudoku.text.entry.Entry;

/** Turns a text into jobs, one for each grid, link or damaged line. */
final class TextBank {
  private TextBank() {}

  static void read(String file, Reader text, QuestionReader reader, Intake intake) {
    TextLines lines = new TextLines(text);
    int area = reader.notation().size() * reader.notation().size();
    try {
      Iterator<Entry> entries = reader.entries(
          intake.task(), lines, line -> intake.skipped().line(new Location(file, line)));
      entries.forEachRemaining(entry -> {
        Location location = new Location(file, entry.line());
        int bytes = entry instanceof Entry.Link link ? link.text().length() : area;
        intake
            .jobs()
            .accept(
                new Job(location, () -> "", bytes, () -> new Item(reader, intake.task(), entry)));
      });
    } catch (ReadException noGrid) {
      if (lines.fault() == null)
        intake.jobs().accept(Job.failed(Location.ofFile(file), Problem.of(noGrid, "")));
    }
    Problem fault = lines.fault();
    if (fault == null) return;
    Problem stop = new Problem(fault.code, "Nothing was read from here on. " + fault.detail);
    intake.jobs().accept(Job.failed(new Location(file, lines.count() + 1), stop));
  }
}
