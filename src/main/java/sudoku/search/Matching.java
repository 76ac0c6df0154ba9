package sudoku.search;

/**
 * If k cells of a house have only k digits between them, no other cell has those: naked and hidden
 * pairs, triples and so on, all at once. On large grids that repays its cost.
 *
 * <p>It first gives each open cell a digit of its own. One digit then leads to another if its cell
 * could take that one instead, and a cell keeps only the digits that lead back round to its own.
 */
final class Matching extends Propagator {
  /** With fewer open cells, singles find all that there is. */
  private static final int FEWEST_OPEN = 4;

  Matching(int[] house) {
    super(house);
  }

  @Override
  boolean narrow(Candidates candidates) {
    int[] sets = candidates.sets;
    int open = 0;
    for (int cell : cells) open += Digits.isSingle(sets[cell]) ? 0 : 1;
    if (open < FEWEST_OPEN) return true;
    Owners owners = new Owners(sets, cells.length);
    for (int cell : cells) {
      owners.tried = 0;
      if (!Digits.isSingle(sets[cell]) && !owners.give(cell)) return false;
    }
    for (int left = owners.taken; left != 0; ) {
      int ring = owners.ring(left);
      if (ring == owners.taken) break;
      for (int rest = ring; rest != 0; rest &= rest - 1) {
        candidates.keep(owners.cells[Digits.lowest(rest)], ring);
      }
      left &= ~ring;
    }
    return true;
  }

  @Override
  int cost() {
    return 4 * cells.length;
  }

  /** Which cell has been given each digit. */
  private static final class Owners {
    final int[] sets;
    final int[] cells;
    int taken;
    int tried;

    Owners(int[] sets, int size) {
      this.sets = sets;
      cells = new int[size + 1];
    }

    /** Gives a cell a free digit, or one whose owner can be given another. */
    boolean give(int cell) {
      int free = sets[cell] & ~taken;
      if (free != 0) {
        taken |= free & -free;
        cells[Digits.lowest(free)] = cell;
        return true;
      }
      for (int left = sets[cell] & ~tried; left != 0; left &= ~tried) {
        tried |= left & -left;
        if (give(cells[Digits.lowest(left)])) {
          cells[Digits.lowest(left)] = cell;
          return true;
        }
      }
      return false;
    }

    /** Of these digits, those that the lowest leads to and that lead back to it. */
    int ring(int digits) {
      int reached = digits & -digits;
      for (int due = reached; due != 0; ) {
        int more = sets[cells[Digits.lowest(due)]] & digits & ~reached;
        due = (due & (due - 1)) | more;
        reached |= more;
      }
      int ring = digits & -digits;
      for (int before = 0; before != ring; ) {
        before = ring;
        for (int left = reached & ~ring; left != 0; left &= left - 1) {
          if ((sets[cells[Digits.lowest(left)]] & ring) != 0) ring |= left & -left;
        }
      }
      return ring;
    }
  }
}
