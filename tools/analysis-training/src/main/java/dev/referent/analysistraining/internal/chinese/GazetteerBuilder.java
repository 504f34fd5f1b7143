package dev.referent.analysistraining.internal.chinese;

import dev.referent.chinese.internal.lexicon.Entry;
import dev.referent.chinese.internal.lexicon.Entry.Flag;
import dev.referent.chinese.internal.lexicon.Gazetteer;
import dev.referent.chinese.internal.lexicon.Script;
import dev.referent.chinese.internal.lexicon.SemanticClass;
import dev.referent.core.Gender;
import dev.referent.learning.internal.lexicon.WordTable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.sf.extjwnl.JWNLException;

/** Distils CC-CEDICT and the Chinese Open Wordnet into the gazetteer. */
final class GazetteerBuilder {
  private static final Pattern SHORT_FOR =
      Pattern.compile(
          "(?:abbr\\. (?:for|of)|short name for|also called|see|same as) [^/]*?(?:\\p{IsHan}+\\|)?(\\p{IsHan}+)\\[[A-Z]");
  private static final Pattern WORDNET_NOUN =
      Pattern.compile("(\\d{8})-n\tcmn:lemma\t(\\p{IsHan}+)");
  private static final int LEAST_WORDS_FOR_AN_ENDING = 5;
  private static final double LEAST_SHARE_FOR_AN_ENDING = 0.45;

  /** All that is known of one word so far. */
  private static final class Draft {
    final Set<Flag> flags = EnumSet.noneOf(Flag.class);
    final List<NounSenses.Sense> senses = new ArrayList<>();
    final Set<Integer> shortFor = new TreeSet<>();
    SemanticClass asName = SemanticClass.UNKNOWN;

    SemanticClass asNoun() {
      return senses.isEmpty() ? SemanticClass.UNKNOWN : senses.get(0).semanticClass();
    }

    Entry entry() {
      SemanticClass otherwise =
          senses.stream()
              .map(NounSenses.Sense::semanticClass)
              .filter(found -> found != SemanticClass.UNKNOWN)
              .findFirst()
              .orElse(SemanticClass.UNKNOWN);
      if (!senses.isEmpty() && senses.get(0).isUncountable()) {
        flags.add(Flag.UNCOUNTABLE);
      }
      return Entry.of(
          asNoun(), asName, otherwise, senses.isEmpty() ? 0 : senses.get(0).field(), flags);
    }
  }

  private final Script script;
  private final NounSenses senses = new NounSenses();
  private final Glosses glosses = new Glosses(senses);
  private final Map<String, Draft> drafts = new TreeMap<>();

  GazetteerBuilder(Script script, List<DictionaryLine> dictionary, Path wordnet)
      throws IOException, JWNLException {
    this.script = script;
    for (DictionaryLine line : dictionary) {
      Draft draft = drafts.computeIfAbsent(key(line.simplified()), unseen -> new Draft());
      if (line.isProper()) {
        addName(line, draft);
      } else {
        addCommonWord(line, draft);
      }
    }
    for (String line : Files.readAllLines(wordnet)) {
      Matcher noun = WORDNET_NOUN.matcher(line);
      if (noun.matches()) {
        addSense(key(noun.group(2)), senses.at(Long.parseLong(noun.group(1))));
      }
    }
  }

  Gazetteer build() {
    Map<String, int[]> table = new HashMap<>();
    Map<Character, List<Draft>> byEnding = new HashMap<>();
    drafts.forEach(
        (word, draft) -> {
          table.put(
              word,
              IntStream.concat(
                      IntStream.of(draft.entry().bits()),
                      draft.shortFor.stream().mapToInt(Integer::intValue))
                  .toArray());
          if (word.length() > 2) {
            byEnding
                .computeIfAbsent(word.charAt(word.length() - 1), unseen -> new ArrayList<>())
                .add(draft);
          }
        });
    byEnding.forEach(
        (last, words) -> {
          SemanticClass asNoun = usual(words, Flag.COMMON, Draft::asNoun);
          Entry entry =
              Entry.of(
                  asNoun, usual(words, Flag.PROPER, draft -> draft.asName), asNoun, 0, Set.of());
          table.put(Gazetteer.ENDING + last, new int[] {entry.bits()});
        });
    return new Gazetteer(new WordTable(table));
  }

  /** How many words have one of the nine classes, as a name or in their main sense. */
  long classedWords() {
    return drafts.values().stream()
        .filter(
            draft ->
                draft.asName != SemanticClass.UNKNOWN || draft.asNoun() != SemanticClass.UNKNOWN)
        .count();
  }

  private void addName(DictionaryLine line, Draft draft) throws JWNLException {
    draft.flags.add(Flag.PROPER);
    List<String> others = new ArrayList<>();
    for (String gloss : line.glosses()) {
      if (gloss.matches("(two-character )?surname .*") && line.simplified().length() <= 2) {
        draft.flags.add(Flag.SURNAME);
      } else {
        others.add(gloss);
      }
      SHORT_FOR
          .matcher(gloss)
          .results()
          .forEach(full -> draft.shortFor.add(key(full.group(1)).hashCode()));
    }
    if (draft.asName == SemanticClass.UNKNOWN) {
      draft.asName = glosses.name(others);
    }
  }

  private void addCommonWord(DictionaryLine line, Draft draft) throws JWNLException {
    boolean firstReading = draft.flags.add(Flag.COMMON);
    for (String gloss : line.glosses()) {
      if (gloss.startsWith("to ")) {
        draft.flags.add(Flag.VERB);
      }
      glosses.noun(gloss).ifPresent(draft.senses::add);
    }
    Gender gender = Glosses.gender(line.glosses().get(0));
    if (firstReading
        && gender != Gender.UNKNOWN
        && draft.entry().otherwise() == SemanticClass.PER) {
      draft.flags.add(gender == Gender.MALE ? Flag.MALE : Flag.FEMALE);
    }
  }

  /** The wordnet's senses are unordered, so they come after the dictionary's. */
  private void addSense(String word, NounSenses.Sense sense) {
    if (sense.semanticClass() == SemanticClass.UNKNOWN && !drafts.containsKey(word)) {
      return;
    }
    Draft draft = drafts.computeIfAbsent(word, unseen -> new Draft());
    if (draft.flags.isEmpty()) {
      draft.flags.add(sense.instance() ? Flag.PROPER : Flag.COMMON);
    }
    if (draft.flags.contains(Flag.COMMON) && !sense.instance()) {
      draft.senses.add(sense);
    } else if (draft.flags.contains(Flag.PROPER) && draft.asName == SemanticClass.UNKNOWN) {
      draft.asName = sense.semanticClass();
    }
  }

  private static SemanticClass usual(
      List<Draft> words, Flag kind, Function<Draft, SemanticClass> classOf) {
    List<SemanticClass> classes =
        words.stream().filter(draft -> draft.flags.contains(kind)).map(classOf).toList();
    double least = Math.max(LEAST_WORDS_FOR_AN_ENDING, LEAST_SHARE_FOR_AN_ENDING * classes.size());
    return Stream.of(SemanticClass.values())
        .skip(1)
        .filter(each -> Collections.frequency(classes, each) >= least)
        .findFirst()
        .orElse(SemanticClass.UNKNOWN);
  }

  private String key(String word) {
    return script.fold(word).toLowerCase(Locale.ROOT);
  }
}
