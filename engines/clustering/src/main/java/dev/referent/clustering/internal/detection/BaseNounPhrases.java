package dev.referent.clustering.internal.detection;

import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Token;
import dev.referent.mentions.internal.DetectedMention;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/** The paper's parser-based detector: every noun phrase that holds no other (section 3). */
public final class BaseNounPhrases {
  private static final Set<String> NOUNS = Set.of("NN", "NR", "PN", "FW", "M");
  private static final Set<String> INNER_RELATIONS =
      Set.of("det", "nummod", "clf", "amod", "compound", "nmod", "flat");

  private BaseNounPhrases() {}

  public static List<DetectedMention> detect(Language language, Analysis analysis) {
    List<DetectedMention> mentions = new ArrayList<>();
    for (int last = analysis.size() - 1; last >= 0; last--) {
      if (NOUNS.contains(analysis.tag(last)) && !analysis.token(last).relation().equals("clf")) {
        int first = last;
        while (first > 0 && belongsTo(analysis, first - 1, first, last)) {
          first--;
        }
        mentions.add(
            DetectedMention.found(
                analysis,
                language.describe(
                    analysis, first, last, language.head(analysis, first, last), null),
                1));
        last = first;
      }
    }
    Collections.reverse(mentions);
    return mentions;
  }

  /** A modifier of the words so far, or the first part of a name that they go on with. */
  private static boolean belongsTo(Analysis analysis, int index, int first, int last) {
    Token token = analysis.token(index);
    Token next = analysis.token(first);
    boolean modifies =
        token.parent() >= first
            && token.parent() <= last
            && INNER_RELATIONS.contains(token.relation());
    boolean heads =
        (next.relation().equals("flat") || next.relation().equals("clf"))
            && next.parent() >= 0
            && next.parent() < first;
    return modifies
        || heads
        || (token.relation().equals("clf")
            && token.parent() == index - 1
            && analysis.token(index - 1).parent() <= last
            && analysis.token(index - 1).parent() >= first);
  }
}
