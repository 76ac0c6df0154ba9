package sudoku.cli.bank;

import static sudoku.cli.bank.JsonShapes.holdsRequests;
import static sudoku.cli.bank.JsonShapes.isNamed;
import static sudoku.cli.bank.JsonShapes.isShared;
import static sudoku.cli.bank.JsonShapes.members;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sudoku.check.Ignored;
import sudoku.check.QuestionReader;
import sudoku.check.Task;
import sudoku.json.Json;
import sudoku.json.JsonSpan;
import sudoku.json.Members;
import sudoku.problem.Problem.Code;
import sudoku.text.guard.WatchedMember;

/**
 * Sorts the members of an object in a site's JSON. A grid under a name of the site's own may be the
 * object's <i>subject</i>, which is the puzzle or grid to check, or its key:
 *
 * <pre>{@code
 * {"puzzle": "53..7…", "answer": "534678…"}    a puzzle and its key
 * {"board": "53..7…", "answer": "534678…"}     the same
 * {"id": 7, "board": "53..7…"}                 a puzzle
 * {"mon": "53..7…", "tue": "6....5…"}          no subject, but two items
 * }</pre>
 */
final class SiteObject {
  /** What becomes of a member. */
  enum Role {
    /** It is read with the object: it is ours, or is the subject or key, or is refused as a slip. */
    READ,
    /** It is an item, or has items in it. */
    ITEMS,
    /** It has a grid that cannot be an item, and that would go unchecked. */
    STRAY_GRID,
    IGNORED
  }

  private static final List<String> OF_VALIDATE = QuestionReader.members(Task.VALIDATE);
  private static final List<String> OF_ANALYZE = QuestionReader.members(Task.ANALYZE);

  private static final List<String> NAMES_OF_KEYS =
      List.of("solution", "solutions", "answer", "answers", "key", "keys");

  private final JsonSpan object;
  private final QuestionReader reader;
  private final Task task;
  private final Scope scope;

  /** Whether it has a "puzzle" or a "grid". */
  private final boolean isRequest;

  /** Whether it is a request whose members all show at a glance what they are, as most do. */
  private final boolean isPlain;

  /** The members that stand for those of a request, if they have other names. */
  private @Nullable JsonSpan subject;

  private @Nullable JsonSpan key;

  private boolean isItem;
  private @Nullable QuestionReader readerOfItems;

  SiteObject(JsonSpan object, QuestionReader reader, Task task) {
    this.object = object;
    this.reader = reader;
    this.task = task;
    scope = new Scope(reader).within(object);
    isRequest = JsonShapes.isRequest(object);
    isPlain = isRequest && !object.anyChild(this::needsSorting);
    if (!isPlain) findSubjectAndKey();
    isItem = hasSubject() || !object.anyChild(member -> roleOf(member) == Role.ITEMS);
  }

  /** Whether a member of the site's own could be a grid or a slip, or could hold one. */
  private boolean needsSorting(JsonSpan member) {
    Json outline = member.outline();
    if (outline.isObject() || holdsRequests(member)) return true;
    if (isOursInAnItem(member)) return false;
    return outline.isArray() || WatchedMember.isNearAny(outline.name) || scope.isGrid(member);
  }

  private void findSubjectAndKey() {
    // Many sites call a puzzle "grid", which on analyze has no other meaning.
    if (task == Task.ANALYZE && isRequest && named("puzzle") == null) subject = named("grid");
    JsonSpan solution = named("solution");
    boolean wantsKey =
        task == Task.ANALYZE && (solution == null || solution.outline().isNull());
    if (isRequest && !wantsKey) return;

    List<JsonSpan> grids = members(object, this::isOwnGrid);
    if (wantsKey && (isRequest || grids.size() == 2)) {
      key = onlyFullOne(grids);
      grids.remove(key);
    }
    if (isRequest || grids.size() != 1) return;
    JsonSpan grid = grids.get(0);
    if (key != null || solution != null || !hasItemsBesides(grid)) subject = grid;
  }

  /** If so, a lone grid is just one more of them, as in {"today": "53..7…", "archive": […]}. */
  private boolean hasItemsBesides(JsonSpan grid) {
    return object.anyChild(member -> !is(member.outline(), grid) && roleOf(member) == Role.ITEMS);
  }

  private @Nullable JsonSpan onlyFullOne(List<JsonSpan> grids) {
    List<JsonSpan> full = new ArrayList<>(grids);
    full.removeIf(grid -> !JsonGrids.isFullGrid(grid, scope.notation()));
    return full.size() == 1 ? full.get(0) : null;
  }

  boolean hasSubject() {
    return isRequest || subject != null;
  }

  /** Whether it is read as an item. So is one with no items in it, which is told what it lacks. */
  boolean isItem() {
    return isItem;
  }

  Role roleOf(JsonSpan member) {
    if (isPlain) return isOurs(member) ? Role.READ : Role.IGNORED;
    if (holdsRequests(member)) return Role.ITEMS;
    if (isRead(member)) return Role.READ;
    if (!scope.holdsGrids(member)) return Role.IGNORED;
    return isRequest || holdsKeys(member) ? Role.STRAY_GRID : Role.ITEMS;
  }

  /** The members that are read, and any slip inside one that is ignored. */
  List<JsonSpan> membersToRead() {
    if (isPlain) return members(object, this::isOurs);
    List<JsonSpan> wanted = members(object, member -> isRead(member) && !holdsRequests(member));
    object.anyChild(member -> member.hasMemberAtAnyDepth(WatchedMember::isNearAny)
        && roleOf(member) == Role.IGNORED
        && addSlipInside(member, wanted));
    return wanted;
  }

  /** Those members as a request that the API would take. */
  Json request(List<JsonSpan> members) {
    List<Json> trees = MemoryLimits.trees(members);
    if (key != null) trees.removeIf(tree -> tree.name.equalsIgnoreCase("solution"));
    trees.replaceAll(this::underOurName);
    return object.outline().with(trees);
  }

  /** The reader for the items in this object, which share its rules and symbols. */
  QuestionReader readerOfItems() {
    if (readerOfItems == null) {
      Json shared = request(isItem ? members(object, JsonShapes::isShared) : membersToRead());
      Members members = new Members(shared, Code.INVALID_REQUEST, "rules", "symbols");
      readerOfItems = reader.sharing(members.neverNull("rules"), members.optional("symbols"));
    }
    return readerOfItems;
  }

  private Json underOurName(Json member) {
    if (is(member, key)) return member.standingFor("solution");
    if (is(member, subject)) return member.standingFor(task == Task.ANALYZE ? "puzzle" : "grid");
    return member;
  }

  private boolean isRead(JsonSpan member) {
    Json outline = member.outline();
    return is(outline, subject) || is(outline, key) || isOurs(member) || isSlip(member);
  }

  private boolean isOurs(JsonSpan member) {
    return isItem ? isOursInAnItem(member) : isShared(member);
  }

  private boolean isOursInAnItem(JsonSpan member) {
    // A site may have a grade of its own, such as "easy".
    if (isNamed(member, "grade") && !member.outline().isBoolean()) return false;
    return isNamed(member, "id") || isOfARequest(member, task);
  }

  private boolean isOwnGrid(JsonSpan member) {
    return !isOfARequest(member, task)
        && !is(member.outline(), subject)
        && !JsonShapes.isItemsOfABatch(member)
        && scope.isGrid(member)
        && !hasAGridAsName(member)
        && !isSlip(member);
  }

  /** Whether a member is a rule outside "rules", as "diagonal": true is, or a misspelt one of ours. */
  private boolean isSlip(JsonSpan member) {
    if (!WatchedMember.isNearAny(member.outline().name)) return false;
    if (isOfARequest(member, Task.VALIDATE) || isOfARequest(member, Task.ANALYZE)) return false;
    // "puzzles" is near "puzzle", but a list of them is no slip.
    if (!scope.isGrid(member) && scope.holdsGrids(member)) return false;
    Json value = JsonGrids.smallTree(member);
    if (value == null) return true;
    return Ignored.couldChangeAVerdict(value, scope.notation());
  }

  /** Finds "variant": {"diagonals": true}. An empty group beside the items may have its own rules. */
  private boolean addSlipInside(JsonSpan value, List<JsonSpan> slips) {
    boolean isEmptyGroup = !isItem && value.anyChild(SiteObject::isEmptyList);
    return value.anyChild(child -> {
      boolean isOff = child.outline().text.equals("false") || isEmptyList(child);
      if (isOff || (isEmptyGroup && isShared(child))) return false;
      return isSlip(child) ? slips.add(child) : addSlipInside(child, slips);
    });
  }

  private static boolean isEmptyList(JsonSpan value) {
    return value.outline().isArray() && !value.anyChild(element -> true);
  }

  /** Keys that stand apart from their puzzles would pass as items, whatever they solve. */
  private boolean holdsKeys(JsonSpan member) {
    if (hasAGridAsName(member)) return true;
    return task == Task.ANALYZE
        ? NAMES_OF_KEYS.stream().anyMatch(name -> isNamed(member, name))
        : isNamed(member, "solution");
  }

  /** As in {"53..7…": "534678…"}. */
  private boolean hasAGridAsName(JsonSpan member) {
    String name = member.outline().name;
    return name.length() >= JsonGrids.SHORTEST && scope.notation().grid(name) != null;
  }

  private static boolean isOfARequest(JsonSpan member, Task task) {
    for (String name : task == Task.VALIDATE ? OF_VALIDATE : OF_ANALYZE) {
      if (isNamed(member, name)) return true;
    }
    return false;
  }

  private static boolean is(Json member, @Nullable JsonSpan chosen) {
    return chosen != null && chosen.outline().name.equals(member.name);
  }

  private @Nullable JsonSpan named(String name) {
    List<JsonSpan> found = members(object, each -> isNamed(each, name) && !holdsRequests(each));
    return found.isEmpty() ? null : found.get(0);
  }
}
