package sudoku.api;

import sudoku.check.Answers;
import sudoku.check.Clock;
import sudoku.check.Input;
import sudoku.check.RequestLimits;
import sudoku.check.Result;
import sudoku.check.Task;
import sudoku.json.JsonWriter;
import sudoku.notation.Excerpt;
import sudoku.problem.Problem;
import sudoku.problem.Problem.Code;

/** Routes a request and answers it. This is the one place where a problem becomes a response. */
public final class Api {
  private Api() {}

  /** Throws only on a bug; the caller then logs it and sends {@link #internalError}. */
  public static Response handle(Request request) {
    return handle(request, new Clock());
  }

  static Response handle(Request request, Clock clock) {
    Response response = route(request, clock);
    return request.method().equals("HEAD") ? response.withBody("") : response;
  }

  public static Response notFound(String path) {
    return refusal(new Problem(
        Code.NOT_FOUND,
        "Nothing is at " + Excerpt.of(path) + ". Post a grid to " + Route.VALIDATE.path
            + ", or see " + Route.OPENAPI.path + "."));
  }

  /** The answer to an invocation that holds no HTTP request. */
  public static Response invalidEvent(String detail) {
    return refusal(new Problem(Code.INVALID_EVENT, detail));
  }

  public static Response internalError() {
    return refusal(new Problem(
        Code.INTERNAL_ERROR, "The service failed. This is its fault, not the request's."));
  }

  private static Response route(Request request, Clock clock) {
    Route route = Route.at(request.path());
    if (route == null) return notFound(request.path());
    boolean isFile = route.method.equals("GET");
    if (!route.method.equals(request.method()) && !(isFile && request.method().equals("HEAD"))) {
      String detail =
          route.path + " takes " + route.method + ", not " + Excerpt.of(request.method()) + ".";
      return refusal(new Problem(Code.METHOD_NOT_ALLOWED, detail))
          .withHeader("Allow", isFile ? "GET, HEAD" : route.method);
    }
    if (isFile) return Assets.serve(route, request);
    try {
      if (!request.query().isEmpty()) Query.check(request.query());
      Response answer = answer(route, request, clock);
      return answer.bytesSent() > Gzip.PLAIN_BYTES ? Gzip.offer(answer, request) : answer;
    } catch (Problem problem) {
      return refusal(problem);
    }
  }

  private static Response answer(Route route, Request request, Clock clock) {
    // A function that is short of time gives half of it to the search.
    long available =
        Math.max(request.millisLeft() - RequestLimits.RESERVE_MILLIS, request.millisLeft() / 2);
    String body = Body.text(request);
    Task task =
        route == Route.VALIDATE || route == Route.VALIDATE_BATCH ? Task.VALIDATE : Task.ANALYZE;
    if (route == Route.VALIDATE_BATCH || route == Route.ANALYZE_BATCH) {
      String results = BatchAnswer.of(Answers.reader(), task, Input.body(body), available, clock);
      return Response.ofJson(results, "batch");
    }
    Result result = route == Route.READ
        ? Answers.read(body)
        : Answers.settle(task, body, Math.min(available, RequestLimits.SEARCH_MILLIS), clock);
    return Response.ofJson(Answers.json(result), result.outcome());
  }

  private static Response refusal(Problem problem) {
    return Response.of(
        problem.code.status,
        "application/problem+json",
        Answers.json(problem),
        JsonWriter.id(problem.code));
  }
}
