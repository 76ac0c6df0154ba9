package sudoku.core.clues;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sudoku.search.ModelBuilder;

/** A line that is cut into parts, which all have the same total. */
public final class EqualSums extends Meaning {
  /** How many later parts the search equates with each. Next neighbours alone deduce too little. */
  private static final int REACH = 3;

  /** Some cells, and the words that say where they are: "at its ends". */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Part(int[] cells, String where) {}

  private final List<Part> parts;
  private final String need;

  private EqualSums(Footprint place, List<Part> parts, String need) {
    super(place);
    this.parts = parts;
    this.need = need;
  }

  /** The parts are the line's stretches within one box or region. */
  public static Meaning regionSum(Footprint place) {
    int[] line = place.cells();
    List<Part> parts = new ArrayList<>();
    for (int start = 0, end = 0; start < line.length; start = end) {
      int area = place.areaOf().applyAsInt(line[start]);
      while (end < line.length && place.areaOf().applyAsInt(line[end]) == area) end++;
      String where = "in the stretch at " + Positions.name(line[start], place.size());
      parts.add(new Part(Arrays.copyOfRange(line, start, end), where));
    }
    return new EqualSums(place, parts, "all its stretches must have the same total");
  }

  /** The parts are the middle cell, if there is one, and then each pair from the middle out. */
  public static Meaning zipper(Footprint place) {
    int[] line = place.cells();
    List<Part> parts = new ArrayList<>();
    for (int left = (line.length - 1) / 2; left >= 0; left--) {
      int right = line.length - 1 - left;
      String where = "at " + Positions.name(line[left], place.size());
      parts.add(
          left == right
              ? new Part(new int[] {line[left]}, "in its middle " + where)
              : new Part(
                  new int[] {line[left], line[right]},
                  where + " with " + Positions.name(line[right], place.size())));
    }
    String need = line.length % 2 == 0 ? "have the same total" : "total the middle digit";
    return new EqualSums(place, parts, "each two digits equally far from its middle must " + need);
  }

  /** The parts are the two ends, and the rest. */
  public static Meaning doubleArrow(Footprint place) {
    int[] line = place.cells();
    int last = line.length - 1;
    String ends =
        Positions.name(line[0], place.size()) + " and " + Positions.name(line[last], place.size());
    List<Part> parts = List.of(
        new Part(new int[] {line[0], line[last]}, "at its ends (" + ends + ")"),
        new Part(Arrays.copyOfRange(line, 1, last), "in its inner cells"));
    return new EqualSums(place, parts, "the two totals must be equal");
  }

  @Override
  @Nullable
  Breach breach(CellValues grid) {
    Part low = parts.stream()
        .min(Comparator.comparingInt(part -> total(grid, part.cells, size)))
        .orElseThrow();
    Part high = parts.stream()
        .max(Comparator.comparingInt(part -> total(grid, part.cells, 1)))
        .orElseThrow();
    if (total(grid, low.cells, size) >= total(grid, high.cells, 1)) return null;
    return broken(
        joined(low, high),
        "totals " + totals(grid, low.cells) + " " + low.where + " and " + totals(grid, high.cells)
            + " " + high.where + ", but " + need);
  }

  @Override
  public void tell(ModelBuilder model) {
    for (int i = 0; i < parts.size(); i++) {
      Part part = parts.get(i);
      for (Part later : parts.subList(i + 1, Math.min(parts.size(), i + 1 + REACH))) {
        int[] both = joined(part, later);
        int[] weights = new int[both.length];
        Arrays.setAll(weights, place -> place < part.cells.length ? 1 : -1);
        model.sum(both, weights, 0);
      }
    }
  }

  private static int[] joined(Part first, Part second) {
    return IntStream.concat(Arrays.stream(first.cells), Arrays.stream(second.cells))
        .toArray();
  }
}
