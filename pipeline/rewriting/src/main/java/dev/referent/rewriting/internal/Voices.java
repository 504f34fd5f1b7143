package dev.referent.rewriting.internal;

import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.languages.internal.rewriting.Source;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Knows which words mean the same where they are copied to. */
final class Voices {
  private record Voice(int utterance, String speaker) {}

  private final Language language;
  private final Analysis analysis;
  private final Map<Span, List<Integer>> personalWords = new HashMap<>();

  Voices(Language language, Analysis analysis) {
    this.language = language;
    this.analysis = analysis;
  }

  boolean canCopy(Source source, Phrase target) {
    return canCopy(source, target.head());
  }

  boolean canCopy(Source source, int target) {
    boolean inside = source.first() <= target && target <= source.last();
    return !inside
        && personalWords(source).stream().allMatch(token -> voice(token).equals(voice(target)));
  }

  /** Its first and second persons: "my brother" is somebody else in another's mouth. */
  private List<Integer> personalWords(Source source) {
    return personalWords.computeIfAbsent(
        source.mention(),
        unseen ->
            IntStream.rangeClosed(source.first(), source.last())
                .filter(
                    i -> language.describe(analysis, i, i, i, null).pronoun().isSpeakerOrHearer())
                .boxed()
                .toList());
  }

  private Voice voice(int token) {
    int quotation = analysis.quotationAt(token);
    int turn = analysis.turnAt(token);
    return new Voice(
        quotation < 0 ? -1 : analysis.quotations().get(quotation).utterance(),
        turn < 0 ? "" : analysis.document().turns().get(turn).speaker());
  }
}
