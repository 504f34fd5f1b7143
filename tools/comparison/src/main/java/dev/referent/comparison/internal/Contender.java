package dev.referent.comparison.internal;

import dev.referent.Options;
import dev.referent.Resolver;
import dev.referent.core.Mention;
import dev.referent.core.Span;
import java.util.List;

/** A loaded system. */
interface Contender {
  /** {@code scheme} is a wish that only Referent can grant. */
  List<List<Span>> clusters(String text, String scheme);

  /** Takes "referent-ENGINE", "referent-SIZE" or "corenlp-ALGORITHM". */
  static Contender load(String name, String language) {
    String kind = name.substring(name.indexOf('-') + 1);
    if (name.startsWith("corenlp")) {
      return new CoreNlp(kind, language);
    }
    Resolver.Builder builder = Resolver.builder().language(language);
    Resolver resolver =
        (kind.matches("base|small") ? builder.size(kind) : builder.engine(kind)).build();
    return (text, scheme) ->
        resolver.resolve(text, Options.defaults().withScheme(scheme)).entities().stream()
            .map(entity -> entity.mentions().stream().map(Mention::span).toList())
            .toList();
  }
}
