/**
 * Internal. HTTP, with no AWS type in it: routes, limits, status codes and files. Start at {@link
 * sudoku.api.Api}, which hands the judging to {@code sudoku.check}.
 */
package sudoku.api;
