package sudoku.lambda;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestHandler;
import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPEvent;
import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPEvent.RequestContext;
import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPResponse;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import sudoku.api.Api;
import sudoku.api.Request;
import sudoku.api.Response;
import sudoku.api.Route;
import sudoku.json.JsonWriter;

/** Hands an API Gateway event to the API, and logs one line that holds nothing of the caller's. */
public class Handler implements RequestHandler<APIGatewayV2HTTPEvent, APIGatewayV2HTTPResponse> {
  /**
   * The gateway routes by the path as it was sent, but hands over a decoded one. A path that matched
   * only this route has therefore escaped the throttle of the one that it now names.
   */
  private static final String CATCH_ALL = "POST /{proxy+}";

  private static final String HOW_TO_MAKE_AN_EVENT =
      "This event has no \"grid\", and did not come from API Gateway. Send a request such as"
          + " {\"grid\": [[5,3,4,…],…]}, or copy a file from events/. A gateway's event has the request in its \"body\", as a string.";

  static {
    WarmUp.begin();
  }

  @Override
  public APIGatewayV2HTTPResponse handleRequest(APIGatewayV2HTTPEvent event, Context context) {
    long start = System.nanoTime();
    JsonWriter log = new JsonWriter()
        .beginObject()
        .member("requestId", String.valueOf(context.getAwsRequestId()));
    Request request = request(event, context);
    Route route = request == null ? null : Route.at(request.path());
    boolean strayed =
        route != null && route.method.equals("POST") && CATCH_ALL.equals(event.getRouteKey());
    log.member("route", route == null || strayed ? "none" : route.path);
    Response response;
    try {
      if (request == null) response = Api.invalidEvent(HOW_TO_MAKE_AN_EVENT);
      else response = strayed ? Api.notFound(request.path() + "…") : answer(request);
    } catch (RuntimeException | StackOverflowError | OutOfMemoryError e) {
      log.member("stackTrace", stackTrace(e));
      response = Api.internalError();
    }
    log.member("status", response.status()).member("outcome", response.outcome());
    log.member("bytes", response.bytesSent());
    log.member("durationMs", (System.nanoTime() - start) / 1_000_000);
    context.getLogger().log(log.endObject() + "\n");

    APIGatewayV2HTTPResponse reply = new APIGatewayV2HTTPResponse();
    reply.setStatusCode(response.status());
    reply.setHeaders(response.headers());
    reply.setBody(response.body());
    reply.setIsBase64Encoded(response.base64());
    return reply;
  }

  /** A test overrides this to play a bug. */
  Response answer(Request request) {
    return Api.handle(request);
  }

  private static @Nullable Request request(APIGatewayV2HTTPEvent event, Context context) {
    RequestContext gateway = event.getRequestContext();
    if (gateway == null
        || gateway.getHttp() == null
        || gateway.getHttp().getMethod() == null
        || event.getRawPath() == null) {
      return null;
    }
    return new Request(
        gateway.getHttp().getMethod(),
        withoutStage(event.getRawPath(), gateway.getStage()),
        Objects.requireNonNullElse(event.getRawQueryString(), ""),
        Objects.requireNonNullElse(event.getHeaders(), Map.of()),
        Objects.requireNonNullElse(event.getBody(), ""),
        event.getIsBase64Encoded(),
        context.getRemainingTimeInMillis());
  }

  /** An HTTP API puts a named stage before the path; a REST API does not, even if it is "v1". */
  private static String withoutStage(String path, @Nullable String name) {
    if (name == null || name.equals("$default")) return path;
    String stage = "/" + name;
    if (path.equals(stage)) return "/";
    return path.startsWith(stage + "/") && Route.at(path) == null
        ? path.substring(stage.length())
        : path;
  }

  private static String stackTrace(Throwable failure) {
    StringWriter trace = new StringWriter();
    failure.printStackTrace(new PrintWriter(trace));
    return trace.toString();
  }
}
