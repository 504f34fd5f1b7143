package dev.referent.core.internal.analysis;

import dev.referent.core.Document;
import dev.referent.core.MentionKind;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** All that an engine knows of a language. One instance serves many threads. */
public interface Language {
  String code();

  /** Names the analysis model. */
  int checksum();

  Analysis analyze(Document document);

  /** An analysis with the errors that unseen text would have, for training on seen text. */
  Analysis analyzeWithNoise(Document document, long seed);

  /** The token that heads the tokens from {@code first} to {@code last}. */
  int head(Analysis analysis, int first, int last);

  /** A null kind is worked out from the head. */
  Phrase describe(Analysis analysis, int first, int last, int head, @Nullable MentionKind kind);

  /** The WordNet senses of a lower-case noun, noun compound or adjective. */
  Senses senses(String word);

  default List<Unit> units(Analysis analysis) {
    return IntStream.range(0, analysis.size())
        .mapToObj(i -> new Unit(analysis.token(i).span(), analysis.token(i).word().form(), i))
        .toList();
  }

  int contextWidth();

  int vectorWidth();
}
