package dev.referent.pairwise.internal.features;

import dev.referent.core.internal.analysis.Agreement;
import dev.referent.core.internal.analysis.Quotation;
import dev.referent.learning.internal.Features;
import dev.referent.pairwise.internal.discourse.Markable;
import dev.referent.pairwise.internal.discourse.Pair;
import java.util.List;

/** Who is talking: the speakers that the user gave, and those of quotations. */
final class SpeechFeatures {
  private static final int MOST_REPLIES = 6;

  private SpeechFeatures() {}

  static void speakers(Pair pair, Features values) {
    Markable earlier = pair.antecedent();
    Markable later = pair.anaphor();
    if (earlier.speaker().isEmpty() || later.speaker().isEmpty()) {
      return;
    }
    values.add(
        earlier.speaker().equals(later.speaker()) ? "same speaker" : "other speaker",
        person(earlier),
        person(later));
    values.addRounded("changes", later.turn() - earlier.turn(), 4);
    if (later.pronoun().isSpeakerOrHearer() && isNameOf(earlier, later.speaker())) {
      values.add("names the speaker of", later.form());
    } else if (earlier.pronoun().isSpeakerOrHearer() && isNameOf(later, earlier.speaker())) {
      values.add("is the name of who said", earlier.form());
    }
  }

  /** In a transcript without speakers, a question or a "yeah" hints that the speaker changed. */
  static void turnCues(Pair pair, Features values) {
    Markable earlier = pair.antecedent();
    Markable later = pair.anaphor();
    if (earlier.pronoun().isSpeakerOrHearer()
        && later.pronoun().isSpeakerOrHearer()
        && later.speaker().isEmpty()
        && !pair.inSameSentence()) {
      values.addRounded(
          earlier.form().equals(later.form()) ? "same pronoun, cues" : "other pronoun, cues",
          pair.discourse().turnCuesBetween(earlier, later),
          4);
      values.add(
          "antecedent ends in",
          pair.analysis().lower(pair.analysis().sentenceEnd(earlier.sentence()) - 1).equals("?")
              ? "a question"
              : "no question");
    }
  }

  static void quotations(Pair pair, Features values) {
    Markable earlier = pair.antecedent();
    Markable later = pair.anaphor();
    if (earlier.quotation() < 0 && later.quotation() < 0) {
      return;
    }
    if (earlier.quotation() < 0 || later.quotation() < 0) {
      values.add(
          later.quotation() < 0 ? "antecedent quoted" : "anaphor quoted",
          person(earlier),
          person(later));
      return;
    }
    List<Quotation> quotations = pair.analysis().quotations();
    int replies =
        quotations.get(later.quotation()).utterance()
            - quotations.get(earlier.quotation()).utterance();
    String when =
        replies == 0
            ? "same speech"
            : replies > MOST_REPLIES
                ? "distant speech"
                : replies % 2 == 0 ? "even replies" : "odd replies";
    values.add(when, person(earlier), person(later));
    values.addRounded("replies", Math.abs(replies), MOST_REPLIES);
  }

  static void quotedSpeaker(Pair pair, Features values) {
    Markable earlier = pair.antecedent();
    Markable later = pair.anaphor();
    Markable earlierSpeaker =
        earlier.pronoun().isSpeakerOrHearer() ? pair.discourse().quotedSpeaker(earlier) : null;
    Markable laterSpeaker =
        later.pronoun().isSpeakerOrHearer() ? pair.discourse().quotedSpeaker(later) : null;
    if (earlierSpeaker != null && laterSpeaker != null) {
      values.add(likeness(earlierSpeaker, laterSpeaker), earlier.form(), later.form());
    } else if (laterSpeaker != null && earlier.quotation() < 0) {
      values.add("antecedent to speaker:", likeness(earlier, laterSpeaker), later.form());
    } else if (earlierSpeaker != null && later.quotation() < 0) {
      values.add("anaphor to speaker:", likeness(later, earlierSpeaker), earlier.form());
    }
  }

  private static String likeness(Markable a, Markable b) {
    if (a.index() == b.index()) {
      return "the very one";
    }
    if (a.isPronoun()
        ? a.form().equals(b.form())
        : a.wording().headPhrase().equals(b.wording().headPhrase())) {
      return a.isPronoun() ? "same pronoun" : "same words";
    }
    Agreement.Match gender = a.phrase().agreement().genderMatch(b.phrase().agreement());
    return gender == Agreement.Match.NO
        ? "other gender"
        : !a.isPronoun() && !b.isPronoun()
            ? "other words"
            : gender == Agreement.Match.YES ? "same gender" : "unclear";
  }

  private static boolean isNameOf(Markable mention, String speaker) {
    return mention.phrase().isName()
        && mention.wording().headWord().length() > 2
        && speaker.contains(mention.wording().headWord());
  }

  private static String person(Markable mention) {
    return mention.pronoun().isSpeakerOrHearer()
        ? mention.form()
        : mention.isPronoun() ? "third" : mention.type();
  }
}
