package sudoku.search;

/** What two digits must have to do with each other. */
@FunctionalInterface
public interface Relation {
  boolean holds(int first, int second);
}
