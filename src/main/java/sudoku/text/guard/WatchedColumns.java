package sudoku.text.guard;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import sudoku.notation.Notation;
import sudoku.text.common.DamagedGrids;
import sudoku.text.common.Fields;
import sudoku.text.common.Line;

/** The columns that the last heading gave a watched name, as in {@code grid,diagonals}. */
final class WatchedColumns {
  private final Notation notation;
  private Map<Integer, WatchedMember> columns = Map.of();
  private char delimiter;

  WatchedColumns(Notation notation) {
    this.notation = notation;
  }

  boolean isEmpty() {
    return columns.isEmpty();
  }

  /** What a record has in those columns. */
  List<Mention> mentionsIn(String text) {
    Fields fields = new Fields(text, delimiter);
    List<Mention> mentions = new ArrayList<>();
    columns.forEach((column, member) -> mentions.add(new Mention(member, fields.get(column))));
    return mentions;
  }

  /** If a line is a heading, it names the columns anew. */
  boolean tookAsHeading(String text) {
    if (DamagedGrids.hasMuchOfAGrid(text, notation) || DamagedGrids.hasLinkData(text)) return false;
    char commonest = Line.commonestDelimiter(text);
    boolean isDelimited = text.indexOf(commonest) >= 0;
    List<String> names = new Fields(text, isDelimited ? commonest : Fields.SPACES).all();

    Map<Integer, WatchedMember> named = new TreeMap<>();
    for (int column = 0; column < names.size(); column++) {
      // A table that was made from JSON has names such as "rules.diagonals".
      String name = names.get(column);
      WatchedMember member = WatchedMember.named(name.substring(name.lastIndexOf('.') + 1));
      if (member != null) named.put(column, member);
    }
    // The columns of grids are read. Words with no such column among them are a title.
    boolean namesAGrid = named.values().removeIf(member -> member.shape == ValueShape.GRID);
    if (!namesAGrid && (named.isEmpty() || !isDelimited)) return false;
    columns = named;
    delimiter = isDelimited ? commonest : Fields.SPACES;
    return true;
  }
}
