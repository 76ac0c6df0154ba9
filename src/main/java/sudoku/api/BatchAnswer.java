package sudoku.api;

import java.util.List;
import sudoku.check.Batch;
import sudoku.check.Clock;
import sudoku.check.Deadline;
import sudoku.check.Item;
import sudoku.check.QuestionReader;
import sudoku.check.RequestLimits;
import sudoku.check.ResultWriter;
import sudoku.check.Scheduler;
import sudoku.check.Task;
import sudoku.core.Budget;
import sudoku.json.Json;
import sudoku.json.JsonWriter;
import sudoku.problem.Problem;
import sudoku.problem.Problem.Code;

/** Answers a batch within the limits on its items, its time and the size of its answer. */
final class BatchAnswer {
  private BatchAnswer() {}

  static String of(QuestionReader reader, Task task, Json body, long millis, Clock clock) {
    Scheduler scheduler = new Scheduler(
        Math.min(millis, RequestLimits.BATCH_SEARCH_MILLIS),
        RequestLimits.SEARCH_MILLIS,
        clock::nanos);
    Batch batch = Batch.read(reader, task, body, RequestLimits.BATCH_ITEMS);
    scheduler.run(batch.items());
    return write(batch, Deadline.in(RequestLimits.BATCH_JUDGING_MILLIS, clock));
  }

  /** Judges each item as it is written, since ten thousand verdicts would not fit the heap. */
  static String write(Batch batch, Budget judging) {
    JsonWriter out = new JsonWriter().beginObject().name("results").beginArray();
    List<Item> items = batch.items();
    for (int i = 0; i < items.size(); i++) {
      if (judging.isSpent()) throw tooLarge("The batch runs out of time", i, items);
      ResultWriter.label(out.beginObject(), items.get(i));
      ResultWriter.writeBriefly(out, items.get(i).result());
      out.endObject();
      if (out.escapedBytes() + "]}".length() > RequestLimits.BATCH_ANSWER_BYTES) {
        throw tooLarge(
            "The answer passes " + RequestLimits.BATCH_ANSWER_BYTES / 1_000_000 + " MB", i, items);
      }
    }
    out.endArray();
    if (!batch.passedOver().isEmpty()) {
      out.name("passedOver").beginArray();
      for (int line : batch.passedOver()) out.value(line);
      out.endArray();
    }
    return out.endObject().toString();
  }

  private static Problem tooLarge(String fault, int index, List<Item> items) {
    return new Problem(
        Code.TOO_LARGE,
        fault + " at item " + (index + 1) + " of " + items.size()
            + ". Send fewer items at a time.");
  }
}
