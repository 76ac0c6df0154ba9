package sudoku.text.lines;

import java.util.Iterator;
import java.util.List;
import sudoku.notation.Notation;
import sudoku.text.common.Line;
import sudoku.text.common.Stage;
import sudoku.text.common.TextLimits;
import sudoku.text.entry.Entry;
import sudoku.text.entry.Options;
import sudoku.text.unwrap.SourceLine;
import sudoku.text.unwrap.SourceLine.Role;

/** Makes a piece of each line but the frames, and gives up on a text with hardly any grids. */
public final class LineSorter extends Stage<SourceLine, Piece> {
  private final Options options;
  private final Notation notation;
  private final GridFinder finder;

  /** How many more lines may be read. Each costs one, and those that are of use earn more. */
  private long patience = TextLimits.USELESS_LINES;

  public LineSorter(Iterator<SourceLine> lines, Options options) {
    super(lines);
    this.options = options;
    notation = options.notation();
    finder = new GridFinder(options);
  }

  @Override
  protected void take(SourceLine line) {
    int number = line.number();
    switch (line.role()) {
      case TEXT, GAME -> sort(line);
      case COMMENT -> takeComment(line);
      case SECTION -> emit(new Piece.Section(number, line.text()));
      case SKIPPED -> emit(new Piece.PassedOver(number));
      case REFUSED -> refuse(number, line.text());
      case WRAPPING, TAGS -> {}
    }
    if (!line.text().isEmpty() && --patience <= 0) {
      String message = "Reading stopped at line " + number
          + ", since hardly any of the lines before it belong to a grid. Keep just the grids.";
      emit(new Piece.Read(Entry.Damaged.of(number, message)));
      stop();
    }
  }

  /** A comment with a grid is reported, since it may be a record whose id is "#1". */
  private void takeComment(SourceLine comment) {
    int number = comment.number();
    emit(new Piece.Gap(number, true));
    String text = comment.text();
    if (text.length() <= notation.area()) return;
    text = text.replaceFirst("[#%/]++", " ");
    boolean hasGrid = finder.find(number, text) != null
        || notation.areCells(new Line(number, text, notation).cut(notation.area()));
    if (hasGrid) emit(new Piece.PassedOver(number));
  }

  private void sort(SourceLine source) {
    int number = source.number();
    String text = source.text();
    if (source.role() == Role.GAME && text.isBlank()) {
      refuse(
          number,
          "has a game with no data. Each game needs a grid of " + notation.area() + " cells.");
    } else if (text.isEmpty()) {
      emit(new Piece.Gap(number, false));
    } else {
      GridLine record = finder.find(number, text);
      if (record != null) emit(record, notation.area() / 4);
      else if (text.length() <= TextLimits.LONGEST_LINE)
        sort(new Line(number, text, notation), source.role());
      else if (options.isLink(text)) read(new Entry.Link(number, text.strip()));
      else refuse(number, "is far too long to be a grid. Put each grid on a line of its own.");
    }
  }

  private void sort(Line line, Role role) {
    List<String> cells = line.cut(notation.area());
    boolean isRule = line.delimiter == '|' && line.isDashes();
    if (notation.areCells(cells) && !isRule) {
      read(CellGrid.entry(line.number, cells, notation));
      return;
    }
    LineKind kind = role == Role.GAME ? LineKind.WRECK : LineKind.of(line);
    // A link that is as short as a title may be one. What follows it decides.
    boolean isLink =
        (kind == LineKind.WRECK || kind == LineKind.STRAY) && options.isLink(line.text);
    if (isLink) read(new Entry.Link(line.number, line.text.strip()));
    else if (kind == LineKind.GAP) emit(new Piece.Gap(line.number, false));
    else if (kind != LineKind.FRAME) emit(new Piece.Sorted(kind, line), worth(kind));
  }

  /** The patience that a line earns. A row earns its share of what a grid does. */
  private int worth(LineKind kind) {
    return switch (kind) {
      case ROW -> 2 + notation.size() / 4;
      case STRAY, WRECK -> 2;
      default -> 0;
    };
  }

  private void refuse(int number, String why) {
    emit(new Piece.Read(Entry.Damaged.of(number, "Line " + number + " " + why)), 2);
  }

  private void read(Entry entry) {
    emit(new Piece.Read(entry), notation.area() / 4);
  }

  private void emit(Piece piece, int worth) {
    patience += worth;
    emit(piece);
  }
}
