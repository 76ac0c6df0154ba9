/**
 * Says how hard a puzzle is for a person. This package is public, and it needs nothing but {@code
 * sudoku.core}. Its values are immutable and its static methods are safe to call from any thread.
 *
 * <p>Start at {@link sudoku.grade.Grader}. {@link sudoku.grade.Technique} is the ladder that it
 * climbs.
 *
 * <p>A <b>line</b> is a row or a column. A <b>box</b> may also be a jigsaw's region, and a
 * <b>unit</b> is a line or a box. Two cells <b>see</b> each other if they share a unit. A cell's
 * <b>candidates</b> are the digits that it could still hold, and a digit's <b>places</b> in a unit
 * are the cells there that could still hold it.
 */
package sudoku.grade;
