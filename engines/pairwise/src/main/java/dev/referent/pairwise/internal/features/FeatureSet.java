package dev.referent.pairwise.internal.features;

import dev.referent.core.internal.engine.UsageException;
import dev.referent.core.internal.model.ModelFile;
import dev.referent.languages.internal.LanguageProvider;
import dev.referent.languages.internal.Languages;
import dev.referent.learning.internal.Features;
import dev.referent.pairwise.internal.discourse.Discourse;
import dev.referent.pairwise.internal.discourse.Markable;
import dev.referent.pairwise.internal.discourse.Pair;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The features of one model, in the order of the paper's groups. */
public final class FeatureSet {
  private final List<Feature> features;

  private FeatureSet(Stream<Feature> features) {
    this.features = features.sorted(Comparator.comparing(Feature::group)).toList();
  }

  /** A recipe's own features, with changes such as {@code +NAME} and {@code -NAME} applied. */
  public static FeatureSet forRecipe(String code, boolean paper, List<String> changes) {
    LanguageProvider language = Languages.named(code);
    Set<Feature> chosen =
        FeatureCatalog.ALL.stream()
            .filter(feature -> feature.suits().test(language) && feature.use().isStandard(paper))
            .collect(Collectors.toCollection(HashSet::new));
    for (String change : changes) {
      Feature feature =
          find(change.replaceFirst("^[+-]", ""), language)
              .orElseThrow(
                  () ->
                      new UsageException(
                          "no feature is named by "
                              + change
                              + "; the features are "
                              + String.join(", ", FeatureCatalog.names())));
      if (change.startsWith("-")) {
        chosen.remove(feature);
      } else if (!feature.suits().test(language)) {
        throw new UsageException(
            "the feature "
                + feature.name()
                + " is for the language "
                + Languages.all().stream()
                    .filter(feature.suits())
                    .map(LanguageProvider::code)
                    .collect(Collectors.joining(" or ")));
      } else if (feature.use().isPossible(paper)) {
        chosen.add(feature);
      } else {
        throw new UsageException(
            "the feature " + feature.name() + " needs the recipe " + (paper ? "default" : "paper"));
      }
    }
    return new FeatureSet(FeatureCatalog.ALL.stream().filter(chosen::contains));
  }

  public static FeatureSet of(ModelFile model) {
    LanguageProvider language = Languages.named(model.provenance().language());
    return new FeatureSet(
        model.provenance().features().stream()
            .map(
                name ->
                    find(name, language)
                        .orElseThrow(
                            () ->
                                model.problem(
                                    "the model uses the feature "
                                        + name
                                        + ", which this Referent lacks; upgrade Referent"))));
  }

  public FeatureSet only(Predicate<Feature> wanted) {
    return new FeatureSet(features.stream().filter(wanted));
  }

  /** One set for each row of Table 6 that has a feature here. */
  public List<FeatureSet> byGroup() {
    return features.stream()
        .map(Feature::group)
        .distinct()
        .map(group -> only(feature -> feature.group() == group))
        .toList();
  }

  public List<Feature> features() {
    return features;
  }

  public List<String> names() {
    return features.stream().map(Feature::name).toList();
  }

  public void describe(Pair pair, Features values) {
    for (Feature feature : features) {
      PairFeature ofPair = feature.ofPair();
      if (ofPair != null) {
        ofPair.describe(pair, values.scope(feature.name()));
      }
    }
  }

  /** As {@link #describe(Pair, Features)}, but a false feature has a value too, to conjoin. */
  public void describeWithFalse(Pair pair, Features values) {
    for (Feature feature : features) {
      int before = values.size();
      Objects.requireNonNull(feature.ofPair()).describe(pair, values.scope(feature.name()));
      values.addIf(values.size() == before, "false");
    }
  }

  public void describe(Discourse discourse, Markable mention, Features values) {
    for (Feature feature : features) {
      MentionFeature ofMention = feature.ofMention();
      if (ofMention != null) {
        ofMention.describe(discourse, mention, values.scope(feature.name()));
      }
    }
  }

  /** Two languages may each have a feature of one name. */
  private static Optional<Feature> find(String name, LanguageProvider language) {
    return FeatureCatalog.ALL.stream()
        .filter(feature -> feature.name().equals(name))
        .max(Comparator.comparing(feature -> feature.suits().test(language)));
  }
}
