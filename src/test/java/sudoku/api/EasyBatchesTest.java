package sudoku.api;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import sudoku.EasyBatches;
import sudoku.EasyBatches.Batch;
import sudoku.check.RequestLimits;

/** Easy puzzles are all settled, however short a large batch makes their turns. */
class EasyBatchesTest {
  /** A tenth of the items in a tenth of the time get the same turns as the whole batch. */
  private static final int SCALE = 10;

  /** What a search takes between two readings of the clock, under Lambda's flags. */
  private static final long STEP_NANOS = 100_000;

  static Stream<Batch> batches() {
    return Stream.concat(EasyBatches.WITHOUT_CLUES.stream(), EasyBatches.WITH_CLUES.stream());
  }

  /** The "solutions" of each result, on a {@link StepClock}. */
  private static List<String> solutions(List<String> items) {
    // A function that is short of time gives half of it to the search.
    long millisLeft = 2 * RequestLimits.BATCH_SEARCH_MILLIS / SCALE;
    String body = "[" + String.join(",", items) + "]";
    Request request = new Request("POST", Route.ANALYZE_BATCH.path, body, false, millisLeft);
    Response response = Api.handle(request, new StepClock(STEP_NANOS));
    return Client.json(response.body()).findValuesAsText("solutions");
  }

  private static long settled(List<String> solutions) {
    return solutions.stream().filter(List.of("unique", "multiple")::contains).count();
  }

  @ParameterizedTest
  @MethodSource("batches")
  void everyItemIsSettled(Batch batch) {
    int count = batch.count() / SCALE;
    assertEquals(count, settled(solutions(batch.items(count))));
  }

  @Test
  void hardItemsStarveNoEasyOneBehindThem() {
    String hard = "{\"puzzle\":\"" + ".".repeat(625)
        + "\",\"rules\":{\"size\":25,\"nonConsecutive\":true,\"antiKnight\":true}}";
    List<String> easy = EasyBatches.WITHOUT_CLUES.get(0).items(100);
    List<String> solutions = solutions(
        Stream.concat(Collections.nCopies(20, hard).stream(), easy.stream()).toList());
    assertEquals(Collections.nCopies(20, "unknown"), solutions.subList(0, 20));
    assertEquals(100, settled(solutions));
  }
}
