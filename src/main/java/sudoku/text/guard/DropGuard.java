package sudoku.text.guard;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sudoku.notation.Notation;
import sudoku.text.common.DamagedGrids;
import sudoku.text.common.Line;
import sudoku.text.common.Stage;
import sudoku.text.common.TextLimits;
import sudoku.text.entry.Options;
import sudoku.text.unwrap.SourceLine;
import sudoku.text.unwrap.SourceLine.Role;

/**
 * Refuses each line that holds part of a request. The later stages take the grids from a line and
 * pass over the rest, so they would lose its puzzle or its rules. Only comments are not looked into.
 */
public final class DropGuard extends Stage<SourceLine, SourceLine> {
  private static final Pattern JSON =
      Pattern.compile("^\\s*+'?\\{.*:|(?i:[\"'](grid|puzzle|rules)[\"']\\s*+:)");

  private final Options options;
  private final Notation notation;
  private final WatchedColumns columns;

  public DropGuard(Iterator<SourceLine> lines, Options options) {
    super(lines);
    this.options = options;
    notation = options.notation();
    columns = new WatchedColumns(notation);
  }

  @Override
  protected void take(SourceLine line) {
    String why =
        line.role() == Role.COMMENT || line.role() == Role.SECTION ? null : objection(line);
    emit(why == null ? line : new SourceLine(line.number(), why, Role.REFUSED));
  }

  private @Nullable String objection(SourceLine line) {
    if (isJson(line.text())) {
      return "looks like part of a request in JSON. Only plain JSON is read, with no quotes, code fence or comment round it.";
    }
    WatchedMember dropped = dropped(line);
    if (dropped == null) {
      return line.role() == Role.TAGS && hasGrid(line)
          ? "has a grid outside a game's data, and that would not be checked. Remove it, or send JSON."
          : null;
    }
    return "gives \"" + dropped.id
        + "\", which would be lost, since only the grids of a text are read. Send the request as JSON.";
  }

  private boolean hasGrid(SourceLine line) {
    return new Line(line.number(), line.text(), notation)
        .words.stream().anyMatch(word -> notation.grid(word) != null);
  }

  private static boolean isJson(String text) {
    return text.indexOf(':') > 0
        && text.length() <= TextLimits.LONGEST_LINE
        && (text.contains("{") || text.contains("\"") || text.contains("'"))
        && JSON.matcher(text).find();
  }

  /** The first member that a line gives, and that no stage would read. */
  private @Nullable WatchedMember dropped(SourceLine line) {
    List<Mention> mentions = mentionsIn(line);
    if (mentions.isEmpty()) return null;
    boolean readsGrids = line.role() != Role.SKIPPED && line.role() != Role.TAGS;
    List<Mention> grids = new ArrayList<>(0);
    for (Mention mention : mentions) {
      if (isShortLinkToThePuzzle(mention)) return mention.member();
      if (!mention.fits(notation)) continue;
      if (mention.member().shape != ValueShape.GRID || !readsGrids) return mention.member();
      grids.add(mention);
    }
    return grids.size() > 1 ? misread(grids) : null;
  }

  private List<Mention> mentionsIn(SourceLine line) {
    String text = line.text();
    List<WatchedName> names = WatchedName.in(text);
    if (names.isEmpty() && columns.isEmpty()) return List.of();
    boolean isRecord = line.isOpen() && (names.isEmpty() || !columns.tookAsHeading(text));
    List<Mention> mentions = new ArrayList<>();
    if (isRecord && !columns.isEmpty()) mentions.addAll(columns.mentionsIn(text));
    for (WatchedName name : names) {
      Mention mention = Mention.of(name, text);
      if (mention != null) mentions.add(mention);
    }
    return mentions;
  }

  /** A link that holds its data is read wherever it stands. A short one would pass for a title. */
  private boolean isShortLinkToThePuzzle(Mention mention) {
    String value = mention.value();
    return options.validates()
        && mention.member() == WatchedMember.PUZZLE
        && value != null
        && !DamagedGrids.hasLinkData(value)
        && options.isLink(value.replace("%3A", ":").replace("%2F", "/"));
  }

  /**
   * One named grid on a line is read, as in {@code ?puzzle=53..7…}. Several are read as a record:
   * by their order, not by their names, and only if each is a plain run of cells.
   */
  private @Nullable WatchedMember misread(List<Mention> grids) {
    boolean nameMatters =
        options.validates() && grids.stream().anyMatch(grid -> grid.member() == WatchedMember.GRID);
    for (Mention grid : grids) {
      boolean isPlain = notation.grid(String.valueOf(grid.value())) != null;
      if (!isPlain || (nameMatters && grid.member() != WatchedMember.GRID)) return grid.member();
    }
    return null;
  }
}
