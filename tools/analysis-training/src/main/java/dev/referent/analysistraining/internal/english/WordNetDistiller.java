package dev.referent.analysistraining.internal.english;

import dev.referent.english.internal.lexicon.Concept;
import dev.referent.english.internal.lexicon.WordNet;
import dev.referent.learning.internal.lexicon.IntLists;
import dev.referent.learning.internal.lexicon.WordTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import net.sf.extjwnl.JWNLException;
import net.sf.extjwnl.data.POS;
import net.sf.extjwnl.data.Pointer;
import net.sf.extjwnl.data.Synset;
import net.sf.extjwnl.data.Word;
import net.sf.extjwnl.dictionary.Dictionary;

/** Copies Princeton WordNet 3.1 into the flat form that the analysis model stores. */
final class WordNetDistiller {
  private record Address(POS part, long offset) {}

  private final Map<Address, Integer> numbers = new HashMap<>();
  private final List<Synset> synsets = new ArrayList<>();
  private final Dictionary dictionary;

  WordNetDistiller() throws JWNLException {
    dictionary =
        Dictionary.getResourceInstance("/net/sf/extjwnl/data/wordnet/wn31/res_properties.xml");
    for (POS part : POS.getAllPOS()) {
      dictionary
          .getSynsetIterator(part)
          .forEachRemaining(
              synset -> {
                numbers.put(new Address(part, synset.getOffset()), synsets.size());
                synsets.add(synset);
              });
    }
  }

  WordNet distil() throws JWNLException {
    Map<String, int[]> senses = new HashMap<>();
    List<String> irregularForms = new ArrayList<>();
    for (POS pos : POS.getAllPOS()) {
      WordNet.Part part = WordNet.Part.valueOf(pos.name());
      dictionary
          .getIndexWordIterator(pos)
          .forEachRemaining(
              word ->
                  senses.put(
                      part.key(word.getLemma()),
                      Arrays.stream(word.getSynsetOffsets())
                          .mapToInt(offset -> number(pos, offset))
                          .toArray()));
      dictionary
          .getExceptionIterator(pos)
          .forEachRemaining(
              form ->
                  irregularForms.addAll(
                      List.of(part.key(form.getLemma()), form.getExceptions().get(0))));
    }
    List<int[]> hypernyms = new ArrayList<>();
    List<int[]> antonyms = new ArrayList<>();
    byte[] files = new byte[synsets.size()];
    for (int i = 0; i < files.length; i++) {
      Synset synset = synsets.get(i);
      files[i] = (byte) synset.getLexFileNum();
      hypernyms.add(targets(synset, hypernymSymbols(synset)));
      antonyms.add(targets(synset, Set.of("!")));
    }
    return new WordNet(
        new WordTable(senses),
        irregularForms,
        new IntLists(hypernyms),
        new IntLists(antonyms),
        files);
  }

  /** The capitalised nouns that WordNet files under organization, in lower case. */
  Set<String> organizations(WordNet wordNet) {
    Set<String> names = new TreeSet<>();
    for (Synset synset : synsets) {
      for (Word word : synset.getWords()) {
        String lower = word.getLemma().toLowerCase(Locale.ROOT);
        if (synset.getPOS() == POS.NOUN
            && !lower.equals(word.getLemma())
            && wordNet.concepts(lower).contains(Concept.ORGANIZATION)) {
          names.add(lower);
        }
      }
    }
    return names;
  }

  /**
   * Adjectives have no hypernyms. What stands in is a satellite's head ("similar to") and a head's
   * attribute noun, so that "red" and "green" meet.
   */
  private static Set<String> hypernymSymbols(Synset synset) {
    if (synset.getPOS() != POS.ADJECTIVE) {
      return Set.of("@", "@i");
    }
    return Set.of(synset.isAdjectiveCluster() ? "&" : "=");
  }

  private int[] targets(Synset synset, Set<String> symbols) throws JWNLException {
    Set<Integer> targets = new TreeSet<>();
    for (Pointer pointer : synset.getPointers()) {
      if (symbols.contains(pointer.getType().getKey())) {
        targets.add(number(pointer.getTargetPOS(), pointer.getTargetOffset()));
      }
    }
    return targets.stream().mapToInt(Integer::intValue).toArray();
  }

  private int number(POS part, long offset) {
    return Objects.requireNonNull(numbers.get(new Address(part, offset)));
  }
}
