package sudoku.lambda;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPEvent;
import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPEvent.RequestContext;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import sudoku.api.Route;
import sudoku.json.Parsers;

/**
 * Reads an invocation as a gateway's event of payload 2.0, and only the parts that the handler uses.
 * It may have come as that, as payload 1.0, or as a plain request such as {"grid": […]}.
 */
final class EventReader {
  private final APIGatewayV2HTTPEvent event = emptyEvent();
  private boolean hasGrid;
  private boolean isPayloadOne;

  private EventReader() {}

  /** Whatever is none of those becomes an empty event, which the handler explains. */
  static APIGatewayV2HTTPEvent read(String input) {
    EventReader reader = new EventReader();
    if (reader.readGatewayEvent(input)) return reader.event;
    APIGatewayV2HTTPEvent direct = emptyEvent();
    if (reader.hasGrid) {
      direct.getRequestContext().getHttp().setMethod(Route.VALIDATE.method);
      direct.setRawPath(Route.VALIDATE.path);
      direct.setBody(input);
    }
    return direct;
  }

  private static APIGatewayV2HTTPEvent emptyEvent() {
    APIGatewayV2HTTPEvent event = new APIGatewayV2HTTPEvent();
    event.setRequestContext(new RequestContext());
    event.getRequestContext().setHttp(new RequestContext.Http());
    event.setHeaders(new HashMap<>());
    return event;
  }

  /** Returns whether the input is one. */
  private boolean readGatewayEvent(String input) {
    try (JsonParser parser = Parsers.of(input)) {
      parser.nextToken();
      readObject(parser, "");
    } catch (IOException e) {
      return false;
    }
    // Only a REST API gives no version. Unless it is set up for binary replies, it would hand a
    // compressed one to the caller as base64 text.
    if (isPayloadOne && event.getVersion() == null) event.getHeaders().remove("accept-encoding");
    return event.getRawPath() != null && event.getRequestContext().getHttp().getMethod() != null;
  }

  private void readObject(JsonParser parser, String path) throws IOException {
    if (!parser.isExpectedStartObjectToken()) return;
    RequestContext context = event.getRequestContext();
    while (parser.nextToken() == JsonToken.FIELD_NAME) {
      String member = path + parser.currentName();
      JsonToken value = parser.nextToken();
      hasGrid |= member.equalsIgnoreCase("grid");
      isPayloadOne |= member.equals("httpMethod");
      switch (member) {
        case "version" -> event.setVersion(parser.getValueAsString());
        case "requestContext", "requestContext.http" -> readObject(parser, member + ".");
        case "requestContext.http.method", "httpMethod" ->
          context.getHttp().setMethod(parser.getValueAsString());
        case "requestContext.stage" -> context.setStage(parser.getValueAsString());
        case "rawPath", "path" -> event.setRawPath(parser.getValueAsString());
        case "routeKey" -> event.setRouteKey(parser.getValueAsString());
        case "rawQueryString" -> addToQuery(parser.getValueAsString(""));
        case "queryStringParameters" -> readParameters(parser);
        case "headers" -> readHeaders(parser);
        case "isBase64Encoded" -> event.setIsBase64Encoded(value == JsonToken.VALUE_TRUE);
        case "body" -> {
          if (value.isStructStart())
            throw new IOException("API Gateway sends the body as a string.");
          event.setBody(parser.getValueAsString());
        }
        default -> {}
      }
      parser.skipChildren();
    }
  }

  private void readHeaders(JsonParser parser) throws IOException {
    for (Map.Entry<String, String> header : strings(parser).entrySet()) {
      event.getHeaders().put(header.getKey().toLowerCase(Locale.ROOT), header.getValue());
    }
  }

  /** Payload 1.0 has only these. In 2.0 they repeat the raw query, which does no harm. */
  private void readParameters(JsonParser parser) throws IOException {
    for (Map.Entry<String, String> parameter : strings(parser).entrySet()) {
      addToQuery(URLEncoder.encode(parameter.getKey(), UTF_8) + "="
          + URLEncoder.encode(parameter.getValue(), UTF_8));
    }
  }

  private void addToQuery(String more) {
    String query = event.getRawQueryString();
    event.setRawQueryString(query == null ? more : query + "&" + more);
  }

  /** The members of an object of strings, which the gateway writes as null if there are none. */
  private static Map<String, String> strings(JsonParser parser) throws IOException {
    Map<String, String> members = new HashMap<>();
    if (!parser.isExpectedStartObjectToken()) return members;
    while (parser.nextToken() == JsonToken.FIELD_NAME) {
      String name = parser.currentName();
      parser.nextToken();
      members.put(name, parser.getValueAsString(""));
      parser.skipChildren();
    }
    return members;
  }
}
