package sudoku.cli.bank;

import sudoku.check.Item;
import sudoku.json.JsonWriter;

/**
 * Where an item or a fault is.
 *
 * @param line from 1; or {@link Item#NO_LINE} for a whole file
 * @param number its place in a JSON array, from 1; or 0. A whole bank of JSON may be one line.
 */
public record Location(String file, int line, int number) {
  public Location(String file, int line) {
    this(file, line, 0);
  }

  static Location ofFile(String file) {
    return new Location(file, Item.NO_LINE);
  }

  public void writeMembers(JsonWriter out) {
    out.member("file", file);
    if (line != Item.NO_LINE) out.member("line", line);
  }

  @Override
  public String toString() {
    return line == Item.NO_LINE ? file : file + ":" + line;
  }
}
