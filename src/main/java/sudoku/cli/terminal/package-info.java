/**
 * Internal. What the command knows of its process: the streams that it reads and writes, and the
 * status that it ends with. Nothing here is about Sudoku.
 */
package sudoku.cli.terminal;
