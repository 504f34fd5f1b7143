package dev.referent.core.internal.result;

import static org.assertj.core.api.Assertions.assertThat;

import dev.referent.core.Document;
import dev.referent.core.Gender;
import dev.referent.core.GrammaticalNumber;
import dev.referent.core.MentionKind;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Agreement;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.NameParts;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.analysis.Pronoun;
import dev.referent.core.internal.analysis.Token;
import dev.referent.core.internal.analysis.Word;
import dev.referent.core.internal.analysis.Wording;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class EntityNamesTest {
  /** The name and aliases of an entity with these names as its mentions, each of them one token. */
  private static List<String> names(String... mentions) {
    Document document = Document.ofTokens(List.of(List.of(mentions)));
    Word word = new Word("", "", "", "", 0, new float[0], 0);
    Wording wording = new Wording("", "", "", "", "", List.of(), List.of(), List.of(), List.of());
    Agreement agreement = new Agreement(Gender.UNKNOWN, GrammaticalNumber.SINGULAR, true);
    List<Token> tokens = new ArrayList<>();
    List<LinkedMention> cluster = new ArrayList<>();
    for (Span span : document.sentences().orElseThrow().get(0)) {
      int i = tokens.size();
      tokens.add(new Token(span, word, 0, "", -1, "", 1, i, i, "", new byte[0]));
      Phrase phrase =
          new Phrase(
              i,
              i,
              i,
              i,
              i,
              MentionKind.NAME,
              wording,
              agreement,
              Pronoun.NONE,
              NameParts.NONE,
              Phrase.Determiner.NONE,
              "",
              false,
              false);
      cluster.add(new LinkedMention(span, phrase, i - 1, 1, true, null));
    }
    return EntityNames.of(
        new Analysis(document, tokens, new int[] {0, tokens.size()}, List.of()), cluster, null);
  }

  @Test
  void theFullestNameThatAccountsForMostUsesComesFirst() {
    assertThat(names("Ines", "Tomas Berg", "Ines Varga", "Ines"))
        .containsExactly("Ines Varga", "Ines", "Tomas Berg");
  }

  @Test
  void aRareWordAroundACommonerNameIsNoPartOfIt() {
    assertThat(names("Poor Miss Vale", "Miss Vale", "Miss Vale")).startsWith("Miss Vale");
    assertThat(names("Anne haggard", "Anne", "Anne")).startsWith("Anne");
  }

  @Test
  void aWrappedNameIsPutOnOneLine() {
    assertThat(EntityNames.onOneLine("Ines \r\n  Varga")).isEqualTo("Ines Varga");
    assertThat(EntityNames.onOneLine("周大" + "\n".repeat(150_000) + "川")).isEqualTo("周大川");
  }
}
