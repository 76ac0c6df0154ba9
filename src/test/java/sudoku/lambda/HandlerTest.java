package sudoku.lambda;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static sudoku.Grids.SOLVED;

import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPEvent;
import com.amazonaws.services.lambda.runtime.events.APIGatewayV2HTTPResponse;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sudoku.api.Request;
import sudoku.api.Response;
import sudoku.server.LocalContext;

/** From an event's bytes to the reply's, as the runtime does it. */
class HandlerTest {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final String POST = "'requestContext':{'http':{'method':'POST'}}";

  private final List<String> log = new ArrayList<>();
  private Handler handler = new Handler();

  /** Returns the reply's status and the verdict's status or the problem's code. */
  private String invoke(String event) throws IOException {
    JsonNode reply = reply(event);
    JsonNode body = JSON.readTree(reply.get("body").asText());
    return reply.get("statusCode") + " "
        + body.path("code").asText(body.get("status").asText());
  }

  private JsonNode reply(String event) throws IOException {
    EventSerializer serializer = new EventSerializer();
    APIGatewayV2HTTPEvent parsed = serializer.fromJson(
        new ByteArrayInputStream(event.replace('\'', '"').getBytes(UTF_8)),
        APIGatewayV2HTTPEvent.class);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    serializer.toJson(
        handler.handleRequest(parsed, new LocalContext(10_000, log::add)),
        out,
        APIGatewayV2HTTPResponse.class);
    return JSON.readTree(out.toByteArray());
  }

  @Test
  void payloadOneIsReadLikePayloadTwo() throws IOException {
    assertEquals(
        "200 solved",
        invoke("{'rawPath':'/v1/validate'," + POST + ",'headers':null,'body':'" + SOLVED + "'}"));
    assertEquals(
        "200 solved",
        invoke(
            "{'body':'" + SOLVED
                + "','httpMethod':'POST','path':'/v1/validate','headers':{'path':'/','body':'x'},"
                + "'multiValueHeaders':{'a':['b']},'requestContext':{'path':'/prod/v1/validate','stage':'prod','identity':{'user':null}}}"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "'rawQueryString':'v=2&%s=true'",
        "'rawQueryString':'%s','queryStringParameters':null",
        "'httpMethod':'POST','queryStringParameters':{'v':'2&diagonals=true','%s':'true'}"
      })
  void aQueryIsSeenInEitherPayload(String query) throws IOException {
    String event = "{'path':'/v1/validate'," + POST + "," + query + ",'body':'" + SOLVED + "'}";
    assertEquals("422 invalid_request", invoke(event.formatted("rules[diagonals]")));
    assertEquals("200 solved", invoke(event.formatted("utm_source")));
  }

  @Test
  void aBase64BodyIsDecoded() throws IOException {
    String body = Base64.getEncoder().encodeToString(("数独\n" + SOLVED).getBytes(UTF_8));
    assertEquals(
        "200 solved",
        invoke("{'rawPath':'/v1/validate'," + POST + ",'isBase64Encoded':true,'body':'" + body
            + "'}"));
  }

  @Test
  void aMissingBodyIsAnEmptyOne() throws IOException {
    assertEquals("400 empty_body", invoke("{'rawPath':'/v1/validate'," + POST + "}"));
    assertEquals("400 empty_body", invoke("{'rawPath':'/v1/validate'," + POST + ",'body':null}"));
  }

  @Test
  void aNamedStageIsNoPartOfThePath() throws IOException {
    String event =
        "{'rawPath':'%s','requestContext':{'stage':'%s','http':{'method':'POST'}},'body':'" + SOLVED
            + "'}";
    assertEquals("200 solved", invoke(event.formatted("/prod/v1/validate", "prod")));
    assertEquals("200 solved", invoke(event.formatted("/v1/v1/validate", "v1")));
    assertEquals("200 solved", invoke(event.formatted("/v1/validate", "v1")));
    assertEquals("405 method_not_allowed", invoke(event.formatted("/prod", "prod")));
    assertEquals("404 not_found", invoke(event.formatted("/production/v1/validate", "prod")));
    assertEquals("404 not_found", invoke(event.formatted("/$default/v1/analyze", "$default")));
  }

  @Test
  void aPostThatMatchedTheCatchAllRouteIsNeverServedAsAnother() throws IOException {
    String event =
        "{'routeKey':'%s','rawPath':'/v1/validate'," + POST + ",'body':'" + SOLVED + "'}";
    assertEquals("404 not_found", invoke(event.formatted("POST /{proxy+}")));
    assertEquals("200 solved", invoke(event.formatted("POST /v1/validate")));
    assertEquals("200 solved", invoke(event.formatted("$default")));
    assertEquals(
        "405 method_not_allowed",
        invoke("{'routeKey':'POST /{proxy+}','rawPath':'/v1/openapi.yaml'," + POST + "}"));
  }

  @Test
  void aFileThatTheCallerHasIsNotSentAgain() throws IOException {
    String event = "{'rawPath':'/','requestContext':{'http':{'method':'GET'}},'headers':{'%s':%s}}";
    JsonNode tag = reply(event.formatted("accept", "null")).at("/headers/ETag");
    for (String header : List.of("if-none-match", "If-None-Match")) {
      assertEquals(304, reply(event.formatted(header, tag)).get("statusCode").asInt());
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'grid':'" + SOLVED + "'}",
        "{'rules':{'diagonals':true},'Grid':'" + SOLVED + "'}",
        "{'grid':[[1]]}",
        "{'grid':null}",
        "{'grid':'" + SOLVED + "','path':'/v1/analyze','isBase64Encoded':true}",
        "{'grid':'" + SOLVED + "','headers':{'accept-encoding':'gzip'},'body':{}}",
        "{'grid':[[1],"
      })
  void aRequestThatIsSentDirectlyGetsTheGatewaysReply(String request) throws IOException {
    String event = "{'rawPath':'/v1/validate'," + POST + ",'body':'%s'}";
    assertEquals(reply(event.formatted(request.replace("'", "\\'"))), reply(request));
  }

  @Test
  void aGatewaysEventIsNeverTakenForARequest() throws IOException {
    assertEquals(
        "400 empty_body",
        invoke("{'grid':'" + SOLVED + "','rawPath':'/v1/validate'," + POST + "}"));
  }

  @Test
  void onlyAnHttpApiIsSentABinaryReply() throws IOException {
    String event = "{%s'httpMethod':'GET','path':'/','headers':{'Accept-Encoding':'gzip'}}";
    assertTrue(reply(event.formatted("'version':'1.0',")).get("isBase64Encoded").asBoolean());
    assertTrue(reply(event.formatted("")).get("body").asText().contains("<title>"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{'puzzle':[[1]]}",
        "{'request':{'grid':[[1]]}}",
        "[[1]]",
        "'text'",
        "null",
        "",
        "{",
        "{'requestContext':[],'path':{}}",
        "{'rawPath':'/'," + POST + ",'body':{'grid':1}}"
      })
  void anEventFromElsewhereIsToldHowToMakeOne(String event) throws IOException {
    assertEquals("400 invalid_event", invoke(event));
    assertTrue(reply(event).get("body").asText().contains("copy a file from events/"));
  }

  @Test
  void theLogHasOneLineAndNothingOfTheCallers() throws IOException {
    invoke("{'rawPath':'/v1/validate'," + POST + ",'body':'" + SOLVED + "'}");
    invoke("{'rawPath':'/secret\\n'," + POST + "}");
    assertEquals(
        List.of(
            "{'requestId':'ID','route':'/v1/validate','status':200,'outcome':'solved','bytes':104,'durationMs':0}\n",
            "{'requestId':'ID','route':'none','status':404,'outcome':'not_found','bytes':153,'durationMs':0}\n"),
        log.stream()
            .map(line ->
                line.replace('"', '\'').replaceAll("[-0-9a-f]{36}", "ID").replaceAll("\\d+}", "0}"))
            .toList());
  }

  @Test
  void aBugIsLoggedInFullAndAnsweredWithFixedText() throws IOException {
    handler = new Handler() {
      @Override
      Response answer(Request request) {
        throw new IllegalStateException("a\nsecret");
      }
    };
    JsonNode reply = reply("{'rawPath':'/v1/validate'," + POST + "}");
    assertEquals(500, reply.get("statusCode").asInt());
    assertEquals("application/problem+json", reply.at("/headers/Content-Type").asText());
    assertEquals(
        "{\"title\":\"Internal error\",\"status\":500,\"code\":\"internal_error\",\"detail\":\"The service failed. This is its fault, not the request's.\"}",
        reply.get("body").asText());
    assertEquals(1, log.get(0).lines().count());
    assertTrue(JSON.readTree(log.get(0))
        .get("stackTrace")
        .asText()
        .contains("at sudoku.lambda.Handler.handleRequest"));
  }
}
