package sudoku.text.pictures;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import sudoku.notation.Notation;
import sudoku.text.common.Line;
import sudoku.text.common.Stage;
import sudoku.text.common.TextLimits;
import sudoku.text.entry.Entry;
import sudoku.text.entry.Options;
import sudoku.text.lines.Labels;
import sudoku.text.lines.LineKind;
import sudoku.text.lines.Piece;

/**
 * Gathers rows into blocks, and puts what each block is read as in their place. Rows with nothing
 * but frames between them are a paragraph. One that is long enough for a grid is a block. Shorter
 * ones, such as the bands of a grid, gather into a block.
 */
public final class Paragraphs extends Stage<Piece, Piece> {
  private final Notation notation;
  private final int size;
  private final boolean many;

  /** The rows and strays that are not yet read. The open paragraph is at their end. */
  private final List<Piece.Sorted> held = new ArrayList<>();

  /** The remarks and skipped lines among them, which wait so that all is emitted in order. */
  private final Queue<Piece> asides = new ArrayDeque<>();

  private int paragraphStart;
  private boolean paragraphHasRow;
  private long weight;
  private @Nullable Line title;

  /** The last title or comment, which may be the row that a grid lacks. */
  private @Nullable Piece suspect;

  public Paragraphs(Iterator<Piece> pieces, Options options) {
    super(pieces);
    notation = options.notation();
    size = notation.size();
    many = options.many();
  }

  @Override
  protected void take(Piece piece) {
    if (piece instanceof Piece.Gap gap) {
      endParagraph();
      if (gap.isComment() && !held.isEmpty()) suspect = gap;
    } else if (piece instanceof Piece.PassedOver) {
      endParagraph();
      takeAside(piece);
    } else if (piece instanceof Piece.Sorted sorted && sorted.kind() == LineKind.REMARK) {
      takeAside(piece);
    } else if (piece instanceof Piece.Sorted sorted && sorted.kind() == LineKind.TITLE) {
      takeTitle(sorted);
    } else if (piece instanceof Piece.Sorted sorted && sorted.kind() != LineKind.WRECK) {
      takeRow(sorted);
    } else {
      endBlock();
      emit(piece);
    }
  }

  @Override
  protected void finish() {
    endBlock();
  }

  /** Among many grids a title heads the next one. In one grid it may stand between the bands. */
  private void takeTitle(Piece.Sorted piece) {
    endParagraph();
    if (many || holdsOnlySpacers()) endBlock();
    title = piece.line();
    suspect = piece;
    takeAside(held.isEmpty() ? piece : new Piece.PassedOver(piece.number()));
  }

  private boolean holdsOnlySpacers() {
    for (int i = 0; i < Math.min(held.size(), size); i++) {
      if (!BlankRows.isSpacer(held.get(i).line())) return false;
    }
    return true;
  }

  private void takeAside(Piece aside) {
    if (held.isEmpty()) {
      emit(aside);
      return;
    }
    asides.add(aside);
    weight += aside instanceof Piece.Loose loose ? loose.line().weight() : Line.LEAST_WEIGHT;
    if (isTooHeavy()) endBlock();
  }

  private String note() {
    if (suspect == null) return "";
    String what = suspect instanceof Piece.Gap ? "comment" : "title";
    return " Line " + suspect.number() + " was passed over as a " + what + ".";
  }

  private void takeRow(Piece.Sorted row) {
    held.add(row);
    paragraphHasRow |= row.kind() == LineKind.ROW;
    weight += row.line().weight();
    boolean isRunOfStrays = !paragraphHasRow && held.size() - paragraphStart > size;
    if (isRunOfStrays || isTooHeavy()) endBlock();
  }

  /** A multiple of N(N+1) rows is whole grids, whether or not each has a spacer after it. */
  private boolean isTooHeavy() {
    int limit = many ? TextLimits.BLOCK_WEIGHT : TextLimits.BLOCK_WEIGHT_FOR_ONE;
    boolean isBetweenGrids = held.size() % (size * (size + 1)) == 0;
    return weight > (isBetweenGrids ? limit : 1.1 * limit);
  }

  private void endParagraph() {
    int length = held.size() - paragraphStart;
    if (length == 0) return;
    // After an unfinished grid, an opening spacer is more likely spacing than the next one's row.
    boolean isBlock = length >= size
        && (paragraphStart == 0 || !BlankRows.isSpacer(held.get(paragraphStart).line()));
    if (isBlock || !paragraphHasRow) {
      boolean isUnderHeading = isBlock
          && paragraphStart == 1
          && Labels.isHeadingOverLabels(held.get(0).line());
      if (!isUnderHeading) read(paragraphStart);
      read(held.size());
    }
    paragraphStart = held.size();
    paragraphHasRow = false;
  }

  private void endBlock() {
    if (held.isEmpty()) return;
    endParagraph();
    read(held.size());
    paragraphStart = 0;
  }

  /** Reads the first {@code count} rows as a block. */
  private void read(int count) {
    if (count == 0) return;
    List<Piece.Sorted> block = held.subList(0, count);
    List<Piece> pieces = pieces(block);
    int end = count < held.size() ? held.get(count).number() : Integer.MAX_VALUE;
    while (!asides.isEmpty() && asides.element().number() <= end) pieces.add(asides.remove());
    pieces.sort(Comparator.comparingInt(Piece::number));
    pieces.forEach(this::emit);
    block.clear();
    weight = 0;
    title = null;
    suspect = null;
  }

  private List<Piece> pieces(List<Piece.Sorted> block) {
    List<Line> rows = block.stream().map(Piece.Sorted::line).toList();
    BlockReading reading = new Block(notation, note()).read(rows, title);
    List<Entry> entries = reading.entries();
    boolean areStrays = entries.size() == rows.size()
        && block.stream().noneMatch(row -> row.kind() == LineKind.ROW);
    List<Piece> pieces = new ArrayList<>();
    for (int i = 0; i < entries.size(); i++)
      pieces.add(
          areStrays
              ? new Piece.Stray(rows.get(i), entries.get(i))
              : new Piece.Read(entries.get(i)));
    for (Line heading : reading.headings()) pieces.add(new Piece.PassedOver(heading.number));
    return pieces;
  }
}
