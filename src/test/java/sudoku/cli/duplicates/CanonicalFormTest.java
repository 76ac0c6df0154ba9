package sudoku.cli.duplicates;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sudoku.Grids;
import sudoku.core.Grid;

class CanonicalFormTest {
  private static final int[] GIVENS = {0, 1, 2, 3, 5, 9, 17, 25, 40, 79, 81};

  private final Random random = new Random(1);

  @Test
  void everyDisguiseHasTheSameForm() {
    for (int i = 0; i < 400; i++) {
      Grid puzzle = anyPuzzle();
      assertArrayEquals(form(puzzle), form(disguised(puzzle, random)), puzzle.toString());
    }
  }

  /** So two puzzles with one form are disguises of each other. */
  @Test
  void theFormIsADisguiseOfItsPuzzle() {
    for (int i = 0; i < 150; i++) {
      Grid puzzle = anyPuzzle();
      int[] form = form(puzzle);
      Grid drawn = Grids.of(9, (row, col) -> form[row] / (int) Math.pow(10, 8 - col) % 10);
      assertTrue(isDisguise(puzzle, drawn), puzzle.toString());
    }
  }

  @Test
  void aNearMissHasTheSameFormOnlyIfItIsADisguise() {
    int alike = 0;
    for (int i = 0; i < 150; i++) {
      Grid puzzle = anyPuzzle();
      Grid other = disguised(nearMiss(puzzle), random);
      boolean isDisguise = isDisguise(puzzle, other);
      assertEquals(isDisguise, Arrays.equals(form(puzzle), form(other)), puzzle + " " + other);
      if (isDisguise) alike++;
    }
    assertTrue(alike > 10 && alike < 100, alike + " of the near misses were disguises.");
  }

  private static int[] form(Grid puzzle) {
    return CanonicalForm.of(puzzle.toRows());
  }

  /** From empty to full; ordinary, highly symmetric, or with clashing givens. */
  private Grid anyPuzzle() {
    Grid full = switch (random.nextInt(5)) {
      case 0 -> Grids.drawn(Grids.SOLUTION);
      case 1 -> Grids.drawn(Grids.SOLVED);
      case 2 -> Grids.of(9, (row, col) -> 1 + random.nextInt(3));
      case 3 -> Grids.of(9, (row, col) -> (row % 3 + col / 3) % 3 * 3 + (row / 3 + col) % 3 + 1);
      default -> Grids.patterned(3, 3);
    };
    List<Integer> kept = shuffled(81, random).subList(0, GIVENS[random.nextInt(GIVENS.length)]);
    int pattern = random.nextInt(8);
    return Grids.of(9, (row, col) -> {
      boolean isGiven = switch (pattern) {
        case 0 -> row == col;
        case 1 -> row / 3 == col / 3;
        case 2 -> full.get(row, col) <= 2;
        default -> kept.contains(9 * row + col);
      };
      return isGiven ? full.get(row, col) : 0;
    });
  }

  /** With one cell changed, or two cells swapped, or two rows that may be of different bands. */
  private Grid nearMiss(Grid puzzle) {
    int[][] rows = puzzle.toRows();
    int row = random.nextInt(9);
    int col = random.nextInt(9);
    int other = random.nextInt(9);
    switch (random.nextInt(3)) {
      case 0 -> rows[row][col] = random.nextInt(10);
      case 1 -> {
        rows[row][col] = puzzle.get(other, col);
        rows[other][col] = puzzle.get(row, col);
      }
      default -> Collections.swap(Arrays.asList(rows), row, other);
    }
    return Grid.of(rows);
  }

  static Grid disguised(Grid puzzle, Random random) {
    int[] rows = shuffledLines(random);
    int[] cols = shuffledLines(random);
    boolean transposed = random.nextBoolean();
    return Grids.relabelled(
        Grids.of(
            9,
            (row, col) ->
                transposed ? puzzle.get(cols[col], rows[row]) : puzzle.get(rows[row], cols[col])),
        random);
  }

  private static int[] shuffledLines(Random random) {
    return shuffled(3, random).stream()
        .flatMapToInt(band -> shuffled(3, random).stream().mapToInt(line -> 3 * band + line))
        .toArray();
  }

  private static List<Integer> shuffled(int count, Random random) {
    List<Integer> numbers = new ArrayList<>(IntStream.range(0, count).boxed().toList());
    Collections.shuffle(numbers, random);
    return numbers;
  }

  /** By trial: every order of the columns, and for each the rows one at a time. */
  private static boolean isDisguise(Grid a, Grid b) {
    Grid transposed = Grids.of(9, (i, j) -> a.get(j, i));
    return a.emptyCells() == b.emptyCells()
        && (anyColumns(a, b, new int[0]) || anyColumns(transposed, b, new int[0]));
  }

  private static boolean anyColumns(Grid a, Grid b, int[] cols) {
    if (cols.length == 9) return anyRows(a, b, cols, new int[0]);
    return longer(cols).stream().anyMatch(more -> anyColumns(a, b, more));
  }

  private static boolean anyRows(Grid a, Grid b, int[] cols, int[] rows) {
    int[] there = {0, -1, -1, -1, -1, -1, -1, -1, -1, -1};
    int[] back = there.clone();
    for (int i = 0; i < 9 * rows.length; i++) {
      int from = a.get(rows[i / 9], cols[i % 9]);
      int to = b.get(i / 9, i % 9);
      if (there[from] < 0 && back[to] < 0) {
        there[from] = to;
        back[to] = from;
      }
      if (there[from] != to) return false;
    }
    return rows.length == 9 || longer(rows).stream().anyMatch(more -> anyRows(a, b, cols, more));
  }

  /** Each way to add a line to an order while its bands stay together. */
  private static List<int[]> longer(int[] order) {
    int taken = 0;
    for (int line : order) taken |= 1 << line;
    List<int[]> orders = new ArrayList<>();
    for (int line = 0; line < 9; line++) {
      boolean keepsBand = order.length % 3 == 0 || line / 3 == order[order.length - 1] / 3;
      if ((taken & (1 << line)) != 0 || !keepsBand) continue;
      int[] more = Arrays.copyOf(order, order.length + 1);
      more[order.length] = line;
      orders.add(more);
    }
    return orders;
  }
}
