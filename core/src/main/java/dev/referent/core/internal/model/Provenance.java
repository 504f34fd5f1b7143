package dev.referent.core.internal.model;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Where a model came from.
 *
 * @param corpora each corpus's name and licence
 * @param settings the seed, the tuned values, the dev score and the like, in a fixed order
 */
public record Provenance(
    String engine,
    String language,
    String scheme,
    String recipe,
    List<String> features,
    List<String> corpora,
    Map<String, String> settings) {
  /** The recipe that follows a paper to the letter. */
  public static final String PAPER_RECIPE = "paper";

  private static final Pattern WEIGHT = Pattern.compile("([a-z-]+)=(-?\\d+(?:\\.\\d+)?)");

  public Provenance {
    features = List.copyOf(features);
    corpora = List.copyOf(corpora);
    settings = Collections.unmodifiableMap(new TreeMap<>(settings));
  }

  /** The name of the setting that holds the weights of a rewrite's confidence. */
  public static String confidenceOf(String scheme) {
    return scheme + ": confidence";
  }

  /** A setting of named numbers, such as {@code bias=0.5, link=1.2}. None if it is not set. */
  public Map<String, Double> weights(String setting) {
    return WEIGHT
        .matcher(settings.getOrDefault(setting, ""))
        .results()
        .collect(Collectors.toMap(each -> each.group(1), each -> Double.valueOf(each.group(2))));
  }

  public Provenance withWeights(String setting, Map<String, Double> weights) {
    StringJoiner listed = new StringJoiner(", ");
    weights.forEach(
        (name, value) -> listed.add(String.format(Locale.ROOT, "%s=%.3f", name, value)));
    Map<String, String> changed = new TreeMap<>(settings);
    changed.put(setting, listed.toString());
    return new Provenance(engine, language, scheme, recipe, features, corpora, changed);
  }

  void write(BinaryWriter out) {
    out.putStrings(List.of(engine, language, scheme, recipe))
        .putStrings(features)
        .putStrings(corpora);
    out.putStrings(List.copyOf(settings.keySet())).putStrings(List.copyOf(settings.values()));
  }

  static Provenance read(BinaryReader in) {
    List<String> identity = in.getStrings();
    List<String> features = in.getStrings();
    List<String> corpora = in.getStrings();
    Map<String, String> settings = new TreeMap<>();
    List<String> keys = in.getStrings();
    List<String> values = in.getStrings();
    for (int i = 0; i < keys.size(); i++) {
      settings.put(keys.get(i), values.get(i));
    }
    return new Provenance(
        identity.get(0),
        identity.get(1),
        identity.get(2),
        identity.get(3),
        features,
        corpora,
        settings);
  }
}
