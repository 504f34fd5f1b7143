package dev.referent.core.internal.engine;

import java.util.List;
import java.util.OptionalInt;

/**
 * Everything that decides a trained model.
 *
 * @param recipe {@code default} or {@code paper}
 * @param more further corpora in the scheme of {@code train}, which may leave mentions unmarked
 * @param auxiliary corpora in other schemes, or partly labelled, whose links are also learned from
 * @param featureChanges entries such as {@code +NAME} and {@code -NAME}, applied in order
 * @param closestLink for the paper's recipe: decode by closest link in place of best link
 * @param rounds the most passes over the corpus, in place of the recipe's own number
 */
public record TrainingJob(
    String language,
    String scheme,
    String recipe,
    Corpus train,
    Corpus dev,
    List<Corpus> more,
    List<Corpus> auxiliary,
    List<String> featureChanges,
    boolean closestLink,
    OptionalInt rounds,
    long seed,
    DevScorer scorer,
    Progress progress) {}
