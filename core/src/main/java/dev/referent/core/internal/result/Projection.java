package dev.referent.core.internal.result;

import dev.referent.core.Document;
import dev.referent.core.DroppedSubject;
import dev.referent.core.Entity;
import dev.referent.core.Explanation;
import dev.referent.core.Mention;
import dev.referent.core.Quote;
import dev.referent.core.Resolution;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.OffsetMap;
import dev.referent.core.internal.analysis.Origin;
import dev.referent.core.internal.engine.Reasons;
import java.util.ArrayList;
import java.util.List;

/**
 * Moves a result from the offsets of the prose, where all the work is done, to those of the input.
 */
public final class Projection {
  private final Document input;
  private final OffsetMap offsets;

  private Projection(Origin origin) {
    input = origin.input();
    offsets = origin.offsets();
  }

  public static Resolution onInput(ResolvedDocument prose) {
    Projection projection = new Projection(ResolvedDocument.Basis.of(prose).structure().origin());
    boolean same = projection.offsets.isSame();
    return new Projected(
        prose,
        projection.withTokensOf(prose.document()),
        same ? prose.entities() : prose.entities().stream().map(projection::entity).toList(),
        prose.quotations().stream().map(projection::quote).toList(),
        prose.dropped().stream().map(projection::subject).toList(),
        same
            ? prose.explanations()
            : prose.explanations().stream().map(projection::explanation).toList());
  }

  /** The result that was projected, in the offsets of its analysis. */
  public static Resolution inProse(Resolution resolution) {
    return resolution instanceof Projected projected ? projected.prose : resolution;
  }

  private record Projected(
      ResolvedDocument prose,
      Document document,
      List<Entity> entities,
      List<Quote> quotations,
      List<DroppedSubject> dropped,
      List<Explanation> explanations)
      implements Resolution {
    @Override
    public String language() {
      return prose.language();
    }

    @Override
    public List<String> warnings() {
      return prose.warnings();
    }

    @Override
    public String toString() {
      return "Resolution"
          + List.of(document, language(), entities, quotations, dropped, warnings(), explanations);
    }
  }

  private Document withTokensOf(Document prose) {
    List<List<Span>> sentences = new ArrayList<>();
    int reached = 0;
    for (List<Span> sentence : prose.sentences().orElseThrow()) {
      List<Span> tokens = new ArrayList<>();
      for (Span token : sentence) {
        Span span = offsets.toSource(token);
        // One character reference may stand for two tokens.
        tokens.add(span.start() < reached ? new Span(reached, span.end()) : span);
        reached = span.end();
      }
      sentences.add(tokens);
    }
    return input.withSentences(sentences);
  }

  private Entity entity(Entity entity) {
    List<Mention> mentions = entity.mentions().stream().map(this::mention).toList();
    return ResolvedEntity.copy(entity, entity.id(), mentions, entity.members());
  }

  private Quote quote(Quote quote) {
    return new ResolvedQuote(
        offsets.toSource(quote.span()), quote.speaker(), quote.addressee(), quote.probability());
  }

  private DroppedSubject subject(DroppedSubject subject) {
    return new ResolvedSubject(
        offsets.toSource(new Span(subject.at(), subject.at())).start(),
        subject.entity(),
        subject.probability());
  }

  private Mention mention(Mention mention) {
    Span span = offsets.toSource(mention.span());
    return new ResolvedMention(
        input.text().substring(span.start(), span.end()),
        span,
        offsets.toSource(mention.head()),
        mention.kind(),
        mention.antecedent().map(offsets::toSource),
        mention.probability());
  }

  private Explanation explanation(Explanation why) {
    return new Reasons(
        offsets.toSource(why.mention()),
        why.antecedent().map(offsets::toSource),
        why.constraint(),
        why.newEntityScore(),
        why.rivals().stream()
            .<Explanation.Rival>map(
                rival ->
                    new Reasons.Scored(
                        offsets.toSource(rival.span()),
                        rival.score(),
                        rival.probability(),
                        rival.contributions()))
            .toList(),
        why.scale());
  }
}
