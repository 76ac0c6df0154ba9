package sudoku.problem;

import java.util.LinkedHashMap;
import java.util.Map;
import sudoku.notation.ReadException;
import sudoku.notation.ReadException.Remedy;

/** A refusal, sent as RFC 9457 problem details. */
public final class Problem extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public enum Code {
    EMPTY_BODY(400, "Empty body"),
    MALFORMED_JSON(400, "Malformed JSON"),
    MALFORMED_BODY(400, "Malformed body"),
    /** From the command alone. */
    UNREADABLE_FILE(400, "Unreadable file"),
    INVALID_EVENT(400, "Not an API Gateway event"),
    NOT_FOUND(404, "Not found"),
    METHOD_NOT_ALLOWED(405, "Method not allowed"),
    TOO_LARGE(413, "Too large"),
    INVALID_REQUEST(422, "Invalid request"),
    INVALID_SHAPE(422, "Invalid shape"),
    INVALID_CELL(422, "Invalid cell"),
    INVALID_RULES(422, "Invalid rules"),
    UNSOLVABLE_PUZZLE(422, "Unsolvable puzzle"),
    INVALID_LINK(422, "Invalid link"),
    UNSUPPORTED_PUZZLE(422, "Unsupported puzzle"),
    INTERNAL_ERROR(500, "Internal error");

    public final int status;
    public final String title;

    Code(int status, String title) {
      this.status = status;
      this.title = title;
    }
  }

  public final Code code;
  public final String detail;

  /** A JSON pointer into the request; "" if the fault is in no one part of it. */
  public final String pointer;

  private Remedy remedy = Remedy.NONE;
  private final transient Map<String, Integer> place = new LinkedHashMap<>();

  public Problem(Code code, String detail) {
    this(code, detail, "");
  }

  public Problem(Code code, String detail, String pointer) {
    super(detail, null, false, false);
    this.code = code;
    this.detail = detail;
    this.pointer = pointer;
  }

  public static Problem of(ReadException fault, String pointer) {
    Code code = switch (fault.kind) {
      case SHAPE -> Code.INVALID_SHAPE;
      case CELL -> Code.INVALID_CELL;
      case LINK -> Code.INVALID_LINK;
    };
    return new Problem(code, fault.detail(), pointer)
        .suggesting(fault.remedy)
        .at("row", fault.row)
        .at("col", fault.col);
  }

  /** Records what the detail suggests, so that the API and the command can each say how it is done. */
  public Problem suggesting(Remedy remedy) {
    this.remedy = remedy;
    return this;
  }

  public Remedy remedy() {
    return remedy;
  }

  /** The same refusal, for the part of the request that it came from. */
  public Problem from(String pointer) {
    return new Problem(code, detail, pointer);
  }

  /** Adds a member that says where the fault is, if that is known. */
  public Problem at(String member, int index) {
    if (index >= 0) place.put(member, index);
    return this;
  }

  /** The members that say where the fault is, such as "row" and "col". */
  public Map<String, Integer> place() {
    return place;
  }
}
