package dev.referent.rewriting.internal;

import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.NameParts;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.result.EntityNames;
import dev.referent.core.internal.result.ResolvedDocument.Basis;
import dev.referent.languages.internal.rewriting.Source;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Chooses among the forms of an entity's name as the document itself does. */
final class UsualNames {
  private final Basis basis;
  private final Map<String, Set<String>> firstNamesBySurname;

  UsualNames(Basis basis, List<Chain> chains) {
    this.basis = basis;
    firstNamesBySurname =
        chains.stream()
            .flatMap(chain -> Optional.ofNullable(chain.best()).stream())
            .map(Source::phrase)
            .filter(Phrase::isPersonsName)
            .map(Phrase::name)
            .collect(
                Collectors.groupingBy(
                    NameParts::lastName,
                    Collectors.mapping(NameParts::firstName, Collectors.toSet())));
  }

  /**
   * For each mention, the form that is used most, the earliest on a tie; or a shorter one that the
   * mention's own sentence has just used.
   */
  List<Source> of(Chain chain, Source best) {
    int size = chain.entity().mentions().size();
    Map<Integer, Source> forms = new HashMap<>();
    List<String> uses = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      Source source = chain.source(i).orElse(null);
      if (source != null && isFormOf(source, best)) {
        forms.put(i, source);
        uses.add(name(source));
      }
    }
    if (uses.isEmpty()) {
      return Collections.nCopies(size, best);
    }
    String commonest =
        Collections.max(EntityNames.counted(uses).entrySet(), Map.Entry.comparingByValue())
            .getKey();
    Source usual =
        asInASentence(
                basis,
                IntStream.range(0, size)
                    .filter(forms::containsKey)
                    .mapToObj(forms::get)
                    .filter(source -> name(source).equals(commonest))
                    .toList())
            .orElse(best);
    List<Source> chosen = new ArrayList<>();
    Source latest = usual;
    for (int i = 0; i < size; i++) {
      latest = forms.getOrDefault(i, latest);
      boolean justUsed =
          sentence(latest.phrase()) == sentence(chain.phrase(i))
              && name(latest).length() < commonest.length();
      chosen.add(justUsed ? latest : usual);
    }
    return chosen;
  }

  /**
   * The shortest use of one name, with its article if it mostly has one. A heading or a modifier
   * never has, and so does not count.
   */
  static Optional<Source> asInASentence(Basis basis, List<Source> uses) {
    Analysis analysis = basis.analysis();
    List<Source> withArticle = new ArrayList<>();
    int bare = 0;
    for (Source use : uses) {
      int before = basis.language().nameStart(analysis, use.phrase()) - use.first();
      if (before == 1 && use.phrase().determiner() != Phrase.Determiner.NONE) {
        withArticle.add(use);
      } else if (before == 0
          && !analysis.token(use.phrase().head()).relation().matches("root|compound|dep|appos")) {
        bare++;
      }
    }
    return (withArticle.size() >= Math.max(1, bare) ? withArticle : uses)
        .stream().min(Comparator.comparingInt(use -> use.last() - use.first()));
  }

  /** A surname that two people share names neither. */
  private boolean isFormOf(Source source, Source best) {
    NameParts parts = source.phrase().name();
    boolean shared =
        best.phrase().isPersonsName()
            && parts.firstName().isEmpty()
            && parts.title().isEmpty()
            && firstNamesBySurname.getOrDefault(parts.lastName(), Set.of()).size() > 1;
    return source.rank() == Source.Rank.NAME
        && !shared
        && !best.phrase().coordinated()
        && !basis.language().isTitle(basis.analysis(), source.phrase())
        && name(source).length() > 1
        && EntityNames.isPartOf(name(source), name(best));
  }

  private String name(Source source) {
    return EntityNames.of(basis.language(), basis.analysis(), source.mention(), source.phrase());
  }

  private int sentence(Phrase phrase) {
    return basis.analysis().token(phrase.head()).sentence();
  }
}
