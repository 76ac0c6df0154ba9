package sudoku.judge;

/**
 * What the API would have answered.
 *
 * @param status 200 for an answer, even one that finds the grid broken; or the problem's status
 * @param json the answer, or the problem that refuses the request
 */
public record Answer(int status, String json) {
  /** {@return whether the request was refused, so that the JSON is a problem} */
  public boolean isProblem() {
    return status != 200;
  }
}
