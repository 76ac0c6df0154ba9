/**
 * Internal. The Lambda entry point, {@link sudoku.lambda.Handler}, and the serializer that the
 * runtime uses for its events.
 */
package sudoku.lambda;
