package dev.referent.languages.internal;

import dev.referent.core.EntityType;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Scheme;
import dev.referent.core.internal.analysis.Structure;
import dev.referent.core.internal.engine.Crew;
import dev.referent.learning.internal.network.Graph;
import dev.referent.learning.internal.syntax.SentenceParser;
import dev.referent.learning.internal.syntax.SyntaxNetwork;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;

/** A language whose tags and trees come from a {@link SyntaxNetwork}. */
public abstract class ParsedLanguage implements Language {
  private static final int MOST_LABELS = 500;

  private final LanguageProvider provider;
  private final int checksum;
  private final SyntaxNetwork network;
  private final Map<String, Optional<EntityType>> types = new ConcurrentHashMap<>();
  private final Map<String, SyntaxNetwork.Embedded> words = new ConcurrentHashMap<>();

  protected ParsedLanguage(LanguageProvider provider, int checksum, SyntaxNetwork network) {
    this.provider = provider;
    this.checksum = checksum;
    this.network = network;
  }

  /** Cuts the document into words, gives them to the parser, and finds the quotations. */
  protected abstract Analysis analyze(Structure structure, SentenceParser parser, Crew crew);

  @Override
  public final Analysis analyze(Structure structure, Crew crew) {
    return analyze(structure, new SentenceParser(network, Graph.PREDICTING, words), crew)
        .withHeadings(structure.headings());
  }

  /** Only the parse is noisy, since a trainer needs the same words in every view of a text. */
  @Override
  public final Analysis analyzeWithNoise(Structure structure, long seed) {
    // Noise must not get into the shared cache.
    return analyze(
        structure,
        new SentenceParser(network, Graph.noisy(new SplittableRandom(seed)), new HashMap<>()),
        Crew.ALONE);
  }

  @Override
  public final String code() {
    return provider.code();
  }

  @Override
  public final List<Scheme> schemes() {
    return provider.schemes();
  }

  /** Users' corpora may bring any labels, so only so many are remembered. */
  @Override
  public final Optional<EntityType> typeOf(String label) {
    return types.size() < MOST_LABELS
        ? types.computeIfAbsent(label, Language.super::typeOf)
        : Language.super.typeOf(label);
  }

  @Override
  public final int checksum() {
    return checksum;
  }

  @Override
  public final int contextWidth() {
    return network.stateWidth();
  }

  @Override
  public final int vectorWidth() {
    return network.vocabulary().vectorWidth();
  }
}
