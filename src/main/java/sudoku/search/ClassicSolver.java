package sudoku.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The classic 9×9, several times faster than {@link Search}.
 *
 * <p>A <b>band</b> is three rows of boxes side by side: 27 cells, which fit an {@code int} at nine
 * bits to a row. The state has one such <b>board</b> for each digit and band, with the places that
 * the digit has left, and one for each band with its open cells.
 *
 * <p>Where a row meets a box lies a <b>triad</b> of three cells. Within a band a digit takes one
 * triad in each row and in each box, so only six patterns of triads are possible. A table gives the
 * triads that some pattern can still use, which finds a band's hidden singles and locked candidates
 * in one look-up.
 *
 * <p>It guesses at the two-candidate cell with the most open peers. It learns nothing from its dead
 * ends and a sparse grid can lead it astray, so after a while it hands over to the general search.
 */
public abstract class ClassicSolver extends Solver {
  private static final int MOST_GUESSES = 2_000;

  private static final int ROW = 0x1FF;
  private static final int BAND = (1 << 27) - 1;
  private static final int COLUMN = 1 | (1 << 9) | (1 << 18);
  private static final int BOX = 7 * COLUMN;

  /** The board of digit d, from 0, is at 9 × band + d. Those of the open cells follow from here. */
  private static final int OPEN = 27;

  /** Then come the bits of the boards whose changes have not been followed up. */
  private static final int DUE = OPEN + 3;

  private static final int STATE = DUE + 1;

  /** For the places in a row, which of its three triads have any. */
  private static final int[] TRIADS = new int[512];

  /** For the triads of a band that have places, the cells of those that some pattern uses. */
  private static final int[] USABLE = new int[512];

  /** For the columns in which a band has places, the cells that this leaves to the other bands. */
  private static final int[] LEFT_TO_OTHERS = new int[512];

  /** For a place in a band: its column, its row and box, and what is left if a digit is put there. */
  private static final int[] COLUMN_AT = new int[27];

  private static final int[] PEERS_AT = new int[27];
  private static final int[] PUT_AT = new int[27];

  static {
    for (int place = 0; place < 27; place++) {
      int row = ROW << (place / 9 * 9);
      COLUMN_AT[place] = place % 9;
      PEERS_AT[place] = row | (BOX << (place % 9 / 3 * 3));
      PUT_AT[place] = ~row | (1 << place);
    }
    Arrays.fill(LEFT_TO_OTHERS, BAND);
    for (int bits = 0; bits < 512; bits++) {
      for (int box = 0; box < 3; box++) {
        int inBox = bits & (7 << (3 * box));
        if (inBox != 0) TRIADS[bits] |= 1 << box;
        if ((inBox & (inBox - 1)) == 0) LEFT_TO_OTHERS[bits] &= ~(inBox * COLUMN);
      }
    }
    for (int pattern = 0; pattern < 6; pattern++) {
      int top = pattern / 2;
      int middle = (top + 1 + pattern % 2) % 3;
      int bottom = 3 - top - middle;
      int triads = (1 << top) | (8 << middle) | (64 << bottom);
      int cells = (7 << (3 * top)) | (7 << (9 + 3 * middle)) | (7 << (18 + 3 * bottom));
      for (int bits = triads; bits < 512; bits = (bits + 1) | triads) USABLE[bits] |= cells;
    }
  }

  private final Meter meter;

  /** The two-candidate cells of each band, as the last deduction left them. */
  private final int[] pairs = new int[3];

  /**
   * The states that are left to explore, with the next one last. Those from {@link #depth} on are
   * done with, and are used again, since a new array is costly in JavaScript.
   */
  private final List<int[]> stack = new ArrayList<>();

  private int depth;

  private final List<int[]> found = new ArrayList<>();
  private int guesses;

  protected ClassicSolver(Meter meter) {
    this.meter = meter;
  }

  /** The search that takes over. It is seldom needed, and costly to load. */
  protected abstract Solver general();

  @Override
  boolean start(int[] puzzle) {
    int[] state = new int[STATE];
    Arrays.fill(state, BAND);
    for (int band = 0; band < 3; band++) {
      if (!placeGivens(state, band, puzzle)) return false;
    }
    stack.clear();
    stack.add(state);
    depth = 1;
    found.clear();
    guesses = 0;
    return true;
  }

  /** Fills a band's given cells all at once, which spares {@link #update} doing so digit by digit. */
  private static boolean placeGivens(int[] state, int band, int[] puzzle) {
    int[] placesOf = new int[10];
    for (int place = 0; place < 27; place++) {
      int digit = puzzle[27 * band + place];
      if (digit < 0 || digit > 9) return false;
      placesOf[digit] |= 1 << place;
    }
    int empty = placesOf[0];
    state[OPEN + band] = empty;
    for (int digit = 1; digit <= 9; digit++) {
      int givens = placesOf[digit];
      int kept = empty | givens;
      for (int left = givens; left != 0; left &= left - 1) kept &= PUT_AT[Digits.lowest(left) - 1];
      int board = 9 * band + digit - 1;
      state[board] &= kept;
      int columns = ((givens | (givens >> 9) | (givens >> 18)) & ROW) * COLUMN;
      state[(board + 9) % OPEN] &= ~columns;
      state[(board + 18) % OPEN] &= ~columns;
    }
    return true;
  }

  @Override
  int[] finishDeducing() {
    return settle(stack.get(0)) ? setsOf(stack.get(0)) : new int[0];
  }

  @Override
  List<int[]> finishSolving(int[] puzzle) {
    while (depth > 0 && found.size() < wanted) {
      if (guesses > MOST_GUESSES) return general().solve(puzzle, wanted);
      int[] state = stack.get(--depth);
      if (!settle(state)) continue;
      if ((state[OPEN] | state[OPEN + 1] | state[OPEN + 2]) != 0) guess(state);
      else found.add(digitsOf(state));
    }
    return found;
  }

  /** Puts the state back without one digit in one cell, and on top of it the state with that digit. */
  private void guess(int[] state) {
    int cell = bestCell(state);
    int place = cell % 27;
    int board = cell / 27 * 9;
    while ((state[board] & (1 << place)) == 0) board++;
    state[DUE] = 1 << board;
    depth += 2;
    if (stack.size() < depth) stack.add(new int[STATE]);
    int[] trial = stack.get(depth - 1);
    System.arraycopy(state, 0, trial, 0, STATE);
    trial[board] &= PUT_AT[place];
    state[board] &= ~(1 << place);
    guesses++;
    meter.count(81);
  }

  /** Deduces all that follows from the boards that are due. Returns false at a dead end. */
  private boolean settle(int[] state) {
    int due = state[DUE];
    do {
      // Taking the boards in turn lets changes gather on each, which saves updates.
      for (int turn = due; due != 0; turn = turn == 0 ? due : turn) {
        int board = Digits.lowest(turn) - 1;
        int more = update(state, board);
        if (more < 0) return false;
        due = (due | more) & ~(1 << board);
        turn &= turn - 1;
      }
      for (int band = 0; band < 3 && due == 0; band++) due = nakedSingles(state, band);
    } while (due > 0);
    return due == 0;
  }

  /** Follows up one board. Returns the bits of the boards that this changed, or -1 at a dead end. */
  private static int update(int[] state, int board) {
    int places = state[board];
    places &= USABLE[
        TRIADS[places & ROW] | (TRIADS[(places >> 9) & ROW] << 3) | (TRIADS[places >> 18] << 6)];
    if (places == 0) return -1;
    state[board] = places;
    int left = LEFT_TO_OTHERS[(places | (places >> 9) | (places >> 18)) & ROW];
    int changed = keep(state, board < 18 ? board + 9 : board - 18, left)
        | keep(state, board < 9 ? board + 18 : board - 9, left);

    // No row is empty, so this takes the lowest place out of each. A row with no other is solved.
    int others = places & (places - COLUMN);
    int solved = ((others & ROW) == 0 ? ROW : 0)
        | ((others & (ROW << 9)) == 0 ? ROW << 9 : 0)
        | ((others & (ROW << 18)) == 0 ? ROW << 18 : 0);
    int band = board < 9 ? 0 : board < 18 ? 1 : 2;
    solved &= places & state[OPEN + band];
    if (solved == 0) return changed;
    state[OPEN + band] &= ~solved;
    for (int other = 9 * band; other < 9 * band + 9; other++)
      changed |= keep(state, other, ~solved);
    state[board] = places;
    return changed;
  }

  /** Takes all other places from a board. Returns the board's bit if it had any, with no branch. */
  private static int keep(int[] state, int board, int kept) {
    int places = state[board];
    state[board] = places & kept;
    return (-(places & ~kept) >>> 31) << board;
  }

  /** Fills a band's cells that have one candidate. Returns as {@link #update} does. */
  private int nakedSingles(int[] state, int band) {
    int once = 0;
    int twice = 0;
    int thrice = 0;
    for (int board = 9 * band; board < 9 * band + 9; board++) {
      int places = state[board];
      thrice |= twice & places;
      twice |= once & places;
      once |= places;
    }
    if (once != BAND) return -1;
    pairs[band] = twice & ~thrice;
    int changed = 0;
    int singles = state[OPEN + band] & ~twice;
    for (int board = 9 * band; singles != 0; board++) {
      int mine = singles & state[board];
      singles &= ~mine;
      for (; mine != 0; mine &= mine - 1) {
        state[board] &= PUT_AT[Digits.lowest(mine) - 1];
        changed |= 1 << board;
      }
    }
    return changed;
  }

  private int bestCell(int[] state) {
    boolean anyPair = (pairs[0] | pairs[1] | pairs[2]) != 0;
    int best = -1;
    int most = -1;
    for (int band = 0; band < 3; band++) {
      int open = state[OPEN + band];
      int second = state[OPEN + (band == 0 ? 1 : 0)];
      int third = state[OPEN + (band == 2 ? 1 : 2)];
      for (int left = anyPair ? pairs[band] : open; left != 0; left &= left - 1) {
        int place = Digits.lowest(left) - 1;
        int column = COLUMN_AT[place];
        int inOtherBands = ((second >> column) & COLUMN) + ((third >> column) & COLUMN);
        int peers = Integer.bitCount(open & PEERS_AT[place]) + sumOfRows(inOtherBands);
        if (peers > most) {
          best = 27 * band + place;
          most = peers;
        }
      }
    }
    return best;
  }

  /** Adds up three small numbers, one at the start of each row. The product has all in its last row. */
  private static int sumOfRows(int numbers) {
    return ((numbers * COLUMN) >> 18) & ROW;
  }

  /** Of a solved state, in which each board has one place in each of its three rows. */
  private static int[] digitsOf(int[] state) {
    int[] digits = new int[81];
    for (int board = 0; board < OPEN; board++) {
      int places = state[board];
      for (int row = 0; row < 3; row++, places &= places - 1)
        digits[board / 9 * 27 + Digits.lowest(places) - 1] = board % 9 + 1;
    }
    return digits;
  }

  private static int[] setsOf(int[] state) {
    int[] sets = new int[81];
    for (int board = 0; board < OPEN; board++) {
      for (int left = state[board]; left != 0; left &= left - 1) {
        sets[board / 9 * 27 + Digits.lowest(left) - 1] |= 1 << (board % 9);
      }
    }
    return sets;
  }
}
