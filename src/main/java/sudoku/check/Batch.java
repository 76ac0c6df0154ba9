package sudoku.check;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.IntConsumer;
import sudoku.json.Json;
import sudoku.json.Members;
import sudoku.notation.ReadException;
import sudoku.problem.Problem;
import sudoku.problem.Problem.Code;
import sudoku.text.entry.Entry;

/**
 * Many questions from one body, which is a list of requests or a text.
 *
 * @param passedOver the first few lines of a text that were taken for titles or headings
 */
public record Batch(List<Item> items, List<Integer> passedOver) {
  private static final int MOST_PASSED_OVER = 100;

  /** Reads the items in order. More than {@code most} are refused. */
  public static Batch read(QuestionReader plain, Task task, Json body, int most) {
    Members members = task == Task.ANALYZE
        ? new Members(body, Code.INVALID_REQUEST, "items", "advise", "grade", "rules", "symbols")
        : new Members(body, Code.INVALID_REQUEST, "items", "rules", "symbols");
    Json list = members.subject("items");
    QuestionReader ruled = plain.sharing(members.neverNull("rules"), members.optional("symbols"));
    QuestionReader reader = task == Task.ANALYZE
        ? ruled.asking(members.flag("advise"), members.flag("grade"), false)
        : ruled;
    if (list.isString()) return fromText(reader, task, list, most);
    if (!list.isArray())
      throw list.mustBe(Code.INVALID_REQUEST, "an array of requests or grids, or a text");
    if (list.children.size() > most) {
      throw list.problem(
          Code.TOO_LARGE,
          "The batch has " + list.children.size() + " items; the limit is " + most
              + ". Send it in parts.");
    }
    if (linesIn(list) > RequestLimits.BATCH_LINES) {
      throw list.problem(
          Code.TOO_LARGE,
          "The items have more than " + RequestLimits.BATCH_LINES
              + " lines of text between them. Send the batch in parts.");
    }
    return new Batch(
        list.children.stream().map(request -> new Item(reader, task, request)).toList(), List.of());
  }

  /** How many lines in a value's strings are not empty and end in a line break. */
  private static int linesIn(Json value) {
    int lines = 0;
    for (Json child : value.children) lines += linesIn(child);
    for (int i = 1; i < value.text.length(); i++) {
      if (isLineBreak(value.text.charAt(i)) && !isLineBreak(value.text.charAt(i - 1))) lines++;
    }
    return lines;
  }

  private static boolean isLineBreak(char character) {
    return character == '\n' || character == '\r';
  }

  private static Batch fromText(QuestionReader reader, Task task, Json text, int most) {
    List<Item> items = new ArrayList<>();
    List<Integer> passedOver = new ArrayList<>();
    IntConsumer keepTheFirst = line -> {
      if (passedOver.size() < MOST_PASSED_OVER) passedOver.add(line);
    };
    try {
      Iterator<Entry> entries = reader.entries(task, text.text.lines().iterator(), keepTheFirst);
      while (entries.hasNext()) {
        if (items.size() == most) {
          throw text.problem(
              Code.TOO_LARGE, "The text holds more than " + most + " grids. Send it in parts.");
        }
        items.add(new Item(reader, task, entries.next()));
      }
    } catch (ReadException e) {
      throw Problem.of(e, text.pointer());
    }
    return new Batch(items, passedOver);
  }
}
