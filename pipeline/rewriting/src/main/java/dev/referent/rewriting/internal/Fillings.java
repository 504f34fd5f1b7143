package dev.referent.rewriting.internal;

import dev.referent.core.DroppedSubject;
import dev.referent.core.Edit;
import dev.referent.core.Mention;
import dev.referent.core.RewriteOptions;
import dev.referent.core.RewriteStyle;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.languages.internal.rewriting.Grammar;
import dev.referent.languages.internal.rewriting.Naming;
import dev.referent.languages.internal.rewriting.Source;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Names the subjects that a text leaves out, where that is sure enough. */
record Fillings(
    Analysis analysis, Grammar grammar, Voices voices, Namings namings, RewriteOptions options) {

  /** It needs its own link to hold, and that of the entity's last mention before it. */
  Optional<Change> fill(DroppedSubject subject, Chain chain) {
    Span gap = new Span(subject.at(), subject.at());
    int token = analysis.firstTokenOf(gap);
    List<Mention> mentions = chain.entity().mentions();
    Place last =
        new Place(
            chain,
            Math.max(
                0,
                Analysis.firstWhere(
                        mentions.size(), i -> mentions.get(i).span().start() >= subject.at())
                    - 1));
    double confidence = subject.probability() * chain.confidence(last.mention());
    Naming naming = namings.at(last).orElse(null);
    if (naming == null
        || confidence < options.confidenceFor(analysis.size())
        || isFirstOrSecondPerson(chain, token, naming)
        || isInClause(mentions, last.mention() + 1, token)) {
      return Optional.empty();
    }
    Source source = naming.source();
    if (source != null && !voices.canCopy(source, token)) {
      return Optional.empty();
    }
    int id = subject.entity();
    return grammar
        .subject(token, naming, id)
        .map(
            edit ->
                options.style() == RewriteStyle.REPLACE
                    ? edit.replacement()
                    : grammar.annotation(naming.words()))
        .map(
            words ->
                new Change(
                    gap,
                    id,
                    List.of(new Edit(gap, words, id, confidence)),
                    namings.copied(chain, naming, source)));
  }

  /** Those stay, as "I" and "you" do, unless speakers are asked for. */
  private boolean isFirstOrSecondPerson(Chain chain, int token, Naming naming) {
    return chain.takesPart()
        && !(options.speakers() && naming.isName() && analysis.turnAt(token) >= 0);
  }

  /** Whether that mention follows before any punctuation, so that the name would stand twice. */
  private boolean isInClause(List<Mention> mentions, int next, int token) {
    return next < mentions.size()
        && IntStream.range(token, analysis.firstTokenOf(mentions.get(next).span()))
            .allMatch(
                i ->
                    analysis.token(i).sentence() == analysis.token(token).sentence()
                        && analysis.lower(i).codePoints().anyMatch(Character::isLetterOrDigit));
  }
}
