package sudoku.cli.bank;

import static sudoku.cli.bank.JsonShapes.holdsRequests;

import java.util.ArrayList;
import java.util.List;
import sudoku.check.Item;
import sudoku.check.QuestionReader;
import sudoku.check.Task;
import sudoku.json.Json;
import sudoku.json.JsonFile;
import sudoku.json.JsonReader;
import sudoku.json.JsonSpan;
import sudoku.notation.Excerpt;
import sudoku.problem.Problem;
import sudoku.problem.Problem.Code;

/**
 * Finds the items in a JSON file, wherever a site keeps them, and turns each into a job.
 *
 * <pre>{@code
 * {"rules": {"size": 4},                       shared with all the items in this object
 *  "updated": "2026-03-01",                    ignored
 *  "easy": [{"puzzle": "…", "title": "One"},   an item, whose title is ignored
 *           {"title": "Two"}],                 an error, since it stands among items
 *  "hard": ["…", "…"]}                         two items
 * }</pre>
 */
final class JsonBank {
  private final String file;
  private final Intake intake;
  private boolean isEmpty = true;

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

  private void readOutermost(JsonSpan value, QuestionReader reader) {
    Json outline = value.outline();
    if (outline.isArray() && !JsonGrids.canOnlyBeOneGrid(value, reader.notation())) {
      readList(value, reader);
    } else if (outline.isArray() || outline.isObject() || outline.isString()) {
      readItemOrItems(value, reader);
    } else {
      String detail = "The value " + Excerpt.of(outline.text)
          + " is no grid. An item is a grid, or an object with a \"puzzle\" or a \"grid\".";
      fail(value.line(), new Problem(Code.INVALID_REQUEST, detail));
    }
  }

  /** Reads a value that is an item, or has items in it, or both. If it is neither, it is an error. */
  private void readItemOrItems(JsonSpan value, QuestionReader reader) {
    try {
      if (value.outline().isObject()) readObject(value, reader);
      else if (isList(value, reader)) readList(value, reader);
      else addItem(value, MemoryLimits.trees(List.of(value)).get(0), value.length(), reader);
    } catch (Problem e) {
      fail(value.line(), e);
    }
  }

  private static boolean isList(JsonSpan value, QuestionReader reader) {
    return value.outline().isArray()
        && !JsonGrids.isGrid(value, reader.notation())
        && holdsItems(value, reader);
  }

  private static boolean holdsItems(JsonSpan value, QuestionReader reader) {
    return holdsRequests(value) || new Scope(reader).holdsGrids(value);
  }

  /** A list of items must have nothing else in it. In a list of groups, an empty one is passed over. */
  private void readList(JsonSpan list, QuestionReader reader) {
    boolean isOfItems = !list.anyChild(element -> holdsItems(element, reader))
        || list.anyChild(element -> isItem(element, reader));
    list.forEachChild(element -> {
      if (isPuzzleAndKey(element, reader)) addPuzzleAndKey(element, reader);
      else if (isOfItems || holdsItems(element, reader)) readItemOrItems(element, reader);
      else intake.skipped().line(new Location(file, element.line()));
    });
  }

  /** Whether an element of a list is an array of just an unfinished grid and a full one. */
  private boolean isPuzzleAndKey(JsonSpan element, QuestionReader reader) {
    if (intake.task() != Task.ANALYZE || !element.outline().isArray()) return false;
    List<JsonSpan> parts = new ArrayList<>();
    element.anyChild(part -> parts.add(part) && parts.size() > 2);
    return parts.size() == 2
        && JsonGrids.isGrid(parts.get(0), reader.notation())
        && !JsonGrids.isFullGrid(parts.get(0), reader.notation())
        && JsonGrids.isFullGrid(parts.get(1), reader.notation());
  }

  private void addPuzzleAndKey(JsonSpan pair, QuestionReader reader) {
    List<Json> grids = pair.tree().children;
    Json request = JsonReader.parse("{}")
        .with(List.of(grids.get(0).standingFor("puzzle"), grids.get(1).standingFor("solution")));
    Location location = new Location(file, pair.line(), pair.outline().numberInArray());
    add(new Job(
        location,
        pair.outline()::pointer,
        pair.length(),
        () -> new Item(reader, Task.ANALYZE, request)));
  }

  private boolean isItem(JsonSpan value, QuestionReader reader) {
    return value.outline().isObject()
        ? new SiteObject(value, reader, intake.task()).hasSubject()
        : JsonGrids.isGrid(value, reader.notation());
  }

  private void readObject(JsonSpan value, QuestionReader reader) {
    SiteObject object = new SiteObject(value, reader, intake.task());
    if (object.isItem()) {
      List<JsonSpan> members = object.membersToRead();
      addItem(value, object.request(members), MemoryLimits.bytes(members), reader);
    }
    value.forEachChild(member -> {
      switch (object.roleOf(member)) {
        case READ -> {}
        case ITEMS -> readMember(member, object.readerOfItems());
        case STRAY_GRID -> refuseStrayGrid(member);
        case IGNORED -> intake.skipped().member(member.outline().name);
      }
    });
  }

  private void readMember(JsonSpan member, QuestionReader reader) {
    if (!JsonShapes.isItemsOfABatch(member)) {
      readItemOrItems(member, reader);
    } else if (member.outline().isArray()) {
      readList(member, reader);
    } else {
      isEmpty = false;
      TextBank.read(file, member.content(), reader, intake);
    }
  }

  private void refuseStrayGrid(JsonSpan member) {
    String detail = "A grid in " + Excerpt.of(member.outline().name)
        + " was not checked. An item has one grid or puzzle, with any key beside it as \"solution\".";
    fail(member.line(), member.outline().problem(Code.INVALID_REQUEST, detail));
  }

  private void addItem(JsonSpan value, Json request, long bytes, QuestionReader reader) {
    Location location = new Location(file, value.line(), request.numberInArray());
    add(new Job(location, request::pointer, bytes, () -> new Item(reader, intake.task(), request)));
  }

  private void fail(int line, Problem problem) {
    add(Job.failed(new Location(file, line), problem));
  }

  private void add(Job job) {
    isEmpty = false;
    intake.jobs().accept(job);
  }
}
