package dev.referent.english.internal.phrases;

import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.analysis.Token;
import dev.referent.core.internal.analysis.Word;
import dev.referent.english.internal.lexicon.Lexicon;
import dev.referent.english.internal.lexicon.NameList;
import java.util.regex.Pattern;

/** Tells a name from the posts and roles that are typed like one. */
public final class Titles {
  private static final Pattern POST = Pattern.compile("C[EFTOIMP]O|CISO|[SE]?VP");

  private static final Pattern FORM_OF_ADDRESS =
      Pattern.compile("(?:mr|mrs|ms|dr)\\.?|miss|mister|sir|madam");

  private Titles() {}

  /**
   * "Sir", "the CTO", "the Prime Minister" and "the Company", but not "the Black Sea" or "Baker".
   */
  public static boolean isTitle(Lexicon lexicon, Analysis analysis, Phrase name) {
    Word head = analysis.token(name.head()).word();
    if (POST.matcher(analysis.token(name.headLast()).word().form()).matches()
        || FORM_OF_ADDRESS.matcher(name.wording().headPhrase()).matches()) {
      return true;
    }
    if (head.sense().isEmpty()
        || analysis.tag(name.head()).equals("NNPS")
        || head.shape().equals("XX")) {
      return false;
    }
    boolean determined = name.determiner() != Phrase.Determiner.NONE;
    boolean alone = name.headFirst() == name.headLast();
    return Nouns.denotation(lexicon.wordNet(), head.lower()).personal()
        ? (determined && isOnlySurname(head))
            || (head.nameLists() == 0 && isOrdinary(analysis, name))
        : determined && alone && isOnlySurname(head);
  }

  /**
   * "Norvik CEO Ines Varga" and "Prime Minister Ines Varga" start at "Ines". "Blue Anchor" and
   * "Norvik Inc." start at their first word, however that is tagged.
   */
  public static int nameStart(Lexicon lexicon, Analysis analysis, Phrase name) {
    for (int i = name.headLast() - 1; i >= name.headFirst(); i--) {
      Token token = analysis.token(i);
      boolean longPost =
          token.relation().equals("nmod:desc")
              && token.subtreeFirst() < i
              && i + 1 < name.headLast();
      if (longPost
          || POST.matcher(token.word().form()).matches()
          || describesWhatFollows(lexicon, analysis, name, i)) {
        return i + 1;
      }
    }
    if (hasPossessiveInside(lexicon, analysis, name)) {
      return Heads.nameStart(analysis, name.first(), name.headFirst() - 2);
    }
    int before = name.headFirst() - 1;
    Word first = analysis.token(name.headFirst()).word();
    boolean piece =
        before >= name.first()
            && name.headFirst() == name.headLast()
            && analysis.token(before).word().isCapitalized()
            && analysis.tag(before).matches("JJ|NNS?|VB[GN]")
            && (isOrdinary(analysis, name) || EnglishNames.isLegalForm(first.lower()));
    return piece ? before : name.headFirst();
  }

  /**
   * As "St Mary's Hospital" and "People's Republic of China" have, but not "Norvik's Faro Mill".
   */
  private static boolean hasPossessiveInside(Lexicon lexicon, Analysis analysis, Phrase name) {
    int owner = name.headFirst() - 2;
    if (owner < name.first()
        || !analysis.tag(owner + 1).equals("POS")
        || !analysis.token(owner).word().isCapitalized()
        || analysis.token(name.headFirst()).word().sense().isEmpty()
        || Nouns.denotation(lexicon.wordNet(), analysis.lower(name.headLast())).personal()) {
      return false;
    }
    Word word = analysis.token(owner).word();
    return (name.headFirst() == name.headLast()
            && !analysis.token(name.head()).semanticClass().equals("person"))
        || (isOrdinary(analysis, name)
            && !name.agreement().personal()
            && isOnlySurname(word)
            && Nouns.denotation(lexicon.wordNet(), word.lower()).personal());
  }

  /** As in "City Councilor Mei Lin", and in "Retailer Norvik" where that opens a sentence. */
  private static boolean describesWhatFollows(
      Lexicon lexicon, Analysis analysis, Phrase name, int token) {
    Word word = analysis.token(token).word();
    Word next = analysis.token(token + 1).word();
    if (!isOnlySurname(word) || word.lower().replace(".", "").equals(name.name().title())) {
      return false;
    }
    if (token + 2 == name.headLast()) {
      return word.nameLists() == 0
          && token > name.headFirst()
          && isOrdinary(analysis, name)
          && NameList.FIRST_NAME.isIn(next.nameLists())
          && analysis.token(token + 1).semanticClass().equals("person");
    }
    return token == analysis.sentenceStart(analysis.token(token).sentence())
        && token + 1 == name.headLast()
        && next.isCapitalized()
        && next.sense().isEmpty()
        && next.nameLists() == 0
        && !EnglishNames.isLegalForm(next.lower().replace(".", ""))
        && !word.sense().isEmpty()
        && Nouns.denotation(lexicon.wordNet(), word.lower()).personal();
  }

  /** Nearly every common noun is somebody's surname too. */
  private static boolean isOnlySurname(Word word) {
    return (word.nameLists() & ~NameList.SURNAME.bit()) == 0;
  }

  private static boolean isOrdinary(Analysis analysis, Phrase name) {
    Word first = analysis.token(name.headFirst()).word();
    return !first.sense().isEmpty() && isOnlySurname(first);
  }
}
