package dev.referent.core.internal.model;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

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

  public Provenance {
    features = List.copyOf(features);
    corpora = List.copyOf(corpora);
    settings = Collections.unmodifiableMap(new TreeMap<>(settings));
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
