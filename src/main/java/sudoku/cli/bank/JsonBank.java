package sudoku.cli.bank;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import sudoku.check.Input;
import sudoku.check.Item;
import sudoku.check.MemberNames;
import sudoku.check.QuestionReader;
import sudoku.check.Task;
import sudoku.json.Json;
import sudoku.json.JsonFile;
import sudoku.json.JsonSpan;
import sudoku.json.Members;
import sudoku.links.Links;
import sudoku.notation.Excerpt;
import sudoku.notation.Notation;
import sudoku.problem.Problem;
import sudoku.problem.Problem.Code;
import sudoku.text.common.DamagedGrids;

/**
 * Finds the items in a JSON file, wherever a site keeps them, and turns each into a job.
 *
 * <pre>{@code
 * {"rules": {"size": 4},                       shared with all the items in this object
 *  "updated": "2026-03-01",                    skipped
 *  "easy": [{"puzzle": "…", "title": "One"},   an item, whose title is skipped
 *           {"title": "Two"}]}                 an error, since it stands among items
 * }</pre>
 */
final class JsonBank {
  /** No request has as many, so any more would only repeat a fault. */
  private static final int MOST_MEMBERS = 30;

  private static final String WHAT_AN_ITEM_IS =
      " An item is an object with a \"puzzle\" or a \"grid\".";

  private final String file;
  private final Intake intake;
  private boolean isEmpty = true;

  /** The bytes that have become trees since the last job. The next job keeps them in memory. */
  private long bytesHeld;

  JsonBank(String file, Intake intake) {
    this.file = file;
    this.intake = intake;
  }

  void read(JsonFile json, QuestionReader reader) {
    while (true) {
      try {
        JsonSpan value = json.next();
        if (value == null) break;
        readOutermost(value, reader);
      } catch (Problem broken) {
        fail(broken.place().getOrDefault("line", Item.NO_LINE), broken);
      }
    }
    if (isEmpty) fail(Item.NO_LINE, new Problem(Code.INVALID_REQUEST, "It has no items."));
  }

  /** Where a whole value has no item, a grid in it shows best what its owner has to change. */
  private void readOutermost(JsonSpan value, QuestionReader reader) {
    Json outline = value.outline();
    if (outline.isArray() && !isOneGrid(value, reader)) {
      readList(value, reader);
    } else if (!outline.isArray() && !outline.isObject() && !outline.isString()) {
      String detail = "The value " + Excerpt.of(outline.text) + " is no grid." + WHAT_AN_ITEM_IS;
      fail(value.line(), new Problem(Code.INVALID_REQUEST, detail));
    } else if (!hasNoItem(value) || !refuseStrayGrid(value, reader)) {
      readItemOrItems(value, reader);
    }
  }

  private static boolean hasNoItem(JsonSpan value) {
    return value.outline().isObject() && !JsonShapes.isRequest(value) && !JsonShapes.isBatch(value);
  }

  private static boolean isOneGrid(JsonSpan array, QuestionReader reader) {
    return passes(
        array, tree -> !tree.children.isEmpty() && JsonShapes.isOneGrid(tree, reader.notation()));
  }

  /** Reads a value that is an item, or has items in it, or both. If it is neither, it is an error. */
  private void readItemOrItems(JsonSpan value, QuestionReader reader) {
    try {
      if (value.outline().isArray() && JsonShapes.holdsItems(value)) {
        readList(value, reader);
      } else if (!JsonShapes.isBatch(value)) {
        readItem(value, reader);
      } else if (JsonShapes.isRequest(value)) {
        readItem(value, reader);
        readBatch(value, reader, true);
      } else {
        readBatch(value, reader, false);
      }
    } catch (Problem e) {
      fail(value.line(), e);
    }
  }

  /** A list of items must have nothing else in it. A group with no items is passed over. */
  private void readList(JsonSpan list, QuestionReader reader) {
    boolean isOfItems =
        !list.anyChild(JsonShapes::holdsItems) || list.anyChild(JsonShapes::isRequest);
    list.forEachChild(element -> {
      if (isOfItems || JsonShapes.holdsItems(element)) readItemOrItems(element, reader);
      else if (!refuseStrayGrid(element, reader))
        intake.skipped().line(new Location(file, element.line()));
    });
  }

  private void readBatch(JsonSpan batch, QuestionReader outer, boolean isItemToo) {
    Members members = new Members(shared(batch), Code.INVALID_REQUEST, "rules", "symbols");
    QuestionReader reader = outer.sharing(members.neverNull("rules"), members.optional("symbols"));
    batch.forEachChild(member -> {
      if (JsonShapes.holdsItems(member)) {
        readItems(member, reader);
      } else if (!isItemToo && !MemberNames.mattersRoundItems(member.outline().name)) {
        intake.skipped().member(member.outline().name);
        refuseStrayGrid(member, reader);
      }
    });
  }

  private void readItems(JsonSpan member, QuestionReader reader) {
    if (member.outline().isString()) {
      isEmpty = false;
      TextBank.read(file, member.content(), reader, intake);
    } else if (member.outline().isArray()) {
      readList(member, reader);
    } else {
      readItemOrItems(member, reader);
    }
  }

  private void readItem(JsonSpan value, QuestionReader reader) {
    Json request =
        value.outline().isObject() ? request(value) : trees(List.of(value)).get(0);
    Location location = new Location(file, value.line(), request.numberInArray());
    add(new Job(
        location, request::pointer, bytesHeld, () -> new Item(reader, intake.task(), request)));
  }

  /** An item as the API would take it, without the site's own members. */
  private Json request(JsonSpan item) {
    boolean gridIsPuzzle = intake.task() == Task.ANALYZE
        && !item.anyChild(member -> member.outline().name.equalsIgnoreCase("puzzle"));
    List<JsonSpan> wanted = new ArrayList<>();
    item.forEachChild(member -> {
      String name = member.outline().name;
      if (JsonShapes.holdsItems(member)) return;
      if (!matters(name, gridIsPuzzle)) intake.skipped().member(name);
      else if (wanted.size() < MOST_MEMBERS) wanted.add(member);
    });
    List<Json> members = trees(wanted);
    if (gridIsPuzzle)
      members.replaceAll(member -> isGrid(member.name) ? member.standingFor("puzzle") : member);
    return item.outline().with(members);
  }

  private boolean matters(String name, boolean gridIsPuzzle) {
    return (gridIsPuzzle && isGrid(name)) || MemberNames.mattersInItem(name, intake.task());
  }

  private static boolean isGrid(String name) {
    return name.equalsIgnoreCase("grid");
  }

  /** What an object shares with the items in it. */
  private Json shared(JsonSpan batch) {
    List<JsonSpan> wanted = new ArrayList<>();
    batch.anyChild(member -> {
      if (MemberNames.mattersRoundItems(member.outline().name) && !JsonShapes.holdsItems(member))
        wanted.add(member);
      return wanted.size() == MOST_MEMBERS;
    });
    return batch.outline().with(trees(wanted));
  }

  /** A grid that is in no item would go unchecked, so the first one in a value is an error. */
  private boolean refuseStrayGrid(JsonSpan value, QuestionReader reader) {
    Notation notation = reader.notation();
    if (value.length() < notation.area() / 3) return false;
    if (value.outline().isObject() || !passes(value, tree -> isMeantAsGrid(tree, notation)))
      return value.anyChild(child -> refuseStrayGrid(child, reader));
    String detail =
        "The grid at " + value.outline().pointer() + " was not checked." + WHAT_AN_ITEM_IS;
    fail(value.line(), value.outline().problem(Code.INVALID_REQUEST, detail));
    return true;
  }

  /** A grid, a text of damaged ones or of several, or a link in a list. A lone link may be a source. */
  private static boolean isMeantAsGrid(Json value, Notation notation) {
    return Input.isSoundGrid(value, notation)
        || (value.isString() && DamagedGrids.isDamagedGrid(value.text, notation))
        || (value.numberInArray() > 0 && Links.IS_LINK.test(value.text));
  }

  /** Whether a value can be held as a tree, and that passes a test. */
  private static boolean passes(JsonSpan value, Predicate<Json> test) {
    try {
      return value.length() <= MemoryLimits.LARGEST_ITEM && test.test(value.tree());
    } catch (Problem tooDeep) {
      return false;
    }
  }

  private List<Json> trees(List<JsonSpan> values) {
    long bytes = 0;
    for (JsonSpan value : values) bytes += value.length();
    if (bytes > MemoryLimits.LARGEST_ITEM) throw MemoryLimits.tooLarge("The item");
    bytesHeld += bytes;
    List<Json> trees = new ArrayList<>();
    for (JsonSpan value : values) trees.add(value.tree());
    return trees;
  }

  private void fail(int line, Problem problem) {
    add(Job.failed(new Location(file, line), problem));
  }

  private void add(Job job) {
    isEmpty = false;
    bytesHeld = 0;
    intake.jobs().accept(job);
  }
}
