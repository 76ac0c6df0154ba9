/** A TypeScript caller of the published types. The type checker is its test. */
import { analyze, liveCheck, read, SudokuError, validate, type Rules } from "sudoku-validator";

const rules: Rules = { size: 4, antiKing: true, clues: [{ type: "arrow", cells: ["r1c1", { row: 0, col: 1 }] }] };
const reading = await read({ puzzle: "1...............", rules });
const { solution = [] } = await analyze({ puzzle: reading.puzzle, rules: reading.rules, includeSolution: true });
await validate({ grid: solution, rules }).catch((error) => error instanceof SudokuError && error.problem.code);

const check = liveCheck(({ verdict, problem }) => console.log(verdict?.status ?? problem?.detail));
const board = document.createElement("sudoku-board");
board.grid = null;
board.texts = { check: "Prüfen", arrowRule: "Pfeil", onTrack: (left) => left.toFixed() };
board.texts = { onTrack: "Noch {0}" };
board.pending = board.timer && board.live;
board.addEventListener("unsaved", ({ detail }) => detail.updatedAt);
board.addEventListener("change", ({ detail }) => check({ grid: detail, rules }));
board.addEventListener("verdict", ({ detail }) => detail.violations.length);
board.addEventListener("statechange", ({ detail }) => (board.state = detail));
board.addEventListener("solved", ({ detail }) => (board.readonly = detail.matchesSolution === true));
const { settlingGivens = [] } = await analyze({ puzzle: reading.puzzle, rules, advise: true });
board.annotations = settlingGivens.map(({ row, col, digit }) => ({
  row,
  col,
  tone: "good",
  label: "settles it",
  text: `${digit}`,
}));
await validate({ grid: solution, solution, rules });
reading.drawings?.map((drawing) => drawing.shape === "line" && drawing.points[0]);

// @ts-expect-error There is no such clue.
board.rules = { clues: [{ type: "arow", cells: [] }] };
// @ts-expect-error The grid is required.
await validate({ puzzle: "" });
