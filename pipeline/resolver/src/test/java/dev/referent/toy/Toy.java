package dev.referent.toy;

import dev.referent.core.Gender;
import dev.referent.core.GrammaticalNumber;
import dev.referent.core.MentionKind;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Agreement;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.NameParts;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.analysis.Pronoun;
import dev.referent.core.internal.analysis.Scheme;
import dev.referent.core.internal.analysis.Structure;
import dev.referent.core.internal.analysis.Token;
import dev.referent.core.internal.analysis.Word;
import dev.referent.core.internal.analysis.Wording;
import dev.referent.core.internal.engine.Crew;
import dev.referent.core.internal.model.ModelFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A name or pronoun ends in -a for a woman and -o for a man, and takes -m as an object. Only names
 * have capitals.
 */
record Toy(String code, List<Scheme> schemes) implements Language {
  static final byte[] MODEL = {1};
  static final String PERSON = "JAN";
  static final Set<String> PRONOUNS = Set.of("ila", "ilo", "ilam", "ilom");
  static final List<String> VERBS = List.of("vidu", "helpu", "voku");

  private static final Pattern TOKEN = Pattern.compile("\\w+|\\S");

  static Optional<Pronoun> pronoun(String word) {
    return PRONOUNS.contains(word)
        ? Optional.of(new Pronoun(word.substring(0, 3), 3, Pronoun.Use.PLAIN))
        : Optional.empty();
  }

  static String stem(String word) {
    return word.replaceFirst("m$", "");
  }

  static char vowel(String word) {
    return stem(word).charAt(stem(word).length() - 1);
  }

  @Override
  public Analysis analyze(Structure structure, Crew crew) {
    List<Token> tokens = new ArrayList<>();
    List<Integer> starts = new ArrayList<>(List.of(0));
    for (MatchResult match : TOKEN.matcher(structure.document().text()).results().toList()) {
      String form = match.group();
      boolean name = Character.isUpperCase(form.charAt(0));
      String tag = name ? "name" : PRONOUNS.contains(form) ? "pronoun" : "other";
      Word word = new Word(form, plain(form), name ? "X" : "x", "", 0, new float[] {1}, 1);
      int index = tokens.size();
      tokens.add(
          new Token(
              new Span(match.start(), match.end()),
              word,
              starts.size() - 1,
              tag,
              -1,
              "root",
              1,
              index,
              index,
              PERSON,
              new byte[1]));
      if (form.equals(".")) {
        starts.add(tokens.size());
      }
    }
    List<List<Span>> sentences =
        IntStream.range(1, starts.size())
            .mapToObj(
                i ->
                    tokens.subList(starts.get(i - 1), starts.get(i)).stream()
                        .map(Token::span)
                        .toList())
            .toList();
    return new Analysis(
        structure.document().withSentences(sentences),
        tokens,
        starts.stream().mapToInt(Integer::intValue).toArray(),
        List.of());
  }

  @Override
  public Phrase describe(
      Analysis analysis, int first, int last, int head, @Nullable MentionKind kind) {
    String word = stem(analysis.lower(head));
    Optional<Pronoun> pronoun = pronoun(word);
    Gender gender = vowel(word) == 'a' ? Gender.FEMALE : Gender.MALE;
    return new Phrase(
        first,
        last,
        head,
        head,
        head,
        pronoun.isPresent() ? MentionKind.PRONOUN : MentionKind.NAME,
        new Wording(word, word, word, word, word, List.of(), List.of(), List.of(), List.of()),
        new Agreement(gender, GrammaticalNumber.SINGULAR, true),
        pronoun.orElse(Pronoun.NONE),
        pronoun.isPresent() ? NameParts.NONE : NameParts.of("", word),
        Phrase.Determiner.NONE,
        PERSON,
        false,
        false);
  }

  @Override
  public Analysis analyzeWithNoise(Structure structure, long seed) {
    return analyze(structure);
  }

  @Override
  public int checksum() {
    return ModelFile.checksum(MODEL);
  }

  @Override
  public boolean isNameTag(String tag) {
    return tag.equals("name");
  }

  @Override
  public boolean rulesOutName(String tag) {
    return !isNameTag(tag);
  }

  @Override
  public int head(Analysis analysis, int first, int last) {
    return last;
  }

  @Override
  public String plain(String text) {
    return text.toLowerCase(Locale.ROOT);
  }

  @Override
  public int contextWidth() {
    return 1;
  }

  @Override
  public int vectorWidth() {
    return 1;
  }
}
