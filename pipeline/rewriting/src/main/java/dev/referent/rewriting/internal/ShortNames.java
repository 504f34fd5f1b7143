package dev.referent.rewriting.internal;

import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.analysis.Token;
import dev.referent.languages.internal.rewriting.Grammar;
import dev.referent.languages.internal.rewriting.Naming;
import dev.referent.languages.internal.rewriting.Source;
import java.util.Optional;

/** Finds the names that a chunk needs in full, and spells them out. */
record ShortNames(Language language, Analysis analysis, Grammar grammar, Repetitions repetitions) {
  /** A name that says less than the full one, unless it is a word of some other name. */
  Optional<Span> at(Place place, Naming naming) {
    return place
        .chain()
        .source(place.mention())
        .filter(
            source ->
                source.rank() == Source.Rank.NAME
                    && naming.isName()
                    && (naming.source() == null || !naming.source().phrase().coordinated())
                    && !place.chain().identifies(place.mention())
                    && (source.phrase().determiner() == Phrase.Determiner.NONE
                        || !place.chain().isRole(place.mention()))
                    && !repetitions.wouldRepeat(place.chain(), place.mention(), naming))
        .map(this::bare)
        .filter(name -> !repetitions.isInLongerName(language, name))
        .flatMap(
            name ->
                Optional.of(analysis.span(name.first(), name.last()))
                    .filter(name.mention()::contains));
  }

  /** With its article, where it takes the place of a whole phrase that has none. */
  String inFull(Phrase shortName, Naming naming, boolean replace) {
    Source full = naming.source();
    if (full == null) {
      return naming.words();
    }
    Token head = analysis.token(shortName.head());
    if (!replace
        || !naming.ordinaryStart()
        || full.phrase().determiner() != Phrase.Determiner.DEFINITE
        || shortName.first() < shortName.headFirst()
        || head.relation().equals("compound")) {
      return grammar.naming(bare(full), token -> Optional.empty()).words();
    }
    return shortName.first() == analysis.sentenceStart(head.sentence())
        ? naming.capitalized()
        : naming.words();
  }

  /** Without its article, which stays as the sentence has it. */
  private Source bare(Source name) {
    return new Source(
        language.nameStart(analysis, name.phrase()),
        Math.min(name.last(), name.phrase().headLast()),
        name.rank(),
        name.phrase(),
        name.mention());
  }
}
