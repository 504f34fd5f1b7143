package dev.referent.clustering.internal.context;

import dev.referent.clustering.internal.context.Tie.Cause;
import dev.referent.core.internal.engine.Interruption;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads a document once, and ties each mention to at most one other by its context. */
public final class Ties {
  private final Scene scene;
  private final List<@Nullable Tie> ties = new ArrayList<>();
  private final Chains chains;

  public Ties(Scene scene, Set<Cause> causes) {
    this.scene = scene;
    chains = new Chains(scene);
    Salience salience = new Salience(scene, chains);
    Speakers speakers = new Speakers(scene, chains);
    Descriptions descriptions = new Descriptions(scene, chains, salience);
    for (int mention = 0; mention < scene.size(); mention++) {
      Interruption.check();
      Tie tie = null;
      for (Cause cause : Cause.values()) {
        int target =
            tie != null || !causes.contains(cause)
                ? -1
                : switch (cause) {
                  case TITLE -> descriptions.titleOf(mention);
                  case PREDICATE -> descriptions.subjectOf(mention);
                  case SPEAKER -> speakers.referentOf(mention);
                  case SALIENCE -> salience.antecedentOf(mention);
                  case DEFINITE -> descriptions.antecedentOf(mention);
                };
        tie = target >= 0 && target != mention ? new Tie(target, cause) : tie;
      }
      ties.add(tie);
      chains.add(mention, tie == null ? mention : tie.target());
    }
  }

  /** Null for a mention that context says nothing of. */
  public List<@Nullable Tie> all() {
    return ties;
  }

  /** For each mention, the first of those that ties join it to. */
  public int[] chains() {
    return IntStream.range(0, scene.size()).map(chains::first).toArray();
  }
}
