package sudoku.text;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import sudoku.Grids;
import sudoku.core.Grid;
import sudoku.text.entry.Entry;
import sudoku.text.entry.Options;

/** Writes a bank in a random layout, wrecks some of its records, and accounts for every line. */
class WreckedBankTest {
  @Property(seed = "22", tries = 2_000)
  void everyLineIsAccountedForAndTheErrorsAreTheWreckedRecords(@ForAll long seed) {
    RandomBank bank = new RandomBank(new Random(seed));
    Map<Integer, String> read = new TreeMap<>();
    GridText.all(
            bank.lines.iterator(),
            Options.forBank(Texts.NINE, Texts::isLink),
            line -> read.merge(line, "passed over", String::concat))
        .forEachRemaining(entry -> read.merge(entry.line(), described(entry), String::concat));
    // A wrecked first line cannot be told from a heading.
    if ("error".equals(bank.expected.get(1))) read.replace(1, "passed over", "error");
    assertEquals(bank.expected, read, String.join("\n", bank.lines));
  }

  private static String described(Entry entry) {
    if (!(entry instanceof Entry.Grids grids)) return "error";
    return Texts.name(grids.puzzle())
        + grids.key().map(Texts::name).orElse("")
        + grids.unreadKey().map(warning -> "unread key").orElse("");
  }

  private static final class RandomBank {
    final List<String> lines = new ArrayList<>();

    /** By line. Gaps, comments and frames have nothing. */
    final Map<Integer, String> expected = new TreeMap<>();

    private final Random random;
    private final String delimiter;
    private final String quote;
    private final String empty;
    private final int idStyle;
    private final List<String> columns = new ArrayList<>(List.of("puzzle"));

    RandomBank(Random random) {
      this.random = random;
      delimiter = pick(",", ";", "\t", "|", ", ", " ", "  ", ":");
      quote = delimiter.equals(",") ? pick("", "\"") : "";
      empty = pick(".", "0");
      idStyle = random.nextInt(5);
      if (random.nextBoolean()) columns.add("solution");
      if (random.nextBoolean()) columns.add("rating");
      Collections.shuffle(columns, random);
      columns.add(0, "id");
      if (random.nextBoolean()) add(joined(columns), "passed over");
      int count = 1 + random.nextInt(8);
      int whole = random.nextInt(count);
      for (int i = 0; i < count; i++) {
        addRecord(i, i == whole);
        if (random.nextInt(6) == 0) add(pick("", "# more", "=========="), null);
        if (random.nextInt(6) == 0) add(pick("The hard ones", "(by me)"), "passed over");
      }
    }

    private void addRecord(int index, boolean isWhole) {
      Grid solution = Grids.relabelled(Grids.drawn(Grids.SOLUTION), random);
      Grid grid = Grids.of(9, (row, col) -> (row + 2 * col) % 3 == 0 ? solution.get(row, col) : 0);
      String puzzle = Texts.name(grid).replace(".", empty);
      String key = Texts.name(solution);
      String reading = Texts.name(grid) + (columns.contains("solution") ? key : "");
      int damage = isWhole ? -1 : random.nextInt(5);
      if (damage == 0 || damage == 1) {
        puzzle = random.nextInt(4) == 0 ? "" : wrecked(puzzle);
        key = damage == 0 ? key : wrecked(key);
        reading = "error";
      } else if (damage == 2 && columns.contains("solution")) {
        key = wrecked(key);
        reading = Texts.name(grid) + "unread key";
      }
      String rating = random.nextInt(9) + "." + random.nextInt(10);
      Map<String, String> fields =
          Map.of("id", id(index), "puzzle", puzzle, "solution", key, "rating", rating);
      add(joined(columns.stream().map(fields::get).toList()), reading);
    }

    private String wrecked(String grid) {
      return pick(
          "NaN",
          "#N/A",
          "oops",
          "5.34679E+80",
          "1" + ".".repeat(15),
          "O" + grid.substring(1),
          grid + "1",
          grid.substring(0, 10 + random.nextInt(71)));
    }

    private String id(int index) {
      return switch (idStyle) {
        case 0 -> "" + (index + 7);
        case 1 -> "p" + (index + 7);
        case 2 -> String.format(Locale.ROOT, "%012x", random.nextLong() >>> 16);
        case 3 -> "2026-03-1" + index;
        default -> pick("easy", "hard") + "-00" + index;
      };
    }

    private String joined(List<String> fields) {
      return quote + String.join(quote + delimiter + quote, fields) + quote;
    }

    private void add(String line, String reading) {
      lines.add(line);
      if (reading != null) expected.put(lines.size(), reading);
    }

    private String pick(String... choices) {
      return choices[random.nextInt(choices.length)];
    }
  }
}
