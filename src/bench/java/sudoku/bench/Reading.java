package sudoku.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sudoku.Grids;
import sudoku.api.Api;
import sudoku.api.Request;
import sudoku.check.RequestLimits;
import sudoku.core.Symbols;
import sudoku.links.Packer;
import sudoku.notation.Notation;
import sudoku.text.GridText;
import sudoku.text.entry.Entry;
import sudoku.text.entry.Options;

/** Times a plain bank, and then the bodies of 2 MiB that are shaped to cost the most to read. */
public final class Reading {
  private static final int ROUNDS = 3;
  private static final int SHOWN = 12;
  private static final String LIGATURE = "\uFDFA";

  /** Each is repeated to fill a text. */
  private static final List<String> PIECES = List.of(
      "\n",
      " \n",
      "\t\n",
      "a\n",
      "-\n",
      "1\n",
      "#\n",
      "[\n",
      "]\n",
      "()\n",
      "a()\n",
      "[1]\n",
      "[1,\n",
      "<\n",
      "a:'\n",
      "a1\n",
      "z",
      ",",
      "1 ",
      "1,",
      "||1",
      "| **1** ",
      "[1]",
      "[1,",
      "[None,",
      "a=",
      ":",
      "+1",
      "'s:",
      "<game data=''/>",
      "123456789\n",
      "123456789\n\n",
      ",,,,,,,,\n",
      "---------\n",
      "1,2,3,4,5,6,7,8,9\n",
      "1,,,,,,,,,\n",
      "A,,,,,,,,,\n",
      "1.0 1e9 2.5 1-1 1 1 1 1 1\n",
      "a b c d e f g h\n",
      "#N/A\n",
      "(a\n",
      "Title\n",
      "a: b\n",
      "clues: 27\n",
      "a=b&",
      "<a b='c'>",
      "# " + "1 ".repeat(80) + "\n",
      "Title\nlevel: hard\n".repeat(10) + Grids.PUZZLE + "\n",
      "<game/>",
      (Grids.SOLUTION + ",").repeat(500) + "\n",
      "1,".repeat(20_000) + Grids.PUZZLE + "\n",
      "p1," + Grids.PUZZLE + "\n" + "a,b\n".repeat(20),
      Grids.PUZZLE + "\n" + "a ".repeat(20_000) + "\n",
      "語",
      "1,".repeat(20_000) + "\n",
      "[1]".repeat(15_000) + "\n",
      "(" + LIGATURE.repeat(40_000) + "\n",
      "語\n",
      "½\n",
      LIGATURE,
      LIGATURE + "\n",
      "(" + LIGATURE,
      (LIGATURE.repeat(9) + " ").repeat(9) + "\n",
      "a\u0301\u0316",
      IntStream.range(0x4E00, 0x9000)
          .mapToObj(c -> Character.toString(c) + "\n")
          .collect(Collectors.joining()));

  /** Each is repeated to fill a JSON array. */
  private static final List<String> VALUES = List.of(
      "1",
      "1.0e0",
      "[]",
      "\"\"",
      "{\"\":1}",
      "\"" + LIGATURE.repeat(64) + "\"",
      "[" + "\"１.０\",".repeat(80) + "1]",
      "[" + ("\"" + LIGATURE.repeat(60) + "\",").repeat(80) + "1]",
      "\"" + "a\\n".repeat(70) + "\"",
      "\"" + "a\\n".repeat(19) + "a ".repeat(75) + "\"",
      "\"" + "a: b\\n".repeat(19) + "a=b&".repeat(23) + "\"",
      "\"" + "Title\\n".repeat(20) + Grids.PUZZLE + "\"",
      "\"" + "1,2,3,4,5,6,7,8,9\\n".repeat(10) + ",,,,,,,,\"",
      "{\"grid\":1,\"symbols\":["
          + IntStream.rangeClosed(1, 9)
              .mapToObj(i -> "\"" + LIGATURE.repeat(31) + i + "\"")
              .collect(Collectors.joining(","))
          + "]}");

  /** A body that is a piece, repeated until it is full. */
  private record Body(String path, String start, String piece, String end) {}

  private record Timing(Body body, double millis, String what) {}

  private Reading() {}

  public static void main(String[] args) {
    timeBank(Grids.PUZZLE);
    timeBank("p1," + Grids.PUZZLE + "," + Grids.SOLUTION);
    List<Body> bodies = new ArrayList<>();
    for (String piece : PIECES) {
      String escaped = piece.replace("\n", "\\n").replace("\t", "\\t");
      String symbols = "{\"symbols\":\"bcdefghij\",";
      bodies.add(new Body("/v1/validate", "", piece, ""));
      bodies.add(new Body("/v1/validate/batch", "", piece, ""));
      bodies.add(new Body("/v1/validate", symbols + "\"grid\":\"", escaped, "\"}"));
      bodies.add(new Body("/v1/validate/batch", symbols + "\"items\":\"", escaped, "\"}"));
    }
    for (String value : VALUES) {
      bodies.add(new Body("/v1/validate", "[", value + ",", "1]"));
      bodies.add(new Body("/v1/validate/batch", "[", value + ",", "1]"));
      bodies.add(new Body(
          "/v1/validate/batch", "{\"symbols\":\"bcdefghij\",\"items\":[", value + ",", "1]}"));
    }
    for (String item : costlyItems())
      bodies.add(new Body("/v1/validate/batch", "[", item + ",", "1]"));
    List<Body> suspects = slowest(bodies, 1).stream().map(Timing::body).toList();
    System.out.printf("The slowest of %d bodies:%n", bodies.size());
    for (Timing timing : slowest(suspects, ROUNDS))
      System.out.printf("%5.0f ms  %s%n", timing.millis(), timing.what());
  }

  private static List<Timing> slowest(List<Body> bodies, int rounds) {
    return bodies.stream()
        .map(body -> time(body, rounds))
        .sorted(Comparator.comparingDouble(Timing::millis).reversed())
        .limit(SHOWN)
        .toList();
  }

  /** The largest rules of each kind, and the links that unpack to the most. */
  private static List<String> costlyItems() {
    List<String> cells = IntStream.range(0, 625)
        .mapToObj(i -> "'r" + (i / 25 + 1) + "c" + (i % 25 + 1) + "'")
        .toList();
    String request = "{'grid':'" + ".".repeat(624) + "9','rules':{'size':25,%s}}";
    List<String> items = new ArrayList<>();
    items.add(request.formatted(cells.stream()
        .map(cell -> "{'sum':9,'cells':[" + cell + "]}")
        .collect(Collectors.joining(",", "'cages':[", "]"))));
    items.add(
        request.formatted("'clues':[" + "{'type':'greater','cells':['r1c1','r1c2']},".repeat(999)
            + "{'type':'odd','cells':['r1c1']}]"));
    for (String type : List.of("slowThermometer", "regionSum", "maximum")) {
      items.add(request.formatted("'clues':[{'type':'" + type + "','cells':["
          + (String.join(",", cells) + ",").repeat(15) + "'r1c1']}]"));
    }
    items.add("'" + Packer.link("", "'solution':[" + "1,".repeat(125_000) + "1]") + "'");
    items.add("'"
        + Packer.link(
            "",
            "'whispers':[{" + "'x':0,".repeat(98) + "'lines':[" + "['R1C1','R1C2'],".repeat(15_000)
                + "[]]}]")
        + "'");
    return items.stream().map(item -> item.replace('\'', '"')).toList();
  }

  private static void timeBank(String line) {
    List<String> lines = Collections.nCopies(100_000, line);
    Samples samples = new Samples();
    for (int round = 0; round < ROUNDS; round++) {
      long start = System.nanoTime();
      Iterator<Entry> entries = GridText.all(
          lines.iterator(),
          Options.forBank(new Notation(9, Symbols.none()), text -> false),
          passedOver -> {});
      while (entries.hasNext()) entries.next();
      samples.addMillisSince(start);
    }
    System.out.printf(
        "%.1f microseconds a line of %d characters%n",
        1000 * samples.median() / lines.size(), line.length());
  }

  /** Times the whole request, so judging and answering are counted too. */
  private static Timing time(Body body, int rounds) {
    int room = RequestLimits.BODY_BYTES - body.start.length() - body.end.length();
    String text =
        body.start + body.piece.repeat(room / body.piece.getBytes(UTF_8).length) + body.end;
    String shown = text.substring(0, 2_000).replaceAll("\\.{99,}", "…");
    Samples samples = new Samples();
    int status = 0;
    for (int round = 0; round < rounds; round++) {
      long began = System.nanoTime();
      status = Api.handle(new Request("POST", body.path, text, false, 10_000)).status();
      samples.addMillisSince(began);
    }
    return new Timing(
        body,
        samples.median(),
        status + " " + body.path + " " + shown.substring(0, 90).replace("\n", "\\n"));
  }
}
