package dev.referent.server.internal;

import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.referent.formats.internal.Format;
import dev.referent.formats.internal.html.Viewer;
import dev.referent.tasks.internal.OptionTable;
import dev.referent.tasks.internal.OutputFormats;
import java.io.IOException;
import java.io.UncheckedIOException;

/** The OpenAPI description. */
final class OpenApi {
  private OpenApi() {}

  static Reply description() {
    try {
      return Reply.of(Reply.JSON, json());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The resource has the routes and fields. Options and formats come from their own tables. */
  private static String json() throws IOException {
    ObjectMapper json = new ObjectMapper();
    ObjectNode api =
        json.readValue(Viewer.resources(OpenApi.class, "openapi.json"), ObjectNode.class);
    ObjectNode options = api.withObject("/components/schemas/Options/properties");
    OptionTable.PER_REQUEST.forEach(option -> options.putPOJO(option.name(), option.schema()));
    ArrayNode names = api.withArray("/components/parameters/to/schema/enum").add(JsonApi.JSON);
    for (Format format : OutputFormats.ALL) {
      names.add(format.toString());
      api.withObject("/components/responses/Results/content").putObject(format.mediaType());
    }
    return json.writerWithDefaultPrettyPrinter().writeValueAsString(api) + "\n";
  }
}
