package dev.referent.server.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.referent.Options;
import dev.referent.Resolver;
import dev.referent.core.Document;
import dev.referent.tasks.internal.OptionTable;
import dev.referent.tasks.internal.OutputFormats;
import dev.referent.tasks.internal.Task;
import dev.referent.tasks.internal.TaskOption;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.URI;
import java.net.URLEncoder;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ServerTest {
  private static final Resolver RESOLVER =
      Resolver.builder().engine("pairwise").maxChars(400_000).build();
  private static final HttpClient CLIENT =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
  private static final String SHORT = "{\"text\":\"Ines sang. She left.\"}";

  private Server server;
  private int port;

  private void start(String token) {
    server =
        new Server(
            RESOLVER,
            Task.DEFAULT,
            new Limits(500_000, 2, 128, Duration.ofMinutes(2)),
            new Access("127.0.0.1", List.of(), token));
    port = server.start(0);
  }

  private void start() {
    start(null);
  }

  @BeforeAll
  static void loadTheModel() {
    RESOLVER.resolve(Document.of("Ines sang. She left."), Options.defaults());
  }

  @AfterEach
  void stop() {
    server.close();
  }

  private HttpRequest.Builder to(String path) {
    return HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + port + path));
  }

  private static CompletableFuture<HttpResponse<String>> send(HttpRequest.Builder request) {
    return CLIENT.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString());
  }

  private CompletableFuture<HttpResponse<String>> post(String path, String body) {
    return send(to(path).POST(HttpRequest.BodyPublishers.ofString(body)));
  }

  private static JsonNode json(CompletableFuture<HttpResponse<String>> response, int status)
      throws IOException {
    assertThat(response.join().statusCode()).as(response.join().body()).isEqualTo(status);
    return new ObjectMapper().readTree(response.join().body());
  }

  @Test
  void linksDocumentsAndExtendsATable() throws IOException {
    start();
    String first = "[{\"doc_key\":\"a\",\"text\":\"Norvik Corporation makes pumps.\"}]";
    JsonNode table = json(post("/v1/link", first), 200);
    JsonNode more =
        json(
            post(
                "/v1/link",
                "{\"entities\":"
                    + table
                    + ",\"documents\":"
                    + first.replace("\"a\"", "\"b\"")
                    + "}"),
            200);

    assertThat(more.at("/0/id")).isEqualTo(table.at("/0/id"));
    assertThat(more.at("/0/documents").findValuesAsText("doc_key")).containsExactly("a", "b");
    assertThat(post("/v1/link?to=graphml", first).join().body()).endsWith("</graphml>\n");
    assertThat(json(post("/v1/link", SHORT), 400).path("error").asText())
        .contains("list of documents");
    assertThat(json(post("/v1/link", "[{}]"), 400).path("error").asText()).contains("body:1");
  }

  @Test
  void takesOneDocumentOrAListWithOptionsForEachCall() throws IOException {
    start();
    assertThat(json(post("/v1/resolve", SHORT), 200).get("predicted_clusters").toString())
        .isEqualTo("[[[0,4],[11,14]]]");
    JsonNode list =
        json(
            post(
                "/v1/rewrite?style=annotate",
                "["
                    + SHORT
                    + ",{\"doc_key\":\"b\"},{\"text\":\"林小梅到了。她笑了。\",\"options\":{\"style\":\"replace\"}}]"),
            200);
    assertThat(list.at("/0/rewritten").asText()).isEqualTo("Ines sang. She [Ines] left.");
    assertThat(list.at("/1/error").asText()).contains("neither 'text' nor 'sentences'");
    assertThat(list.at("/2/rewritten").asText()).isEqualTo("林小梅到了。林小梅笑了。");
    assertThat(json(post("/v1/resolve", "[]"), 200)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "|{\"text\":|broken JSON",
        "||expected one JSON value",
        "|7|must be a JSON object",
        "?model=own.model|{}|unknown option 'model'",
        "?names=own.csv|{}|unknown option 'names'",
        "?to=brat|{}|graphml, json",
        "?threshold=2|{}|from 0 to 1",
        "?engine=sieve|{}|valid values",
        "|{\"text\":\"a\",\"chunks\":[[0,9]]}|outside the text"
      })
  void refusesABadRequestWithItsCause(String query, String body, String cause) throws IOException {
    start();
    assertThat(
            json(post("/v1/rewrite" + Objects.toString(query, ""), Objects.toString(body, "")), 400)
                .get("error")
                .asText())
        .contains(cause);
    json(post("/v1/resolve", SHORT), 200);
  }

  @Test
  void refusesWhatIsTooLargeAndNamesTheLimit() throws IOException {
    start();
    assertThat(json(post("/v1/resolve", " ".repeat(3_000_000)), 413).get("error").asText())
        .contains("500000 bytes");
    assertThat(
            json(post("/v1/resolve", "{\"text\":\"" + "a".repeat(400_001) + "\"}"), 413)
                .get("error")
                .asText())
        .contains("400000", "--max-chars");
    String repeatedKey =
        "{\"doc_key\":\""
            + "k".repeat(50_000)
            + "\",\"text\":\""
            + "She sang. ".repeat(200)
            + "\"}";
    assertThat(json(post("/v1/resolve?to=csv&singletons", repeatedKey), 413).get("error").asText())
        .contains("100 times");
    json(post("/v1/resolve", SHORT), 200);
  }

  @ParameterizedTest
  @CsvSource({"json,\u0301", "conllu,\u0301\u0316"})
  void anEndlessRunOfMarksIsAnswered(String format, String marks) {
    start();
    String body = "{\"text\":\"Ada e" + marks.repeat(240_000 / marks.length()) + "\"}";
    assertThat(post("/v1/rewrite?to=" + format, body).join().statusCode()).isEqualTo(200);
  }

  @Test
  void sixtyFourClientsGetTheAnswersOfOne() {
    start();
    List<String> bodies =
        IntStream.range(0, 64)
            .mapToObj(
                i ->
                    i % 2 == 0
                        ? "{\"text\":\"Ines sang " + i + " songs. She left.\"}"
                        : "{\"text\":\"周大川来了" + i + "次。他很累。\"}")
            .toList();
    List<CompletableFuture<HttpResponse<String>>> together =
        bodies.stream().map(body -> post("/v1/rewrite", body)).toList();
    assertThat(together.stream().map(response -> response.join().body()).toList())
        .allMatch(body -> body.contains("rewritten"))
        .isEqualTo(bodies.stream().map(body -> post("/v1/rewrite", body).join().body()).toList());
  }

  @Test
  void aShortRequestIsAnsweredWhileALongOneHasEveryCore() throws IOException, InterruptedException {
    start();
    String novel = "{\"text\":\"" + "Ines met Tomas. She thanked him. ".repeat(12_000) + "\"}";
    try (BufferedReader lines =
        new BufferedReader(
            new InputStreamReader(
                CLIENT
                    .send(
                        to(PageApi.PATH).POST(HttpRequest.BodyPublishers.ofString(novel)).build(),
                        HttpResponse.BodyHandlers.ofInputStream())
                    .body(),
                StandardCharsets.UTF_8))) {
      assertThat(lines.readLine()).startsWith("{\"progress\":0.");
      json(post("/v1/resolve", SHORT), 200);
      while (lines.ready()) {
        assertThat(lines.readLine()).startsWith("{\"progress\":");
      }
      assertThat(lines.readLine()).startsWith("{\"progress\":");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "{'name':'a.conllu','text':'Ines sang.'}|This could not be read. Line 1: ",
        "{'name':'a.jsonl','text':'{}\\n{}'}|Line 1: ",
        "{'name':'a.conll','text':' '}|no document",
        "{'name':'a.ann','text':'T1'}|open the text itself",
        "{'text':'Ines','options':{'engine':'sieve'}}|Try the default ones"
      })
  void thePagesRouteSpeaksToAVisitor(String body, String words) throws IOException {
    start();

    assertThat(json(post(PageApi.PATH, body.replace('\'', '"')), 400).path("error").asText())
        .contains(words)
        .doesNotContain("--", "option");
  }

  @Test
  void thePageOffersOnlyTheEnginesThatARecipeHas() {
    start();
    try (Resolver paper =
        Resolver.builder().language("zh").engine("clustering").recipe("paper").build()) {
      Reply page = FrontPage.of(paper, Options.defaults(), new Limits(1, 1, 1, Duration.ZERO));

      assertThat(new String(page.body(), StandardCharsets.UTF_8).replace("&quot;", ""))
          .contains("pairwise:[]", "clustering:[wang-ngai]");
    }
  }

  @Test
  void aTokenGuardsEverythingThatTakesText() throws IOException {
    start("sesame");
    json(post("/v1/resolve", SHORT), 401);
    json(
        send(
            to("/v1/resolve")
                .header("Authorization", "Bearer barley")
                .POST(HttpRequest.BodyPublishers.ofString(SHORT))),
        401);
    json(post(PageApi.PATH, SHORT), 401);
    assertThat(post("/", "Ines sang.").join().statusCode()).isEqualTo(401);
    json(
        send(
            to("/v1/resolve")
                .header("Authorization", "Bearer sesame")
                .POST(HttpRequest.BodyPublishers.ofString(SHORT))),
        200);
    json(send(to("/health")), 200);
  }

  @Test
  void answersInEveryFormatThatItDescribes() throws IOException {
    start();
    JsonNode described = json(send(to("/openapi.json")), 200).get("components");
    assertThat(described.at("/parameters/to/schema/enum"))
        .map(JsonNode::asText)
        .contains("json", "entities")
        .hasSize(OutputFormats.ALL.size() + 1);
    for (JsonNode format : described.at("/parameters/to/schema/enum")) {
      for (String route : List.of("/v1/resolve?to=", "/v1/rewrite?to=")) {
        HttpResponse<String> reply =
            post(route + format.asText(), SHORT.replace("left.", "said, “Good night.”")).join();
        assertThat(reply.statusCode()).as(reply.body()).isEqualTo(200);
        assertThat(reply.body()).contains("Ines");
        assertThat(described.at("/responses/Results/content").fieldNames())
            .toIterable()
            .contains(reply.headers().firstValue("Content-Type").orElseThrow().split(";", 2)[0]);
      }
    }
    assertThat(post("/v1/resolve?to=entities", SHORT).join().body())
        .containsPattern("2 +person +Ines");
    assertThat(post("/v1/rewrite?to=text", SHORT).join().body()).isEqualTo("Ines sang. Ines left.");
    assertThat(post("/v1/resolve?to=jsonl", "[{}," + SHORT + "]").join().body()).hasLineCount(2);
  }

  @Test
  void saysWhenAResultTakesAFieldsName() {
    start();
    String own = "{\"text\":\"Ines sang.\",\"lang\":\"en-GB\"}";
    assertThat(
            post("/v1/resolve", "[" + own + "," + own + "]")
                .join()
                .headers()
                .allValues("Referent-Left-Out"))
        .singleElement()
        .asString()
        .contains("'lang'");
  }

  @Test
  void theDescriptionListsEveryOption() throws IOException {
    start();
    assertThat(
            json(send(to("/openapi.json")), 200)
                .at("/components/schemas/Options/properties")
                .fieldNames())
        .toIterable()
        .containsExactlyInAnyOrderElementsOf(
            OptionTable.PER_REQUEST.stream().map(TaskOption::name).toList());
    assertThat(json(send(to("/nowhere")), 404).get("error").asText()).contains("openapi.json");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{\"annotators\":\"tokenize,ssplit,pos,lemma,ner,parse,coref\"}",
        "{'annotators': 'coref', 'x': True}",
        "{annotators: tokenize,dcoref, outputFormat: json}",
        ""
      })
  void speaksCoreNlpWhateverTheQuotes(String properties) throws IOException {
    start();
    JsonNode pronoun =
        json(
                post(
                    "/?properties=" + URLEncoder.encode(properties, StandardCharsets.UTF_8),
                    "Ines+sang.+Then+she+left."),
                200)
            .get("corefs")
            .elements()
            .next()
            .get(1);
    assertThat(pronoun.toString())
        .isEqualTo(
            "{'id':1,'text':'she','type':'PRONOMINAL','number':'SINGULAR','gender':'FEMALE','animacy':'ANIMATE','startIndex':2,'endIndex':3,'headIndex':2,'sentNum':2,'isRepresentativeMention':false,'position':[2,1]}"
                .replace('\'', '"'));
  }

  @Test
  void namesAnAnnotatorThatItLacks() {
    start();
    HttpResponse<String> response = post("/?annotators=coref,sentiment", "Hi").join();
    assertThat(response.statusCode()).isEqualTo(400);
    assertThat(response.body()).contains("does not have the annotator 'sentiment'");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "ssplit.eolonly=true|Ines sang , twice . She/left ./It rained",
        "ssplit.isOneSentence=true|Ines sang , twice . She left . It rained",
        "ssplit.newlineIsSentenceBreak=always|Ines sang , twice ./She/left ./It rained",
        "tokenize.language=Whitespace|Ines sang, twice. She left ./It rained",
        "tokenize.whitespace=true&ssplit.eolonly=true|Ines sang, twice. She/left ./It rained",
        "pipelineLanguage=default|Ines sang , twice ./She left ./It rained"
      })
  void splitsAsCoreNlpsPropertiesSay(String query, String expected) throws IOException {
    start();
    JsonNode reply = json(post("/?" + query, "Ines sang, twice. She\r\nleft .\n\nIt rained"), 200);
    assertThat(reply.get("sentences"))
        .map(sentence -> String.join(" ", sentence.findValuesAsText("word")))
        .containsExactly(expected.split("/"));
    assertThat(reply.get("corefs").findValuesAsText("text")).contains("Ines", "She");
  }

  @Test
  void readsTheTextOfASerializedDocument() throws IOException {
    start();
    assertThat(json(post("/?inputFormat=serialized", "\6\n\4Ines"), 200).findValuesAsText("word"))
        .containsExactly("Ines");
    assertThat(post("/?inputFormat=serialized", "Ines").join().body()).contains("not a serialized");
  }
}
