package dev.referent.formats.internal.document;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Writes the parts of an undirected graph, so that a large one can stream.
 *
 * @param nodeKeys each a name, with a colon and a type unless it is a string; likewise for edges
 */
public record GraphMl(List<String> nodeKeys, List<String> edgeKeys) {
  public static final String TAIL = "</graph>\n</graphml>\n";

  private static final Pattern NOT_IN_XML =
      Pattern.compile("[^\\t\\n\\r\\x20-\\uD7FF\\uE000-\\uFFFD\\x{10000}-\\x{10FFFF}]");

  public String head() {
    return "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n"
        + keys("node", nodeKeys)
        + keys("edge", edgeKeys)
        + "<graph edgedefault=\"undirected\">\n";
  }

  /** The values are in the order of the keys. An empty one is left out. */
  public String node(String id, Object... values) {
    return "<node id=\"" + escape(id) + "\">" + data(nodeKeys, values) + "</node>\n";
  }

  public String edge(String source, String target, Object... values) {
    return "<edge source=\""
        + escape(source)
        + "\" target=\""
        + escape(target)
        + "\">"
        + data(edgeKeys, values)
        + "</edge>\n";
  }

  private static String keys(String owner, List<String> keys) {
    return keys.stream()
        .map(key -> (key + ":string").split(":", -1))
        .map(
            key ->
                "<key id=\""
                    + key[0]
                    + "\" for=\""
                    + owner
                    + "\" attr.name=\""
                    + key[0]
                    + "\" attr.type=\""
                    + key[1]
                    + "\"/>\n")
        .collect(Collectors.joining());
  }

  private static String data(List<String> keys, Object... values) {
    return IntStream.range(0, values.length)
        .filter(i -> !values[i].equals(""))
        .mapToObj(
            i ->
                "<data key=\""
                    + keys.get(i).split(":", -1)[0]
                    + "\">"
                    + escape(values[i].toString())
                    + "</data>")
        .collect(Collectors.joining());
  }

  private static String escape(String text) {
    return Printable.inMarkup(NOT_IN_XML.matcher(text).replaceAll("\uFFFD"));
  }
}
