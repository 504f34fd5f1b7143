package dev.referent.core.internal.analysis;

import dev.referent.core.Document;
import dev.referent.core.EntityType;
import dev.referent.core.GivenMention;
import dev.referent.core.MentionKind;
import dev.referent.core.ReferentException;
import dev.referent.core.Span;
import dev.referent.core.internal.engine.Crew;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** All that an engine knows of a language. One instance serves many threads. */
public interface Language {
  String code();

  /** The default first. */
  List<Scheme> schemes();

  /** The type that a scheme's label, or a token's semantic class, stands for. */
  default Optional<EntityType> typeOf(String label) {
    return schemes().stream().flatMap(scheme -> scheme.typeOf(label).stream()).findFirst();
  }

  /** Names the analysis model. */
  int checksum();

  Analysis analyze(Structure structure, Crew crew);

  default Analysis analyze(Structure structure) {
    return analyze(structure, Crew.ALONE);
  }

  /** For a text without markup or lists, such as a name. */
  default Analysis analyze(Document document) {
    return analyze(Structure.none(document));
  }

  /** An analysis with the errors that unseen text would have, for training on seen text. */
  Analysis analyzeWithNoise(Structure structure, long seed);

  /** Whether a token's tag is that of a word of a name. */
  boolean isNameTag(String tag);

  /** Whether a word with this tag is no name, even where it has a capital: a verb or determiner. */
  boolean rulesOutName(String tag);

  /** The token that heads the tokens from {@code first} to {@code last}. */
  int head(Analysis analysis, int first, int last);

  /** A null kind is worked out from the head. */
  Phrase describe(Analysis analysis, int first, int last, int head, @Nullable MentionKind kind);

  default Phrase describe(Analysis analysis, GivenMention given) {
    int first = analysis.firstTokenOf(given.span());
    int last = analysis.lastTokenOf(given.span());
    if (last < first) {
      throw new ReferentException(
          "the mention at characters "
              + given.span().start()
              + " to "
              + given.span().end()
              + " holds no token");
    }
    Span head = given.head();

    int headToken =
        head != null && analysis.firstTokenOf(head) <= analysis.lastTokenOf(head)
            ? head(analysis, analysis.firstTokenOf(head), analysis.lastTokenOf(head))
            : head(analysis, first, last);
    return describe(analysis, first, last, headToken, given.kind());
  }

  /** The same, for a mention whose type a model has told from its context. */
  default Phrase describe(Analysis analysis, GivenMention given, EntityType type) {
    return describe(analysis, given);
  }

  /** Whether the characters could be a mention at all. */
  default boolean canBeMention(String text, Span span) {
    return true;
  }

  /** Whether a span and one inside it are two extents of one phrase, and so not both mentions. */
  default boolean areOnePhrase(String text, Span outer, Span inner) {
    return false;
  }

  /** The token where a name starts for a reader, who does not count a post before it. */
  default int nameStart(Analysis analysis, Phrase name) {
    return name.headFirst();
  }

  /** Whether a phrase that is typed like a name only gives a post or a role. */
  default boolean isTitle(Analysis analysis, Phrase name) {
    return false;
  }

  default NameGrammar names() {
    return NameGrammar.PLAIN;
  }

  /** Whether the token is a verb of saying. */
  default boolean isSpeechVerb(Analysis analysis, int token) {
    return false;
  }

  default Cues cues() {
    return Cues.NONE;
  }

  /** The text as a word's {@link Word#lower()} spells it, without its spaces. */
  String plain(String text);

  /** Whether a plain pronoun after this lower-case verb can mean its subject. */
  default boolean isReflexiveByItself(String verb) {
    return false;
  }

  /** Whether two first names, as {@link NameParts} has them, can be forms of one. */
  default boolean canBeOneFirstName(String one, String other) {
    return one.contains(other) || other.contains(one);
  }

  /** The WordNet senses of a lower-case noun, noun compound or adjective, if known. */
  default Senses senses(String word) {
    return Senses.NONE;
  }

  /** What the label before a colon is, in whatever letter case. */
  default LabelKind kindOfLabel(String label) {
    return LabelKind.UNKNOWN;
  }

  /** Whether the hyphen at a line's end, between these lower-case letters, belongs to the word. */
  default boolean keepsHyphen(String before, String after) {
    return false;
  }

  /** The least stretches that the neural engine's mentions are made of. */
  default List<Unit> units(Analysis analysis) {
    return IntStream.range(0, analysis.size())
        .mapToObj(i -> new Unit(analysis.token(i).span(), analysis.token(i).word().form(), i))
        .toList();
  }

  int contextWidth();

  int vectorWidth();
}
