package dev.referent.pairwise.internal.paper;

import dev.referent.core.internal.analysis.Agreement;
import dev.referent.core.internal.model.BinaryReader;
import dev.referent.core.internal.model.BinaryWriter;
import dev.referent.learning.internal.perceptron.LinearModel;
import dev.referent.pairwise.internal.discourse.Discourse;
import dev.referent.pairwise.internal.discourse.Markable;
import dev.referent.pairwise.internal.discourse.Pair;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import java.util.function.BiFunction;

/** The two classifiers whose verdicts are features of the main one (section 3.5). */
record LearnedClassifiers(
    AnaphoricityClassifier anaphoricity, ModifierNameClassifier modifierNames) {
  static LearnedClassifiers train(List<GoldDocument> documents, Random random) {
    return new LearnedClassifiers(
        AnaphoricityClassifier.train(documents, random),
        ModifierNameClassifier.train(documents, random));
  }

  static LearnedClassifiers read(BinaryReader in) {
    return new LearnedClassifiers(
        new AnaphoricityClassifier(LinearModel.read(in)),
        new ModifierNameClassifier(LinearModel.read(in)));
  }

  void write(BinaryWriter out) {
    anaphoricity.model().write(out);
    modifierNames.model().write(out);
  }

  Pair.Predictions appliedTo(Discourse discourse) {
    BitSet anaphoric = anaphoricity.predict(discourse);
    BiFunction<Markable, Markable, Agreement.Match> names = modifierNames.appliedTo(discourse);
    return new Pair.Predictions() {
      @Override
      public boolean isAnaphoric(Markable mention) {
        return anaphoric.get(mention.index());
      }

      @Override
      public Agreement.Match modifierNamesMatch(Markable antecedent, Markable anaphor) {
        return names.apply(antecedent, anaphor);
      }
    };
  }
}
