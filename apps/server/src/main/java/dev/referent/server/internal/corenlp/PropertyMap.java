package dev.referent.server.internal.corenlp;

import dev.referent.formats.internal.document.Printable;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the properties of a request, whose map may be JSON, a Python dict, or have no quotes. */
final class PropertyMap {
  private static final String QUOTED = "\"(?:[^\"\\\\]++|\\\\.)*+\"|'(?:[^'\\\\]++|\\\\.)*+'";
  private static final Pattern ENTRY =
      Pattern.compile(
          "\\s*+("
              + QUOTED
              + "|[^:=,]++)\\s*+[:=]\\s*+("
              + QUOTED
              + "|\\[[^\\]]*+]|(?:[^,]++|,(?![^,:=]*+[:=]))*+)\\s*+(?:,|$)");

  private PropertyMap() {}

  /** The map wins over other parameters, except that a parameter decides the language. */
  static Map<String, String> of(Map<String, String> query) {
    Map<String, String> properties = new HashMap<>(query);
    String map =
        CoreNlpProtocol.decoded(query.getOrDefault("properties", query.getOrDefault("props", "")))
            .strip()
            .replaceAll("^\\{|}$", "")
            .strip();
    Matcher entry = ENTRY.matcher(map);
    for (int at = 0; at < map.length(); at = entry.end()) {
      if (!entry.region(at, map.length()).lookingAt()) {
        throw new IllegalArgumentException(
            "cannot read the properties from " + Printable.quote(map.substring(at)));
      }
      properties.put(unquoted(entry.group(1)), unquoted(entry.group(2)));
    }
    properties.compute("pipelineLanguage", query::getOrDefault);
    return properties;
  }

  private static String unquoted(String value) {
    return value.replaceAll("['\"\\[\\]]", "").strip();
  }
}
