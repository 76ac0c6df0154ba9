package sudoku.text;

import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import sudoku.Grids;
import sudoku.core.Grid;
import sudoku.core.Symbols;
import sudoku.notation.Notation;
import sudoku.notation.ReadException;
import sudoku.text.entry.Entry;
import sudoku.text.entry.Options;

/** Short ways to read a text and say what came of it. Most tests use 4×4, by the same grammar. */
final class Texts {
  static final Notation FOUR = new Notation(4, Symbols.none());
  static final Notation NINE = new Notation(9, Symbols.none());

  /** A solution, and a puzzle with an empty row. */
  static final String A = "1234341221434321";

  static final String B = "1.3......14.4..2";

  private Texts() {}

  static boolean isLink(String line) {
    return line.startsWith("link") || line.startsWith("f-puzzles.com/");
  }

  static Grid one(String text, Notation notation) {
    return ((Entry.Grids) GridText.one(text, notation, Texts::isLink)).grid();
  }

  /** The kind, row, column and message of the refusal. */
  static String refusal(String text, Notation notation) {
    ReadException fault =
        assertThrows(ReadException.class, () -> GridText.one(text, notation, Texts::isLink), text);
    return fault.kind + " " + fault.row + " " + fault.col + " " + fault.detail();
  }

  static List<Entry> all(String text, Notation notation) {
    List<Entry> entries = new ArrayList<>();
    GridText.all(text.lines().iterator(), Options.forBank(notation, Texts::isLink), line -> {})
        .forEachRemaining(entries::add);
    return entries;
  }

  /** Reads 4×4 lines that have "/" between them into, say, "1:A 5:error". */
  static String read(String lines) {
    return summary(all(lines.replace('/', '\n'), FOUR));
  }

  static String summary(List<Entry> entries) {
    return entries.stream()
        .map(entry -> entry.line() + ":" + name(entry))
        .collect(Collectors.joining(" "));
  }

  private static String name(Entry entry) {
    if (entry instanceof Entry.Link link) return link.text();
    return entry instanceof Entry.Grids grids ? name(grids.grid()) : "error";
  }

  static String name(Grid grid) {
    return String.join("", Grids.rows(grid, "", ".")).replace(A, "A").replace(B, "B");
  }

  /** What a text is read as, in the words of the examples: a list with a point for each entry. */
  static String described(String text, Notation notation) {
    StringBuilder list = new StringBuilder();
    List<String> passedOver = new ArrayList<>();
    try {
      GridText.all(
              text.lines().iterator(),
              Options.forBank(notation, Texts::isLink),
              n -> passedOver.add("" + n))
          .forEachRemaining(
              entry -> list.append("- Line " + entry.line() + ": " + described(entry) + "\n"));
    } catch (ReadException e) {
      return "- Refused. " + e.detail() + "\n";
    }
    return list
        + (passedOver.isEmpty() ? "" : "- Passed over: " + String.join(", ", passedOver) + "\n");
  }

  private static String described(Entry entry) {
    if (entry instanceof Entry.Damaged damaged)
      return "error. " + damaged.damage().detail();
    if (entry instanceof Entry.Link link) {
      return "the link `" + link.text() + "`"
          + link.beside().stream()
              .map(field -> ", with `" + field.text() + "` beside it")
              .collect(Collectors.joining());
    }
    Entry.Grids read = (Entry.Grids) entry;
    return quoted(read.puzzle())
        + (read.givens().isPresent() ? ", played as far as " + quoted(read.grid()) : "")
        + read.key().map(key -> ", with the key " + quoted(key)).orElse("")
        + read.keyFor().map(puzzle -> ", the key for line " + puzzle.line()).orElse("")
        + read.unreadKey().map(warning -> ", with a warning. " + warning).orElse("");
  }

  private static String quoted(Grid grid) {
    return "`" + String.join(" ", Grids.rows(grid, "", ".")) + "`";
  }
}
