package sudoku.bench;

import java.util.Collections;
import java.util.List;
import sudoku.Grids;
import sudoku.api.Api;
import sudoku.api.Request;
import sudoku.api.Route;

/** A batch of 10,000 against one of 1,000, as JSON and as text. */
public final class BatchScaling {
  private static final int ROUNDS = 31;

  private BatchScaling() {}

  public static void main(String[] args) {
    for (String form : List.of("JSON", "text")) {
      Samples small = new Samples();
      Samples large = new Samples();
      for (int round = 0; round < ROUNDS; round++) {
        measure(form, 1_000, small);
        measure(form, 10_000, large);
      }
      System.out.printf(
          "%s: 1,000 in %.1f ms, 10,000 in %.1f ms, %.1fx the time%n",
          form, small.median(), large.median(), large.median() / small.median());
    }
  }

  private static void measure(String form, int count, Samples millis) {
    List<String> grids = Collections.nCopies(count, Grids.SOLVED);
    String body = form.equals("text")
        ? String.join("\n", grids)
        : "{\"items\":[\"" + String.join("\",\"", grids) + "\"]}";
    long start = System.nanoTime();
    int status = Api.handle(new Request("POST", Route.VALIDATE_BATCH.path, body, false, 10_000))
        .status();
    millis.addMillisSince(start);
    if (status != 200) throw new IllegalStateException("The batch got a " + status);
  }
}
