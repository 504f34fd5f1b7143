package dev.referent.english.internal.speech;

import dev.referent.core.internal.analysis.Analysis;
import dev.referent.languages.internal.Words;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Verbs that mean to say, in all their forms. */
public final class SpeechVerbs {
  private static final String REGULAR =
      "acknowledge add agree announce answer argue ask assert begin call claim comment complain conclude confess continue declare demand echo ejaculate enquire exclaim explain gasp groan growl inquire insist interpose interrupt laugh mention murmur mutter note observe persist plead proceed promise protest pursue recall rejoin remark repeat report respond resume retort return roar scream shout sigh stammer state suggest urge warn whisper yell";
  private static final String IRREGULAR =
      "say says said saying tell tells told telling speak speaks spoke reply replies replied cry cries cried write writes wrote began admit admits admitted snap snaps snapped sob sobbed quoth thought";
  private static final Set<String> FORMS = new HashSet<>(Words.of(IRREGULAR));

  static {
    for (String verb : Words.of(REGULAR)) {
      String stem = verb.endsWith("e") ? verb.substring(0, verb.length() - 1) : verb;
      FORMS.addAll(List.of(verb, verb + "s", stem + "ed", stem + "ing"));
    }
  }

  private SpeechVerbs() {}

  public static boolean isAt(Analysis analysis, int token) {
    return analysis.tag(token).startsWith("VB") && FORMS.contains(analysis.lower(token));
  }
}
