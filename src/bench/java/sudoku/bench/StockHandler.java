package sudoku.bench;

import com.amazonaws.services.lambda.runtime.Context;
import com.amazonaws.services.lambda.runtime.RequestHandler;
import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPEvent;
import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPResponse;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** The function as a tutorial writes it: the runtime's serializer, databind, a set for each unit. */
public final class StockHandler
    implements RequestHandler<APIGatewayV2HTTPEvent, APIGatewayV2HTTPResponse> {
  private final ObjectMapper mapper = new ObjectMapper();

  @Override
  public APIGatewayV2HTTPResponse handleRequest(APIGatewayV2HTTPEvent event, Context context) {
    try {
      int[][] grid =
          mapper.treeToValue(mapper.readTree(event.getBody()).get("grid"), int[][].class);
      APIGatewayV2HTTPResponse response = new APIGatewayV2HTTPResponse();
      response.setStatusCode(200);
      response.setBody(mapper.writeValueAsString(Map.of("valid", isSolution(grid))));
      return response;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  static boolean isSolution(int[][] grid) {
    for (int unit = 0; unit < 9; unit++) {
      Set<Integer> row = new HashSet<>();
      Set<Integer> column = new HashSet<>();
      Set<Integer> box = new HashSet<>();
      for (int i = 0; i < 9; i++) {
        int value = grid[unit][i];
        if (value < 1 || value > 9 || !row.add(value) || !column.add(grid[i][unit])) return false;
        if (!box.add(grid[unit / 3 * 3 + i / 3][unit % 3 * 3 + i % 3])) return false;
      }
    }
    return true;
  }
}
