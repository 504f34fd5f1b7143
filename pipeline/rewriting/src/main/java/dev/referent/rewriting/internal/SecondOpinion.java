package dev.referent.rewriting.internal;

import dev.referent.core.Entity;
import dev.referent.core.Gender;
import dev.referent.core.Mention;
import dev.referent.core.Span;
import dev.referent.core.internal.engine.LinkOptions;
import dev.referent.core.internal.result.EntityAssembler;
import dev.referent.core.internal.result.ResolvedDocument.Basis;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Another engine's view of the same document. An engine that has merged two people is as sure of
 * each later pronoun as of a right one, but two engines seldom merge the same two.
 */
final class SecondOpinion {
  static final SecondOpinion NONE = new SecondOpinion(null);

  private final @Nullable List<Entity> other;
  private final Map<Span, Integer> entityBySpan = new HashMap<>();
  private final Map<Span, Integer> entityByHead = new HashMap<>();
  private final Map<Integer, Gender> genderByEntity = new HashMap<>();

  SecondOpinion(@Nullable List<Entity> other) {
    this.other = other;
    for (Entity entity : other == null ? List.<Entity>of() : other) {
      genderByEntity.put(entity.id(), entity.gender());
      for (Mention mention : entity.mentions()) {
        entityBySpan.put(mention.span(), entity.id());
        entityByHead.put(mention.head(), entity.id());
      }
    }
  }

  static SecondOpinion of(Basis basis) {
    return basis
        .witness()
        .map(engine -> engine.get().link(basis.analysis(), LinkOptions.DEFAULT))
        .map(links -> EntityAssembler.assemble(basis.language(), basis.analysis(), links, false))
        .map(SecondOpinion::new)
        .orElse(NONE);
  }

  /**
   * Which of the chain's mentions it joins to none that has the words of the copy. It has no say
   * where it gives a "he" to a woman or a "she" to a man.
   */
  IntPredicate disputes(Chain chain) {
    if (other == null) {
      return mention -> false;
    }
    List<Mention> mentions = chain.entity().mentions();
    Set<Integer> named =
        IntStream.range(0, mentions.size())
            .filter(chain::isAnchor)
            .mapToObj(anchor -> entityOf(mentions.get(anchor)))
            .filter(Objects::nonNull)
            .collect(Collectors.toSet());
    return mention -> {
      Integer entity = entityOf(mentions.get(mention));
      return !named.contains(entity)
          && !areOpposite(chain.phrase(mention).agreement().gender(), genderByEntity.get(entity));
    };
  }

  private static boolean areOpposite(Gender one, @Nullable Gender other) {
    return (one == Gender.MALE && other == Gender.FEMALE)
        || (one == Gender.FEMALE && other == Gender.MALE);
  }

  /** Two engines may cut one mention differently. */
  private @Nullable Integer entityOf(Mention mention) {
    return entityBySpan.getOrDefault(mention.span(), entityByHead.get(mention.head()));
  }
}
