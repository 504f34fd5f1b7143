package dev.referent.rewriting.internal;

import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.result.ResolvedDocument.Basis;
import dev.referent.languages.internal.rewriting.Grammar;
import dev.referent.languages.internal.rewriting.Naming;
import dev.referent.languages.internal.rewriting.Source;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Finds the words that name an entity at one of its mentions. */
final class Namings {
  private static final int DEEPEST_NESTING = 4;
  private static final int MOST_MEMBERS = 3;
  private static final int FARTHEST_OTHER_COPY = 20;

  private final Analysis analysis;
  private final Grammar grammar;
  private final Voices voices;
  private final List<Chain> chains;
  private final boolean inFull;
  private final BiPredicate<Place, Naming> isReplaced;
  private final UsualNames usualNames;
  private final Map<Chain, List<Source>> copies = new HashMap<>();
  private final Map<Integer, Place> pronounAt = new HashMap<>();

  /** A pronoun inside a copied phrase is replaced there if it is where it stands. */
  Namings(
      Basis basis,
      Grammar grammar,
      Voices voices,
      List<Chain> chains,
      boolean inFull,
      BiPredicate<Place, Naming> isReplaced) {
    analysis = basis.analysis();
    this.grammar = grammar;
    this.voices = voices;
    this.chains = chains;
    this.inFull = inFull;
    this.isReplaced = isReplaced;
    usualNames = new UsualNames(basis, chains);
    for (Chain chain : chains) {
      for (int i = 0; i < chain.entity().mentions().size(); i++) {
        if (chain.phrase(i).isPronoun() && chain.phrase(i).first() == chain.phrase(i).last()) {
          pronounAt.put(chain.phrase(i).head(), new Place(chain, i));
        }
      }
    }
  }

  Optional<Naming> at(Place place) {
    return naming(place, List.of());
  }

  /** Where the words stand: in that source, or else where the entity or its members are named. */
  List<Span> copied(Chain chain, Naming naming, @Nullable Source from) {
    Stream<Chain> named =
        naming.group() ? chain.entity().members().stream().map(chains::get) : Stream.of(chain);
    return from != null
        ? List.of(analysis.span(from.first(), from.last()))
        : named.map(Chain::origin).toList();
  }

  /** {@code around} are the entities whose copies hold this one, so that a circle ends. */
  private Optional<Naming> naming(Place place, List<Chain> around) {
    Chain chain = place.chain();
    Source best = chain.best();
    if (chain.isNamedByUser()) {
      return Optional.of(new Naming(chain.entity().name(), false, null)).filter(Namings::isUsable);
    }
    if (around.contains(chain) || around.size() == DEEPEST_NESTING) {
      return Optional.empty();
    }
    List<Chain> within = Stream.concat(around.stream(), Stream.of(chain)).toList();
    Place.StandIn standIn = place.standIn();
    Optional<Naming> listed = standIn == null ? ofMembers(chain, within) : Optional.empty();
    if (listed.isPresent() || best == null) {
      return listed;
    }
    return Optional.of(
            grammar.naming(
                standIn == null ? copy(place, best) : standIn.source(),
                token ->
                    Optional.ofNullable(pronounAt.get(token))
                        .flatMap(
                            nested ->
                                naming(nested, within)
                                    .filter(inner -> isReplaced.test(nested, inner)))))
        .filter(Namings::isUsable);
  }

  /** What was "my father" to one speaker may have been "your father" to the other. */
  private Source copy(Place place, Source best) {
    Chain chain = place.chain();
    Source usual =
        inFull
            ? best
            : copies
                .computeIfAbsent(chain, unseen -> usualNames.of(chain, best))
                .get(place.mention());
    return voices.canCopy(usual, place.phrase())
        ? usual
        : IntStream.rangeClosed(1, Math.min(place.mention(), FARTHEST_OTHER_COPY))
            .mapToObj(back -> chain.copyAt(place.mention() - back, usual))
            .flatMap(Optional::stream)
            .filter(other -> voices.canCopy(other, place.phrase()))
            .findFirst()
            .orElse(usual);
  }

  private Optional<Naming> ofMembers(Chain group, List<Chain> around) {
    List<Integer> members = group.entity().members();
    List<Naming> names =
        members.stream()
            .flatMap(member -> naming(new Place(chains.get(member), 0), around).stream())
            .filter(Naming::isName)
            .toList();
    return !group.isNamedApart() || members.size() > MOST_MEMBERS || names.size() < members.size()
        ? Optional.empty()
        : grammar
            .listed(names.stream().map(Naming::words).toList())
            .map(words -> new Naming(words, names.get(0).ordinaryStart(), null, true))
            .filter(Namings::isUsable);
  }

  private static boolean isUsable(Naming naming) {
    return !naming.words().isEmpty() && naming.words().length() <= Chain.LONGEST_NAME;
  }
}
