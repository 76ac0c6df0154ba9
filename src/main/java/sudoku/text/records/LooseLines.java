package sudoku.text.records;

import java.util.List;
import java.util.regex.Pattern;
import sudoku.text.common.DamagedGrids;
import sudoku.text.common.Fields;
import sudoku.text.common.Line;
import sudoku.text.entry.Entry;
import sudoku.text.entry.Options;
import sudoku.text.lines.LineFault;
import sudoku.text.lines.LineKind;
import sudoku.text.lines.Piece;

/** Decides whether a line that holds no grid, and is part of none, is an item or is passed over. */
final class LooseLines {
  private static final Pattern WORD = Pattern.compile("[\\p{L}&&[^xX]]{2}");

  private final Options options;
  private boolean isFirstLine = true;

  LooseLines(Options options) {
    this.options = options;
  }

  /** Notes that the text has had an item. */
  void noteItem() {
    isFirstLine = false;
  }

  /** Takes each loose line in turn, with the banks above and below it. */
  Piece settle(Piece.Loose loose, List<BankLayout> near, boolean gridFollows) {
    // Where one grid is expected, nothing is reported, and nothing is a bank.
    Piece settled = decide(loose, options.many() ? near : List.of(), gridFollows);
    isFirstLine = false;
    return settled;
  }

  private Piece decide(Piece.Loose loose, List<BankLayout> near, boolean gridFollows) {
    Line line = loose.line();
    if (options.isLink(line.text)) {
      return gridFollows
          ? new Piece.Title(line)
          : new Piece.Read(new Entry.Link(line.number, line.text.strip()));
    }
    for (BankLayout bank : near) {
      if (bank.claims(line, isFirstLine)) return new Piece.Read(lostRecord(loose, bank));
    }
    if (loose instanceof Piece.Stray stray && !isTitleAfterAll(line, near))
      return new Piece.Read(stray.error());
    boolean isWreck =
        loose.kind() == LineKind.WRECK || (!near.isEmpty() && hasGridOfAnotherSize(line));
    return isWreck ? new Piece.Read(wreck(line)) : new Piece.Title(line);
  }

  /** The error is about the puzzle's field, unless a wreck in another one says more. */
  private Entry lostRecord(Piece.Loose loose, BankLayout bank) {
    Line line = loose.line();
    String field = bank.fields(line).get(bank.columns().puzzle());
    boolean isElsewhere = loose.kind() == LineKind.WRECK
        && !MissingValues.isNothing(field)
        && !DamagedGrids.isDamagedGrid(field, options.notation())
        && !options.isLink(field);
    return isElsewhere ? wreck(line) : MissingValues.puzzle(line.number, line.text, field, options);
  }

  private static Entry wreck(Line line) {
    return new Entry.Damaged(line.number, LineFault.ofWreck(line));
  }

  private boolean hasGridOfAnotherSize(Line line) {
    for (String word : line.words) {
      if (DamagedGrids.otherSize(word, options.notation()) > 0) return true;
    }
    return false;
  }

  /**
   * Whether a line that opens with a digit or a sign is a bank's title: "100 hard ones", or any
   * first line. A run of cells shows that it is not, and so does having a record's fields.
   */
  private boolean isTitleAfterAll(Line line, List<BankLayout> near) {
    if (near.isEmpty() || DamagedGrids.hasRunOfCells(line)) return false;
    return isFirstLine
        || (WORD.matcher(line.text).find()
            && near.stream().noneMatch(bank -> hasFieldsOf(bank, line)));
  }

  /** Words do not count as fields, unless the one in the puzzle's column is all cells. */
  private boolean hasFieldsOf(BankLayout bank, Line line) {
    Fields fields = bank.fields(line);
    Columns columns = bank.columns();
    return fields.count() == columns.width()
        && (columns.hasBlankFields()
            || fields.get(columns.puzzle()).codePoints().allMatch(options.notation()::isCell));
  }
}
