package dev.referent.comparison.internal;

import static org.assertj.core.api.Assertions.assertThat;

import dev.referent.Resolver;
import dev.referent.server.internal.Access;
import dev.referent.server.internal.Limits;
import dev.referent.server.internal.Server;
import dev.referent.tasks.internal.Task;
import edu.stanford.nlp.coref.CorefCoreAnnotations;
import edu.stanford.nlp.coref.data.CorefChain;
import edu.stanford.nlp.coref.data.Mention;
import edu.stanford.nlp.ling.CoreLabel;
import edu.stanford.nlp.pipeline.CoreDocument;
import edu.stanford.nlp.pipeline.CoreSentence;
import edu.stanford.nlp.pipeline.StanfordCoreNLP;
import edu.stanford.nlp.pipeline.StanfordCoreNLPClient;
import edu.stanford.nlp.util.StringUtils;
import java.time.Duration;
import java.util.List;
import java.util.Properties;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Our server, through CoreNLP's own Java client. */
@Timeout(120)
class CoreNlpClientTest {
  private static Server server;
  private static int port;

  @BeforeAll
  static void start() {
    server =
        new Server(
            Resolver.builder().engine("pairwise").maxChars(10_000).build(),
            Task.DEFAULT,
            new Limits(100_000, 1, 1, Duration.ofMinutes(2)),
            new Access("127.0.0.1", List.of(), null));
    port = server.start(0);
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  private static CoreDocument ask(Properties properties, String text) throws InterruptedException {
    StanfordCoreNLPClient client = new StanfordCoreNLPClient(properties, "http://127.0.0.1", port);
    try {
      return new CoreDocument(client.process(text));
    } finally {
      client.shutdown();
    }
  }

  private static Properties annotators(String list) {
    Properties properties = new Properties();
    properties.setProperty("annotators", list);
    return properties;
  }

  @Test
  void getsChainsMentionsAndSentences() throws InterruptedException {
    CoreDocument document =
        ask(
            annotators("tokenize,ssplit,pos,lemma,ner,parse,coref"),
            "🙂 Ines Varga met Tomas.  She thanked him 100% + more.");

    assertThat(document.sentences())
        .map(CoreSentence::text)
        .containsExactly("🙂 Ines Varga met Tomas.", "She thanked him 100% + more.");
    assertThat(document.corefChains().values())
        .map(chain -> chain.getMentionsInTextualOrder().stream().map(m -> m.mentionSpan).toList())
        .containsExactlyInAnyOrder(List.of("Ines Varga", "She"), List.of("Tomas", "him"));
    List<Mention> mentions =
        document.annotation().get(CorefCoreAnnotations.CorefMentionsAnnotation.class);
    assertThat(mentions)
        .map(Mention::toString)
        .containsExactly("Ines Varga", "Tomas", "She", "him");
    for (Mention mention : mentions) {
      CorefChain chain = document.corefChains().get(mention.corefClusterID);
      assertThat(chain.getMentionsInTextualOrder()).anyMatch(m -> m.mentionID == mention.mentionID);
      assertThat(mention.headWord.get(CorefCoreAnnotations.CorefClusterIdAnnotation.class))
          .isEqualTo(chain.getChainID());
      assertThat(mention.headWord.get(CorefCoreAnnotations.CorefMentionIndexesAnnotation.class))
          .containsExactly(mentions.indexOf(mention));
    }
  }

  @Test
  void getsNoChainsForNoText() throws InterruptedException {
    assertThat(ask(annotators("coref"), "").corefChains()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ssplit.eolonly=true",
        "ssplit.isOneSentence=true",
        "ssplit.isOneSentence=true,ssplit.eolonly=true",
        "ssplit.newlineIsSentenceBreak=always",
        "tokenize.language=Whitespace",
        "tokenize.class=WhitespaceTokenizer,ssplit.newlineIsSentenceBreak=two",
        "tokenize.language=Whitespace,ssplit.eolonly=true",
        "tokenize.whitespace=true,ssplit.isOneSentence=true"
      })
  void splitsAsCoreNlpDoes(String settings) throws InterruptedException {
    String aside = settings.contains("tokenize.") ? "( why ? )" : "(why?)";
    String text = "Ines sang, twice. She left\r\nearly " + aside + " Tomas stayed\n\nThe end .\n";
    Properties properties = StringUtils.stringToProperties(settings, annotators("tokenize,ssplit"));

    assertThat(tokens(ask(properties, text)))
        .isEqualTo(tokens(new StanfordCoreNLP(properties).processToCoreDocument(text)));
  }

  private static List<List<String>> tokens(CoreDocument document) {
    return document.sentences().stream()
        .map(sentence -> sentence.tokens().stream().map(CoreNlpClientTest::placed).toList())
        .toList();
  }

  private static String placed(CoreLabel token) {
    return token.originalText() + "@" + token.beginPosition();
  }
}
