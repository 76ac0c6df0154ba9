/** A React caller of the published types. The type checker is its test. */
import { useRef, useState } from "react";
import type { SudokuBoard } from "sudoku-validator";

export function Daily({ puzzle }: { puzzle: string }) {
  const [grid, setGrid] = useState<number[][] | null>(null);
  const board = useRef<SudokuBoard>(null);
  return (
    <>
      <sudoku-board puzzle={puzzle} grid={grid} onchange={(event) => setGrid(event.detail)} />
      <sudoku-board ref={board} className="daily" save no-mistakes rules={{ size: 6 }} texts={{ check: "Prüfen" }} />
      <sudoku-board rules='{"size": 6}' onsolved={({ detail }) => detail.valid}>
        The Sudoku has not loaded.
      </sudoku-board>
      <sudoku-board timer live pending={!grid} onunconfirmed={({ detail }) => detail.status} />
      {/* @ts-expect-error A grid is rows of numbers. */}
      <sudoku-board grid={7} />
    </>
  );
}
