package sudoku.api;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static sudoku.api.Client.OPENAPI;
import static sudoku.api.Client.get;
import static sudoku.api.Client.json;
import static sudoku.api.Client.problem;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class RoutesTest {
  private static Response getPageUnless(String held) {
    return Api.handle(new Request("GET", "/", "", Map.of("if-none-match", held), "", false, 0));
  }

  @Test
  void openApiHasEveryRouteAndItsExamplesWork() {
    List<Route> routes = List.of(Route.values()).stream()
        .filter(route -> !route.path.startsWith("/playground."))
        .toList();
    assertEquals(routes.size(), OPENAPI.get("paths").size());
    for (Route route : routes) {
      JsonNode path = OPENAPI.get("paths").get(route.path);
      if (route.method.equals("GET")) {
        String type = path.at("/get/responses/200/content").fieldNames().next();
        assertEquals(type + "; charset=utf-8", get(route.path).headers().get("Content-Type"));
      } else {
        JsonNode answer = Client.post(
            route.path,
            path.at("/post/requestBody/content/application~1json/example").toString());
        assertEquals(List.of(), answer.findValues("code"));
      }
    }
  }

  @Test
  void anUnknownPathPointsTheWay() {
    assertEquals(
        "not_found - Nothing is at \"/v1/analyze/\". Post a grid to /v1/validate, or see /v1/openapi.yaml.",
        problem(json(get("/v1/analyze/").body())));
    assertEquals(404, get("/../META-INF/MANIFEST.MF").status());
  }

  @Test
  void aWrongMethodSaysWhichIsAllowed() {
    Response response = get("/v1/validate");
    assertEquals(
        List.of(405, "POST"), List.of(response.status(), response.headers().get("Allow")));
    assertEquals(
        "method_not_allowed - /v1/validate takes POST, not \"GET\".",
        problem(json(response.body())));
  }

  @Test
  void thePageIsCachedAndRunsOnlyItsOwnFiles() {
    assertEquals("public, max-age=3600", get("/").headers().get("Cache-Control"));
    String policy = get("/").headers().get("Content-Security-Policy");
    assertTrue(policy.startsWith("default-src 'none'; script-src 'self';"));
    assertFalse(policy.contains("unsafe"));
  }

  @Test
  void aFileHasATagOfItsOwnAndIsSentOnlyIfTheCallerLacksIt() {
    String tag = get("/").headers().get("ETag");
    assertNotEquals(tag, get("/playground.js").headers().get("ETag"));
    for (String held : List.of(tag, "W/" + tag, "\"old\", " + tag, "*")) {
      Response response = getPageUnless(held);
      assertEquals(List.of(304, ""), List.of(response.status(), response.body()));
      assertEquals(get("/").headers(), response.headers());
    }
    assertEquals(get("/"), getPageUnless("\"old\""));
  }

  @Test
  void headIsGetWithNoBody() {
    assertEquals(
        new Response(200, get("/").headers(), "", false, "served"),
        Api.handle(new Request("HEAD", "/", "", false, 0)));
    assertEquals(
        405, Api.handle(new Request("HEAD", "/v1/validate", "", false, 0)).status());
  }
}
