package dev.referent.english.internal.lexicon;

import dev.referent.core.internal.analysis.Senses;
import dev.referent.core.internal.model.BinaryReader;
import dev.referent.core.internal.model.BinaryWriter;
import dev.referent.learning.internal.lexicon.IntLists;
import dev.referent.learning.internal.lexicon.WordTable;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** WordNet's words, senses, hypernyms and antonyms, in flat arrays that load in milliseconds. */
public final class WordNet {
  /** A part of speech, with the endings that its inflected forms have and what replaces each. */
  public enum Part {
    NOUN("s>", "ses>s", "xes>x", "zes>z", "ches>ch", "shes>sh", "men>man", "ies>y"),
    VERB("s>", "ies>y", "es>", "ed>e", "ed>", "ing>e", "ing>"),
    ADJECTIVE("er>", "est>", "er>e", "est>e"),
    ADVERB;

    @SuppressWarnings("ImmutableEnumChecker") // The list is unmodifiable.
    private final List<String> endings;

    Part(String... endings) {
      this.endings = List.of(endings);
    }

    /** The key of a lemma in the table of senses. */
    public String key(String lemma) {
      return ordinal() + lemma;
    }
  }

  private static final List<Concept> NEAR_ROOT =
      List.of(
          Concept.ENTITY,
          Concept.ABSTRACTION,
          Concept.PHYSICAL_ENTITY,
          Concept.OBJECT,
          Concept.WHOLE,
          Concept.ARTIFACT,
          Concept.GROUP);

  private final WordTable senses;
  private final List<String> irregularForms;
  private final Map<String, String> irregularLemmas = new HashMap<>();
  private final IntLists hypernyms;
  private final IntLists antonyms;
  private final byte[] lexicographerFiles;
  private final int[] concepts;
  private final Map<Integer, Set<Concept>> conceptsBySynset = new ConcurrentHashMap<>();

  /**
   * Synsets are numbered from 0.
   *
   * @param senses from {@link Part#key} to synsets, the commonest first
   * @param irregularForms in turn, the {@link Part#key} of a form and its lemma
   */
  public WordNet(
      WordTable senses,
      List<String> irregularForms,
      IntLists hypernyms,
      IntLists antonyms,
      byte[] lexicographerFiles) {
    this.senses = senses;
    this.irregularForms = irregularForms;
    this.hypernyms = hypernyms;
    this.antonyms = antonyms;
    this.lexicographerFiles = lexicographerFiles;
    for (int i = 0; i < irregularForms.size(); i += 2) {
      irregularLemmas.put(irregularForms.get(i), irregularForms.get(i + 1));
    }
    concepts = new int[Concept.values().length];
    for (Concept concept : Concept.values()) {
      int[] synsets = senses.get(Part.NOUN.key(concept.lemma));
      concepts[concept.ordinal()] =
          synsets.length < concept.sense ? -1 : synsets[concept.sense - 1];
    }
  }

  WordNet(BinaryReader in) {
    this(new WordTable(in), in.getStrings(), new IntLists(in), new IntLists(in), in.getBytes());
  }

  public boolean hasLemma(Part part, String word) {
    return senses.get(part.key(word)).length > 0;
  }

  /** The lemma that the lower-case word is an inflected form of, or null. */
  public @Nullable String uninflected(Part part, String word) {
    String irregular = irregularLemmas.get(part.key(word));
    if (irregular != null) {
      return irregular;
    }
    for (String rule : part.endings) {
      int length = rule.indexOf('>');
      if (word.length() > length + 1
          && word.regionMatches(word.length() - length, rule, 0, length)
          && !word.endsWith("ss")) {
        String lemma = word.substring(0, word.length() - length) + rule.substring(length + 1);
        if (hasLemma(part, lemma)) {
          return lemma;
        }
      }
    }
    return null;
  }

  /** The number of the lexicographer file, such as noun.person, of the commonest sense, or -1. */
  public int broadClass(Part part, String word) {
    int[] synsets = synsets(part, word);
    return synsets.length == 0 ? -1 : lexicographerFiles[synsets[0]];
  }

  /** The word's senses as a noun and as an adjective. */
  public Senses senses(String word) {
    int[] nouns = synsets(Part.NOUN, word);
    int[] all =
        IntStream.concat(Arrays.stream(nouns), Arrays.stream(synsets(Part.ADJECTIVE, word)))
            .toArray();
    Set<Integer> own = new TreeSet<>();
    Set<Integer> opposites = new TreeSet<>();
    Set<Integer> ancestors = new TreeSet<>();
    for (int synset : all) {
      own.add(synset);
      for (int antonym : antonyms.get(synset)) {
        opposites.add(antonym);
      }
      addAncestors(synset, ancestors);
    }
    Set<Integer> specific = new TreeSet<>(ancestors);
    specific.addAll(own);
    NEAR_ROOT.forEach(concept -> specific.remove(concepts[concept.ordinal()]));
    return new Senses(toArray(own), toArray(opposites), toArray(ancestors), toArray(specific));
  }

  /** The concepts in the hypernym tree of the noun's commonest sense. */
  public Set<Concept> concepts(String noun) {
    int[] synsets = synsets(Part.NOUN, noun);
    return synsets.length == 0
        ? Set.of()
        : conceptsBySynset.computeIfAbsent(synsets[0], this::above);
  }

  private Set<Concept> above(int synset) {
    Set<Integer> tree = new HashSet<>(Set.of(synset));
    addAncestors(synset, tree);
    Set<Concept> found = EnumSet.noneOf(Concept.class);
    for (Concept concept : Concept.values()) {
      if (tree.contains(concepts[concept.ordinal()])) {
        found.add(concept);
      }
    }
    return Collections.unmodifiableSet(found);
  }

  void write(BinaryWriter out) {
    senses.write(out);
    hypernyms.write(out.putStrings(irregularForms));
    antonyms.write(out);
    out.putBytes(lexicographerFiles);
  }

  private int[] synsets(Part part, String word) {
    int[] own = senses.get(part.key(word));
    String lemma = uninflected(part, word);
    if (lemma == null || lemma.equals(word)) {
      return own;
    }
    // "years" and "men" have entries of their own, but are far more often plurals.
    int[] inherited = senses.get(part.key(lemma));
    int[] both = Arrays.copyOf(inherited, inherited.length + own.length);
    System.arraycopy(own, 0, both, inherited.length, own.length);
    return both;
  }

  private void addAncestors(int synset, Set<Integer> ancestors) {
    for (int hypernym : hypernyms.get(synset)) {
      if (ancestors.add(hypernym)) {
        addAncestors(hypernym, ancestors);
      }
    }
  }

  private static int[] toArray(Set<Integer> values) {
    int[] array = new int[values.size()];
    int i = 0;
    for (int value : values) {
      array[i++] = value;
    }
    return array;
  }
}
