package sudoku.text.records;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import sudoku.text.common.Line;
import sudoku.text.common.Stage;
import sudoku.text.common.TextLimits;
import sudoku.text.entry.Entry;
import sudoku.text.entry.Options;
import sudoku.text.lines.GridLine;
import sudoku.text.lines.Piece;

/**
 * Settles every piece that is still open. It holds the first records of a bank until it has seen
 * enough of them, and a loose line until it has seen what follows. All else goes straight through.
 */
public final class Banks extends Stage<Piece, Piece> {
  private final Options options;
  private final Map<Character, BankLayout> byDelimiter = new HashMap<>();
  private final LooseLines looseLines;

  private final List<Piece> held = new ArrayList<>();
  private long weight;
  private int heldRecords;
  private boolean holdsNewBank;

  /** The bank of the last record, unless a grid in another layout has come since. */
  private @Nullable BankLayout above;

  public Banks(Iterator<Piece> pieces, Options options) {
    super(pieces);
    this.options = options;
    looseLines = new LooseLines(options);
  }

  @Override
  protected void take(Piece piece) {
    held.add(piece);
    weight += weight(piece);
    if (piece instanceof GridLine) heldRecords++;
    holdsNewBank |= piece instanceof GridLine record && startsABank(record);
    boolean canWait = holdsNewBank || !isItem(piece);
    if (!canWait || isFarEnoughAhead()) settleHeld();
  }

  private boolean isFarEnoughAhead() {
    if (!holdsNewBank || !options.many()) return weight > TextLimits.SHORT_LOOKAHEAD_WEIGHT;
    return weight > TextLimits.LOOKAHEAD_WEIGHT || heldRecords == TextLimits.LOOKAHEAD_RECORDS;
  }

  @Override
  protected void finish() {
    settleHeld();
  }

  private long weight(Piece piece) {
    if (piece instanceof GridLine record) return record.weight();
    if (piece instanceof Piece.Loose loose) return loose.line().weight();
    if (piece instanceof Piece.Read read && read.entry() instanceof Entry.Link link)
      return Line.LEAST_WEIGHT + 2L * link.text().length();
    return Line.LEAST_WEIGHT + 4L * options.notation().area();
  }

  private static boolean isItem(Piece piece) {
    return piece instanceof GridLine || piece instanceof Piece.Read;
  }

  /** Bare grids say nothing of columns, so the first wider record after them starts a bank too. */
  private boolean startsABank(GridLine record) {
    BankLayout bank = byDelimiter.get(record.delimiter());
    return bank == null || (bank.columns().width() == 1 && record.width() > 1);
  }

  private void settleHeld() {
    if (holdsNewBank) decideNewBanks();
    int firstLoose = 0;
    for (int i = 0; i < held.size(); i++) {
      if (!isItem(held.get(i))) continue;
      settleLoose(firstLoose, i);
      settleItem(held.get(i));
      firstLoose = i + 1;
    }
    settleLoose(firstLoose, held.size());
    held.clear();
    weight = 0;
    heldRecords = 0;
    holdsNewBank = false;
  }

  private void decideNewBanks() {
    Map<Character, BankLayout> decided = new HashMap<>();
    List<Line> titles = new ArrayList<>();
    for (Piece piece : held) {
      if (piece instanceof GridLine first && startsABank(first)) {
        decided.computeIfAbsent(
            first.delimiter(),
            delimiter -> new BankLayout(titles, recordsWith(delimiter), options.notation()));
      }
      if (piece instanceof Piece.Loose loose) titles.add(loose.line());
      else if (isItem(piece)) titles.clear();
    }
    byDelimiter.putAll(decided);
  }

  private List<GridLine> recordsWith(char delimiter) {
    List<GridLine> records = new ArrayList<>();
    for (Piece piece : held) {
      if (piece instanceof GridLine record && record.delimiter() == delimiter) records.add(record);
    }
    return records;
  }

  private BankLayout bankOf(GridLine record) {
    return Objects.requireNonNull(byDelimiter.get(record.delimiter()));
  }

  private void settleItem(Piece item) {
    if (item instanceof GridLine record) {
      BankLayout bank = bankOf(record);
      if (above == null || record.width() > 1) above = bank;
      emit(new Piece.Read(new RecordReader(record, bank.columns(), options).read()));
    } else {
      if (hasGrid(item)) above = null;
      emit(item);
    }
    looseLines.noteItem();
  }

  /** Settles the held pieces between two items, by the banks on either side of them. */
  private void settleLoose(int from, int to) {
    if (from == to) return;
    Piece next = to < held.size() ? held.get(to) : null;
    List<BankLayout> near = new ArrayList<>();
    if (next instanceof GridLine record) near.add(bankOf(record));
    boolean headsAPicture = next instanceof Piece.Read && hasGrid(next);
    if (above != null && !near.contains(above) && !headsAPicture) near.add(above);
    for (Piece piece : held.subList(from, to)) {
      emit(
          piece instanceof Piece.Loose loose
              ? looseLines.settle(loose, near, hasGrid(next))
              : piece);
    }
  }

  private static boolean hasGrid(@Nullable Piece item) {
    return item instanceof GridLine record
        ? record.link().isEmpty()
        : item instanceof Piece.Read read && read.entry() instanceof Entry.Grids;
  }
}
