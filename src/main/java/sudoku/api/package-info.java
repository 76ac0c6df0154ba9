/**
 * Internal. The HTTP API, with no AWS type in it. {@link sudoku.api.Api} routes a request; its body
 * is read into a {@code Json} tree and from there into a {@code Question}, which writes its answer.
 * Whatever refuses a request throws a {@code Problem}.
 */
package sudoku.api;
