package sudoku.grade;

/**
 * If the 7s of rows 1 and 5 can go only in columns 2 and 8, then no other row has its 7 in those
 * columns. That is an X-wing, and with three lines a swordfish. Rows and columns may change roles.
 */
record Fish(int count) implements Deduction {
  @Override
  public void find(PencilMarks marks, Step step) {
    int size = marks.units.size;
    int[] places = new int[size];
    for (int digit = 0; digit < size; digit++) {
      for (int firstBase = 0; firstBase <= size; firstBase += size) {
        int firstCover = size - firstBase;
        for (int i = 0; i < size; i++) places[i] = marks.places(firstBase + i, digit);
        for (int bases : Subsets.among(places, count)) {
          // A position in a row is the number of a column, and the other way round.
          for (int left = Subsets.union(places, bases); left != 0; left = Bits.rest(left)) {
            int cover = firstCover + Bits.first(left);
            step.remove(cover, marks.places(cover, digit) & ~bases, 1 << digit);
          }
        }
      }
    }
  }
}
