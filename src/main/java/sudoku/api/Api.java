package sudoku.api;

import java.time.Duration;
import sudoku.api.Problem.Code;
import sudoku.core.Budget;
import sudoku.text.Excerpt;

/** Routes a request and answers it. This is the one place where a problem becomes a response. */
public final class Api {
  private Api() {}

  /** Throws only on a bug; the caller then logs it and sends {@link #internalError}. */
  public static Response handle(Request request) {
    Route route = Route.at(request.path());
    if (route == null) {
      String detail = "Nothing is at " + Excerpt.of(request.path()) + ". Post a grid to "
          + Route.VALIDATE.path + ", or see " + Route.OPENAPI.path + ".";
      return new Problem(Code.NOT_FOUND, detail).toResponse();
    }
    if (!route.method.equals(request.method())) {
      String detail =
          route.path + " takes " + route.method + ", not " + Excerpt.of(request.method()) + ".";
      return new Problem(Code.METHOD_NOT_ALLOWED, detail)
          .toResponse()
          .withHeader("Allow", route.method);
    }
    try {
      return route.method.equals("GET") ? Assets.serve(route) : answer(route, request);
    } catch (Problem problem) {
      return problem.toResponse();
    }
  }

  /** The answer to an invocation that holds no HTTP request. */
  public static Response invalidEvent(String detail) {
    return new Problem(Code.INVALID_EVENT, detail).toResponse();
  }

  public static Response internalError() {
    return new Problem(
            Code.INTERNAL_ERROR, "The service failed. This is its fault, not the request's.")
        .toResponse();
  }

  private static Response answer(Route route, Request request) {
    // A function that is short of time gives half of it to the search.
    long available =
        Math.max(request.millisLeft() - Limits.RESERVE_MILLIS, request.millisLeft() / 2);
    Json body = Body.read(request);
    JsonWriter out = new JsonWriter().beginObject();
    String outcome = "batch";
    if (route.isBatch()) {
      Batch.answer(route, body, Math.min(available, Limits.BATCH_SEARCH_MILLIS), out);
    } else {
      Question question = route.question(body);
      if (question.needsSearch()) {
        question.search(Budget.of(Duration.ofMillis(Math.min(available, Limits.SEARCH_MILLIS))));
      }
      outcome = question.writeAnswer(out);
    }
    return Response.of(200, "application/json", out.endObject().toString(), outcome);
  }
}
