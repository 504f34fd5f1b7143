package dev.referent.pairwise.internal.features;

import dev.referent.core.internal.analysis.NameParts;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.analysis.Wording;
import dev.referent.learning.internal.Features;
import dev.referent.learning.internal.network.Vectors;
import dev.referent.pairwise.internal.discourse.Pair;
import java.util.List;

/** Graded likeness of two names or noun phrases, beyond the paper's yes-or-no string relations. */
final class WordOverlap {
  private static final int SIMILARITY_STEPS = 8;

  private WordOverlap() {}

  static void words(Pair pair, Features values) {
    if (pair.hasPronoun()) {
      return;
    }
    Wording earlier = pair.antecedent().wording();
    Wording later = pair.anaphor().wording();
    String content = overlap(earlier.contentWords(), later.contentWords());
    if (earlier.headLemma().equals(later.headLemma())) {
      values.add(
          earlier.headWord().equals(later.headWord()) ? "same head word," : "same head lemma,",
          content);
      values.add(
          "determiners",
          pair.antecedent().phrase().determiner().name(),
          pair.anaphor().phrase().determiner().name());
      values.add("head", pair.anaphor().head().semanticClass(), pair.anaphor().head().tag());
      values.addIf(
          pair.antecedent().head().relation().equals("compound")
              != pair.anaphor().head().relation().equals("compound"),
          "one is a modifier");
      values.add("modifiers", overlap(earlier.modifiers(), later.modifiers()));
      values.add("names", overlap(earlier.nameWords(), later.nameWords()));
      values.add("numbers", overlap(earlier.numbers(), later.numbers()));
      values.addIf(earlier.throughHead().equals(later.throughHead()), "same up to the head");
      values.addIf(
          pair.antecedent().phrase().coordinated() != pair.anaphor().phrase().coordinated(),
          "one is a list");
      return;
    }
    values.add("other head,", content);
    values.addIf(
        !earlier.numbers().isEmpty() && earlier.numbers().equals(later.numbers()),
        "other head, same numbers");
    values.addIf(earlier.contentWords().contains(later.headLemma()), "head in antecedent");
    values.addIf(later.contentWords().contains(earlier.headLemma()), "antecedent's head inside");
    values.addIf(
        earlier.headLemma().length() >= 4
            && earlier
                .headLemma()
                .regionMatches(
                    0,
                    later.headLemma(),
                    0,
                    Math.max(
                        4, Math.min(earlier.headLemma().length(), later.headLemma().length()) - 2)),
        "same stem");
  }

  static void names(Pair pair, Features values) {
    compareNames(pair.antecedent().phrase(), pair.anaphor().phrase(), values);
  }

  static void compareNames(Phrase earlier, Phrase later, Features values) {
    if (!earlier.isName() || !later.isName()) {
      return;
    }
    NameParts a = earlier.name();
    NameParts b = later.name();
    values.add("words", overlap(earlier.wording().nameWords(), later.wording().nameWords()));
    values.addIf(
        StringRelations.abbreviates(earlier, later) || StringRelations.abbreviates(later, earlier),
        "acronym");
    if (a.lastName().equals(b.lastName())) {
      values.add("same last name, title", compare(a.title(), b.title()));
      values.add("same last name, first name", compare(a.firstName(), b.firstName()));
    } else if (a.firstName().equals(b.lastName()) || b.firstName().equals(a.lastName())) {
      values.add("first name alone");
    }
  }

  static void similarity(Pair pair, Features values) {
    if (!pair.hasPronoun()) {
      float[] a = pair.antecedent().head().word().vector();
      float[] b = pair.anaphor().head().word().vector();
      double cosine =
          Vectors.dot(a, b)
              / (pair.antecedent().head().word().vectorLength()
                      * pair.anaphor().head().word().vectorLength()
                  + 1e-6);
      values.add("eighths", (int) Math.max(0, cosine * SIMILARITY_STEPS));
    }
  }

  private static String compare(String earlier, String later) {
    if (earlier.isEmpty() || later.isEmpty()) {
      return !earlier.isEmpty() ? "dropped" : !later.isEmpty() ? "added" : "absent";
    }
    return earlier.equals(later) ? "same" : "differs";
  }

  private static String overlap(List<String> earlier, List<String> later) {
    if (earlier.isEmpty() || later.isEmpty()) {
      return !earlier.isEmpty() ? "all dropped" : !later.isEmpty() ? "all added" : "absent";
    }
    int shared = 0;
    for (int i = 0; i < later.size(); i++) {
      shared += earlier.contains(later.get(i)) ? 1 : 0;
    }
    if (shared == 0) {
      return "none shared";
    }
    if (shared == later.size()) {
      return shared >= earlier.size()
          ? (shared > 1 ? "several, the same" : "the same")
          : shared > 1 ? "several, some dropped" : "some dropped";
    }
    return shared >= earlier.size() ? "some added" : shared > 1 ? "several shared" : "one shared";
  }
}
