// What sudoku.web.Inquiry exports to worker.js.

interface Inquiry {
  takeTurn(millis: number): string | null;
}

declare function inquire(route: string, body: string, bodyBytes: number): Inquiry;
declare function failure(): string;
