package dev.referent.toy;

import dev.referent.core.Edit;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.analysis.Structure;
import dev.referent.languages.internal.rewriting.Grammar;
import dev.referent.languages.internal.rewriting.Naming;
import dev.referent.languages.internal.rewriting.Source;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;

/** A name takes the case of the pronoun that it replaces. */
record ToyGrammar(Structure structure, Analysis analysis) implements Grammar {
  @Override
  public Optional<Source> source(Phrase mention, Span span) {
    return mention.isName()
        ? Optional.of(new Source(mention.first(), mention.last(), Source.Rank.NAME, mention, span))
        : Optional.empty();
  }

  @Override
  public Naming naming(Source source, IntFunction<Optional<Naming>> inner) {
    return new Naming(Toy.stem(source.wording(structure, source.mention())), false, source);
  }

  @Override
  public Optional<Span> replaceable(Phrase mention, boolean doubtful) {
    return Optional.of(analysis.span(mention.first(), mention.last()));
  }

  @Override
  public List<Edit> replace(Phrase mention, Span span, Naming naming, int entity) {
    String ending = analysis.lower(mention.head()).endsWith("m") ? "m" : "";
    return List.of(new Edit(span, naming.words() + ending, entity));
  }

  @Override
  public String annotation(String name) {
    return " <" + name + ">";
  }
}
