/** Which judge the board's tests play on: the API, or with SUDOKU_JUDGE=package the web package. */
export const isOnPackage = process.env.SUDOKU_JUDGE === "package";

/** Whether a test that stages the API's answers must be left out. It is then marked as skipped. */
export function lacksApi(t) {
  if (isOnPackage) t.skip("It needs the API.");
  return isOnPackage;
}
