package sudoku.links;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sudoku.links.data.LzPacker;

/** Makes links for tests. */
public final class Packer {
  private Packer() {}

  /** A 4×4's link, from members in which ' stands for a double quote. The grid may start with cells. */
  public static String link(String cells, String members) {
    int given = cells.isEmpty() ? 0 : cells.split("},\\{", -1).length;
    String row = "[{},{},{},{}]";
    String first = "[" + (cells + ",{}".repeat(4 - given)).replaceFirst("^,", "") + "]";
    return link("{'size':4,'grid':[" + first + ("," + row).repeat(3) + "]"
        + (members.isEmpty() ? "" : ",") + members + "}");
  }

  public static String link(String json) {
    return "https://f-puzzles.com/?load=" + LzPacker.pack(json.replace('\'', '"'));
  }

  /** A Sudoku Maker link, from a whole document in which ' stands for a double quote. */
  public static String makerLink(String json) {
    String data = LzPacker.pack(json.replace('\'', '"'));
    return "https://sudokumaker.app/?puzzle=" + data.replace('/', '-').replace("+", "%2B");
  }

  /** An f-puzzles link to givens on one line, with further members of its JSON in single quotes. */
  public static String ofGivens(String givens, String... members) {
    int size = (int) Math.sqrt(givens.length());
    String rows = IntStream.range(0, size)
        .mapToObj(row -> givens
            .substring(size * row, size * row + size)
            .replaceAll("\\d", ",{'value':$0,'given':true}")
            .replace(".", ",{}")
            .substring(1))
        .collect(Collectors.joining("],[", "[[", "]]"));
    String more = members.length == 0 ? "" : "," + String.join(",", members);
    return link(("{'size':" + size + ",'grid':" + rows + more + "}").replace('\'', '"'));
  }
}
