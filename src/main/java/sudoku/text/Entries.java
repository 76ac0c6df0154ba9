package sudoku.text;

import java.util.Iterator;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import sudoku.notation.GridFaults;
import sudoku.notation.Notation;
import sudoku.notation.ReadException;
import sudoku.text.common.Line;
import sudoku.text.common.Stage;
import sudoku.text.entry.Entry;
import sudoku.text.entry.Options;
import sudoku.text.guard.DropGuard;
import sudoku.text.lines.AddressFault;
import sudoku.text.lines.LineSorter;
import sudoku.text.lines.Piece;
import sudoku.text.pictures.Paragraphs;
import sudoku.text.records.Banks;
import sudoku.text.unwrap.SdkSections;
import sudoku.text.unwrap.SourceLine;
import sudoku.text.unwrap.Unwrap;

/** Stage 5: joins a saved game's state to its puzzle, and a full grid to the puzzle before it. */
final class Entries extends Stage<Piece, Entry> {
  private final IntConsumer passedOver;
  private int lastPassedOver;
  private @Nullable Line lastTitle;
  private String section = "";

  /** The last grid of a [Puzzle] section, held back since its [State] may follow. */
  private Entry.@Nullable Grids savedPuzzle;

  /** The last entry, if it is an unfinished puzzle that has no key. */
  private Entry.@Nullable Grids keyless;

  private Entries(Iterator<Piece> pieces, IntConsumer passedOver) {
    super(pieces);
    this.passedOver = passedOver;
  }

  /**
   * Sends a text through all the stages.
   *
   * @throws ReadException if it has no entry
   */
  static Iterator<Entry> of(Iterator<String> text, Options options, IntConsumer passedOver) {
    Iterator<SourceLine> guarded = new DropGuard(Unwrap.lines(text, options.notation()), options);
    Iterator<Piece> lines = new LineSorter(guarded, options);
    Iterator<Piece> pictures = new Paragraphs(lines, options);
    Iterator<Piece> records = new Banks(pictures, options);
    Entries entries = new Entries(records, passedOver);
    if (!entries.hasNext()) throw entries.noGrid(options.notation());
    return entries;
  }

  private ReadException noGrid(Notation notation) {
    ReadException ofAddress = lastTitle == null ? null : AddressFault.of(lastTitle);
    return ofAddress != null ? ofAddress : new GridFaults(notation).noGrid(lastPassedOver);
  }

  @Override
  protected void take(Piece piece) {
    if (piece instanceof Piece.Section heading) {
      section = heading.name();
    } else if (piece instanceof Piece.Read read) {
      add(read.entry());
    } else {
      if (piece instanceof Piece.Title title) lastTitle = title.line();
      report(piece.number());
    }
  }

  /** A line that was cut into several comes several times. */
  private void report(int line) {
    if (line > lastPassedOver) passedOver.accept(line);
    lastPassedOver = line;
  }

  private void add(Entry entry) {
    if (savedPuzzle != null
        && section.equals(SdkSections.STATE)
        && entry instanceof Entry.Grids state) {
      release(Entry.Grids.saved(savedPuzzle.line(), state.grid(), savedPuzzle.grid()));
      savedPuzzle = null;
      return;
    }
    releaseSavedPuzzle();
    if (section.equals(SdkSections.PUZZLE) && entry instanceof Entry.Grids puzzle)
      savedPuzzle = puzzle;
    else release(entry);
  }

  private void releaseSavedPuzzle() {
    if (savedPuzzle != null) release(savedPuzzle);
    savedPuzzle = null;
  }

  private void release(Entry entry) {
    Entry.Grids before = keyless;
    keyless = null;
    if (!(entry instanceof Entry.Grids grids)
        || grids.key().isPresent()
        || grids.unreadKey().isPresent()) {
      emit(entry);
    } else if (grids.puzzle().emptyCells() > 0) {
      keyless = grids;
      emit(grids);
    } else {
      emit(before == null ? grids : grids.asKeyFor(before));
    }
  }

  @Override
  protected void finish() {
    releaseSavedPuzzle();
  }
}
