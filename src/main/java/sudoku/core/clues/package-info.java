/**
 * Internal. What each kind of clue means: how a grid breaks it, in words for a player, and how it is
 * described to the search.
 *
 * <p>Start at {@link sudoku.core.clues.Meaning}, which every kind extends. The table that gives each
 * type of clue its meaning is {@code ClueTypes}, in {@code core}.
 *
 * <p>This package lies below {@code core}, and uses only {@code search}. So a cell is here its position
 * in reading order, and a set of digits is the bits of an {@code int}.
 */
package sudoku.core.clues;
