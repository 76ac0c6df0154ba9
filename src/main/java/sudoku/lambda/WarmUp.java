package sudoku.lambda;

import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPEvent;
import java.math.BigDecimal;
import sudoku.api.Api;
import sudoku.api.Request;
import sudoku.api.Route;

/** Loads the classes of a classic request on a second thread, while the runtime sets itself up. */
final class WarmUp extends Thread {
  private WarmUp() {
    super("warm-up");
  }

  static void begin() {
    new WarmUp().start();
    // Jackson's parser needs this class, which on JDK 25 first computes huge powers of five. That
    // is the one large task that threads can share, since only one at a time may load our classes.
    var unused = BigDecimal.ZERO;
  }

  @Override
  public void run() {
    String row = "[0,0,0,0,0,0,0,0,0]";
    String grid = "[" + (row + ",").repeat(8) + row + "]";
    Api.handle(new Request("POST", Route.VALIDATE.path, grid, false, 0));
    new EventSerializer()
        .fromJson("{\"headers\":{\"accept\":\"*/*\"}}", APIGatewayV2HTTPEvent.class);
  }
}
