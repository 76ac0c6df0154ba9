package sudoku.api;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import sudoku.api.Problem.Code;
import sudoku.core.Budget;
import sudoku.text.Entry;
import sudoku.text.GridText;
import sudoku.text.ReadException;

/** Many questions in one request. A bad one becomes an error in its place. */
final class Batch {
  private static final int NO_LINE = 0;

  private Batch() {}

  /** Writes the {@code results} member. */
  static void answer(Route route, Json body, long searchMillis, JsonWriter out) {
    Scheduler scheduler = new Scheduler(searchMillis, System::nanoTime);
    List<Item> items = body.isString() ? fromText(route, body.text) : fromJson(route, body);
    scheduler.run(items);
    out.name("results").beginArray();
    for (int i = 0; i < items.size(); i++) {
      items.get(i).writeAnswer(out.beginObject());
      out.endObject();
      if (out.escapedBytes() + "]}".length() > Limits.ANSWER_BYTES) {
        throw new Problem(
            Code.TOO_LARGE,
            "The answer passes " + Limits.ANSWER_BYTES / 1_000_000 + " MB at item " + (i + 1)
                + " of " + items.size() + ". Send fewer items at a time.");
      }
    }
    out.endArray();
  }

  private static List<Item> fromJson(Route route, Json body) {
    Json list = new Members(body, Code.INVALID_REQUEST, "items").subject("items");
    if (!list.isArray()) throw list.mustBe(Code.INVALID_REQUEST, "an array of requests or grids");
    if (list.children.size() > Limits.BATCH_ITEMS) {
      throw list.problem(
          Code.TOO_LARGE,
          "The batch has " + list.children.size() + " items; the limit is " + Limits.BATCH_ITEMS
              + ". Send it in parts.");
    }
    return list.children.stream()
        .map(item -> new Item(NO_LINE, () -> route.question(item)))
        .toList();
  }

  private static List<Item> fromText(Route route, String text) {
    List<Item> items = new ArrayList<>();
    try {
      Iterator<Entry> entries =
          GridText.all(text.lines().iterator(), Game.CLASSIC.notation(), line -> false);
      while (entries.hasNext()) {
        if (items.size() == Limits.BATCH_ITEMS) {
          throw new Problem(
              Code.TOO_LARGE,
              "The text holds more than " + Limits.BATCH_ITEMS + " grids. Send it in parts.");
        }
        Entry entry = entries.next();
        items.add(new Item(entry.line(), () -> {
          if (entry instanceof Entry.Damaged damaged) throw damaged.damage();
          return route.question(((Entry.Grids) entry).grid());
        }));
      }
    } catch (ReadException e) {
      throw Problem.of(e, "");
    }
    return items;
  }

  /** A question that keeps its problem to itself. */
  private static final class Item implements Question {
    private final int line;
    private @Nullable Question question;
    private @Nullable Problem problem;

    Item(int line, Supplier<Question> reader) {
      this.line = line;
      try {
        question = reader.get();
      } catch (Problem e) {
        problem = e;
      } catch (ReadException e) {
        problem = Problem.of(e, "");
      }
    }

    @Override
    public boolean needsSearch() {
      return question != null && question.needsSearch();
    }

    @Override
    public void search(Budget budget) {
      try {
        if (question != null) question.search(budget);
      } catch (Problem e) {
        question = null;
        problem = e;
      }
    }

    @Override
    public String writeAnswer(JsonWriter out) {
      if (line != NO_LINE) out.member("line", line);
      if (problem != null) problem.write(out.name("error"));
      return question == null ? "error" : question.writeAnswer(out);
    }
  }
}
