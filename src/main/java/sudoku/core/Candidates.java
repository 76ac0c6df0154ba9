package sudoku.core;

/**
 * The digits that each cell can still hold at one point of a search, with a record of what changed
 * so that the consequences can be followed up.
 */
final class Candidates {
  private int[] sets;

  /** The cells that came down to one digit since the last move, in order. */
  private final int[] filled;

  private int filledCount;
  private int handedOut;
  private int changes;

  Candidates(int cellCount) {
    sets = new int[cellCount];
    filled = new int[cellCount];
  }

  /** Turns to another point of the search, whose sets of {@link Digits} are changed in place. */
  void moveTo(int[] sets) {
    this.sets = sets;
    filledCount = 0;
    handedOut = 0;
  }

  int at(int cell) {
    return sets[cell];
  }

  /** Removes all other digits from a cell. Returns false if none would be left. */
  boolean keep(int cell, int digits) {
    int kept = sets[cell] & digits;
    if (kept == sets[cell]) return true;
    if (kept == 0) return false;
    sets[cell] = kept;
    changes++;
    if (Digits.isSingle(kept)) filled[filledCount++] = cell;
    return true;
  }

  /** Removes the digit of a filled cell from the rest of a unit. Returns false at a dead end. */
  boolean exclude(int[] unit, int filledCell) {
    int[] sets = this.sets;
    int digit = sets[filledCell];
    for (int cell : unit) {
      if ((sets[cell] & digit) != 0 && cell != filledCell && !keep(cell, ~digit)) return false;
    }
    return true;
  }

  /**
   * Given that the cells must hold all these digits, places each that has one cell left. Returns
   * false at a dead end.
   */
  boolean require(int[] cells, int digits) {
    int[] sets = this.sets;
    int once = 0;
    int twice = 0;
    int open = 0;
    for (int cell : cells) {
      int set = sets[cell];
      twice |= once & set;
      once |= set;
      open |= set & (-(set & (set - 1)) >> 31); // The set unless it is single, with no branch.
    }
    if ((digits & ~once) != 0) return false;
    int lonely = digits & open & ~twice;
    if (lonely == 0) return true;
    for (int cell : cells) {
      int here = sets[cell] & lonely;
      if (here != 0 && !(Digits.isSingle(here) && keep(cell, here))) return false;
    }
    return true;
  }

  /** A cell that was filled and not yet returned, or -1. */
  int nextFilled() {
    return handedOut == filledCount ? -1 : filled[handedOut++];
  }

  /** Adds one to the count of each cell that was filled since the last move. */
  void tallyFilled(int[] counts) {
    for (int i = 0; i < filledCount; i++) counts[filled[i]]++;
  }

  /** A number that moves on with every change. */
  int changes() {
    return changes;
  }
}
