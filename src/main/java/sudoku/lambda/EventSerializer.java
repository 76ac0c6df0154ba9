package sudoku.lambda;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.amazonaws.services.lambda.runtime.CustomPojoSerializer;
import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPEvent;
import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPEvent.RequestContext;
import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPResponse;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Type;
import java.util.Map;
import sudoku.json.JsonWriter;
import sudoku.json.Parsers;

/**
 * Takes the place of the runtime's reflective serializer, which is most of a stock function's cold
 * start. It reads payloads 2.0 and 1.0 into the 2.0 class, and only the parts that the handler uses.
 */
public final class EventSerializer implements CustomPojoSerializer {
  @Override
  @SuppressWarnings("TypeParameterUnusedInFormals") // The runtime's interface.
  public <T> T fromJson(InputStream input, Type type) {
    try {
      return fromJson(new String(input.readAllBytes(), UTF_8), type);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Whatever is not an API Gateway event becomes an empty one, which the handler explains. */
  @Override
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"
  }) // The handler has one event type.
  public <T> T fromJson(String input, Type type) {
    APIGatewayV2HTTPEvent event = new APIGatewayV2HTTPEvent();
    event.setRequestContext(new RequestContext());
    event.getRequestContext().setHttp(new RequestContext.Http());
    try (JsonParser parser = Parsers.of(input)) {
      parser.nextToken();
      readObject(parser, "", event);
      return (T) event;
    } catch (IOException e) {
      return (T) new APIGatewayV2HTTPEvent();
    }
  }

  private static void readObject(JsonParser parser, String path, APIGatewayV2HTTPEvent event)
      throws IOException {
    if (!parser.isExpectedStartObjectToken()) return;
    RequestContext context = event.getRequestContext();
    while (parser.nextToken() == JsonToken.FIELD_NAME) {
      String member = path + parser.currentName();
      JsonToken value = parser.nextToken();
      switch (member) {
        case "requestContext", "requestContext.http", "headers" ->
          readObject(parser, member + ".", event);
        case "requestContext.http.method", "httpMethod" ->
          context.getHttp().setMethod(parser.getValueAsString());
        case "requestContext.stage" -> context.setStage(parser.getValueAsString());
        case "rawPath", "path" -> event.setRawPath(parser.getValueAsString());
        case "routeKey" -> event.setRouteKey(parser.getValueAsString());
        case "headers.if-none-match", "headers.If-None-Match" ->
          event.setHeaders(Map.of(Handler.IF_NONE_MATCH, parser.getValueAsString("")));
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

  /** Writes the reply in the form that both payload versions take. */
  @Override
  public <T> void toJson(T value, OutputStream output, Type type) {
    APIGatewayV2HTTPResponse response = (APIGatewayV2HTTPResponse) value;
    JsonWriter out = new JsonWriter().beginObject().member("statusCode", response.getStatusCode());
    out.name("headers").beginObject();
    for (Map.Entry<String, String> header : response.getHeaders().entrySet()) {
      out.member(header.getKey(), header.getValue());
    }
    out.endObject()
        .member("body", response.getBody())
        .member("isBase64Encoded", false)
        .endObject();
    try {
      output.write(out.toString().getBytes(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
