package sudoku.cli.duplicates;

/**
 * Gives each row and column of a classic puzzle a number, its colour, that stays with it however the
 * lines are shuffled and the digits relabelled. This is colour refinement, as in graph isomorphism:
 * in each round a row, column or digit takes a hash of the colours of all that it meets. The hashes
 * are added up, so their order plays no part. Lines that share a colour by chance only cost time.
 */
final class LineColours {
  private static final int ROUNDS = 3;

  private int[] rows;
  private int[] columns;
  private int[] digits = new int[10];

  LineColours(int[][] grid) {
    rows = firstColours(grid);
    columns = firstColours(transposed(grid));
    for (int round = 0; round < ROUNDS; round++) refine(grid);
  }

  int[] ofRows() {
    return rows;
  }

  int[] ofColumns() {
    return columns;
  }

  static int[][] transposed(int[][] grid) {
    int[][] transposed = new int[9][9];
    for (int row = 0; row < 9; row++) {
      for (int column = 0; column < 9; column++) transposed[column][row] = grid[row][column];
    }
    return transposed;
  }

  /**
   * In a full grid every row meets every column and digit, so rows start apart by their rectangles.
   * The empty rows of a band are interchangeable, so they are numbered and only one order is tried.
   */
  private static int[] firstColours(int[][] grid) {
    int[] colours = new int[9];
    int[] emptyRows = new int[3];
    for (int row = 0; row < 9; row++) {
      if (isEmpty(grid[row])) colours[row] += ++emptyRows[row / 3];
      for (int other = 0; other < row; other++) {
        int hash = hash(rectangles(grid[row], grid[other]), row / 3 == other / 3 ? 1 : 0);
        colours[row] += hash;
        colours[other] += hash;
      }
    }
    return colours;
  }

  private static boolean isEmpty(int[] row) {
    for (int digit : row) {
      if (digit != 0) return false;
    }
    return true;
  }

  /** How many pairs of columns have the digits a, b in one row and b, a in the other. */
  private static int rectangles(int[] row, int[] other) {
    int count = 0;
    for (int i = 0; i < 9; i++) {
      if (row[i] == 0 || other[i] == 0) continue;
      for (int j = 0; j < i; j++) {
        if (row[i] == other[j] && row[j] == other[i]) count++;
      }
    }
    return count;
  }

  private void refine(int[][] grid) {
    int[] nextRows = withBands(rows);
    int[] nextColumns = withBands(columns);
    int[] nextDigits = digits.clone();
    for (int row = 0; row < 9; row++) {
      for (int column = 0; column < 9; column++) {
        int digit = grid[row][column];
        if (digit == 0) continue;
        int cell = hash(hash(rows[row], columns[column]), digits[digit]);
        nextRows[row] += cell;
        nextColumns[column] += cell;
        nextDigits[digit] += cell;
      }
    }
    rows = nextRows;
    columns = nextColumns;
    digits = nextDigits;
  }

  /** Each line's colour, hashed with those of its band. */
  private static int[] withBands(int[] colours) {
    int[] hashed = new int[9];
    for (int line = 0; line < 9; line++) {
      int first = line - line % 3;
      hashed[line] = hash(colours[line], colours[first] + colours[first + 1] + colours[first + 2]);
    }
    return hashed;
  }

  /** Multiplicative hashing, twice over so that sums of hashes are not hashes of sums. */
  private static int hash(int a, int b) {
    long mixed = (((long) a << 32) + b + 1) * 0x9E3779B97F4A7C15L;
    return (int) (((mixed ^ (mixed >>> 29)) * 0x9E3779B97F4A7C15L) >>> 32);
  }
}
