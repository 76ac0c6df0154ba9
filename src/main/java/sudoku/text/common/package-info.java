/**
 * What every stage uses: a {@link sudoku.text.common.Stage} itself, a {@link
 * sudoku.text.common.Line} cut into words, a record's {@link sudoku.text.common.Fields}, the tests for {@link
 * sudoku.text.common.DamagedGrids}, and the {@link sudoku.text.common.TextLimits}. Nothing here
 * knows of any one stage.
 */
package sudoku.text.common;
