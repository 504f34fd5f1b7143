package dev.referent.analysistraining.internal.chinese;

import dev.referent.chinese.internal.lexicon.SemanticClass;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import net.sf.extjwnl.JWNLException;
import net.sf.extjwnl.data.IndexWord;
import net.sf.extjwnl.data.POS;
import net.sf.extjwnl.data.Pointer;
import net.sf.extjwnl.data.Synset;
import net.sf.extjwnl.dictionary.Dictionary;

/** Sorts the nouns of WordNet 3.0 into the nine classes. */
final class NounSenses {
  private static final int FILE_OF_PEOPLE = 18;
  private static final int FILE_OF_ATTRIBUTES = 7;
  private static final int FILE_OF_FEELINGS = 12;
  private static final int FILE_OF_STATES = 26;
  private static final int FILE_OF_SUBSTANCES = 27;

  /** {@code field} is WordNet's lexicographer file. */
  record Sense(SemanticClass semanticClass, int field, boolean instance) {
    boolean isUncountable() {
      return List.of(FILE_OF_ATTRIBUTES, FILE_OF_FEELINGS, FILE_OF_STATES, FILE_OF_SUBSTANCES)
          .contains(field);
    }
  }

  private final Dictionary dictionary;
  private final Map<Long, SemanticClass> classes = new HashMap<>();

  NounSenses() throws JWNLException {
    dictionary =
        Dictionary.getResourceInstance("/net/sf/extjwnl/data/wordnet/wn30/res_properties.xml");
    root(
        SemanticClass.PER,
        "person",
        "people",
        "social group",
        "family#2",
        "ethnic group",
        "personnel",
        "population");
    root(
        SemanticClass.ORG,
        "organization",
        "administrative unit",
        "legislature",
        "assembly#4",
        "court",
        "press",
        "medium",
        "newspaper");
    root(
        SemanticClass.GPE,
        "administrative district",
        "municipality",
        "country",
        "village",
        "village#2",
        "capital#3",
        "dynasty",
        "kingdom#3",
        "settlement#6");
    root(
        SemanticClass.LOC,
        "location",
        "geological formation",
        "body of water",
        "dry land",
        "celestial body",
        "universe",
        "forest#2");
    root(
        SemanticClass.FAC,
        "structure",
        "facility",
        "way#6",
        "workplace",
        "park#2",
        "garden",
        "port",
        "residence",
        "railway");
    root(SemanticClass.VEH, "vehicle", "public transport", "satellite");
    root(SemanticClass.WEA, "weapon", "weaponry", "bomb", "explosive device");
    root(
        SemanticClass.DATE,
        "calendar day",
        "day",
        "day#2",
        "day#3",
        "date",
        "year",
        "calendar month",
        "week",
        "weekend",
        "century",
        "decade",
        "season#2",
        "today#2",
        "tonight");
    root(SemanticClass.MONEY, "monetary unit", "dollar");
  }

  /** The commonest sense of a lower-case noun, singular or plural. */
  Optional<Sense> of(String noun) throws JWNLException {
    IndexWord word = dictionary.getIndexWord(POS.NOUN, noun);
    if (word == null && noun.endsWith("s") && noun.length() > 3) {
      word = dictionary.getIndexWord(POS.NOUN, noun.substring(0, noun.length() - 1));
    }
    return word == null ? Optional.empty() : Optional.of(at(word.getSynsetOffsets()[0]));
  }

  Sense at(long offset) throws JWNLException {
    Synset synset = dictionary.getSynsetAt(POS.NOUN, offset);
    return new Sense(
        synset.getLexFileNum() == FILE_OF_PEOPLE ? SemanticClass.PER : classOf(synset),
        (int) synset.getLexFileNum(),
        synset.getPointers().stream().anyMatch(pointer -> pointer.getType().getKey().equals("@i")));
  }

  /** The class of the nearest root above. */
  private SemanticClass classOf(Synset synset) throws JWNLException {
    SemanticClass found = classes.get(synset.getOffset());
    if (found == null) {
      found = SemanticClass.UNKNOWN;
      for (Pointer pointer : synset.getPointers()) {
        if (found == SemanticClass.UNKNOWN && pointer.getType().getKey().startsWith("@")) {
          found = classOf(pointer.getTargetSynset());
        }
      }
      classes.put(synset.getOffset(), found);
    }
    return found;
  }

  /** A lemma means its first sense, unless another's number follows {@code #}. */
  private void root(SemanticClass semanticClass, String... lemmas) throws JWNLException {
    for (String lemma : lemmas) {
      String[] parts = (lemma + "#1").split("#", -1);
      classes.put(
          dictionary.getIndexWord(POS.NOUN, parts[0])
              .getSynsetOffsets()[Integer.parseInt(parts[1]) - 1],
          semanticClass);
    }
  }
}
