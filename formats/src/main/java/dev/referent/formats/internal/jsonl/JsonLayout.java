package dev.referent.formats.internal.jsonl;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.referent.formats.internal.document.Hints;
import dev.referent.formats.internal.document.Layout;
import dev.referent.formats.internal.document.Printable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A line's own fields.
 *
 * @param repeatsSpans whether its clusters list some span twice, and so must not be echoed
 */
record JsonLayout(ObjectNode fields, boolean repeatsSpans, Hints hints) implements Layout {
  private static final Set<String> CONVERTED =
      Set.of(
          "doc_key",
          "text",
          "sentences",
          "speakers",
          "turns",
          "clusters",
          "predicted_clusters",
          "offset_unit");

  @Override
  public int characters() {
    return fields.path("text").asText().length()
        + fields
            .path("messages")
            .valueStream()
            .mapToInt(message -> message.path("content").asText().length())
            .sum();
  }

  @Override
  public List<String> extras() {
    List<String> extras = new ArrayList<>();
    for (Map.Entry<String, JsonNode> field : fields.properties()) {
      if (!CONVERTED.contains(field.getKey())) {
        extras.add("the field " + Printable.quote(field.getKey()));
      }
    }
    boolean isResult = fields.hasNonNull("predicted_clusters") || fields.path("error").isTextual();
    if (isResult && !fields.path("clusters").isEmpty()) {
      extras.add("the field 'clusters'");
    }
    return extras;
  }
}
