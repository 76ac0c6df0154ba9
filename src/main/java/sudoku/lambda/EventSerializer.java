package sudoku.lambda;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.amazonaws.services.lambda.runtime.CustomPojoSerializer;
import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPResponse;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.Type;
import java.util.Map;
import sudoku.json.JsonWriter;

/**
 * Takes the place of the runtime's reflective serializer, which is most of a stock function's cold
 * start.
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

  @Override
  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // There is one event type.
  public <T> T fromJson(String input, Type type) {
    return (T) EventReader.read(input);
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
        .member("isBase64Encoded", response.getIsBase64Encoded())
        .endObject();
    try {
      output.write(out.toString().getBytes(UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
