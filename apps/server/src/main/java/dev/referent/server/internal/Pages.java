package dev.referent.server.internal;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.referent.formats.internal.Format;
import dev.referent.tasks.internal.OptionTable;
import dev.referent.tasks.internal.OutputFormats;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;

/** The page to try the server on, and the OpenAPI description. */
final class Pages {
  private Pages() {}

  static Map<String, Reply> byPath() {
    try {
      return Map.of(
          "/", Reply.of(Format.HTML.mediaType(), resource("index.html")),
          "/openapi.json", Reply.of(Reply.JSON, openApi()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The resource has the routes and fields. Options and formats come from their own tables. */
  private static String openApi() throws IOException {
    ObjectMapper json = new ObjectMapper();
    ObjectNode api = json.readValue(resource("openapi.json"), ObjectNode.class);
    ObjectNode options = api.withObject("/components/schemas/Options/properties");
    OptionTable.PER_REQUEST.forEach(option -> options.putPOJO(option.name(), option.schema()));
    ArrayNode names = api.withArray("/components/parameters/to/schema/enum").add(JsonApi.JSON);
    for (Format format : OutputFormats.ALL) {
      names.add(format.toString());
      api.withObject("/components/responses/Results/content").putObject(format.mediaType());
    }
    return json.writerWithDefaultPrettyPrinter().writeValueAsString(api) + "\n";
  }

  private static String resource(String name) throws IOException {
    try (InputStream in = Objects.requireNonNull(Pages.class.getResourceAsStream(name))) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    }
  }
}
