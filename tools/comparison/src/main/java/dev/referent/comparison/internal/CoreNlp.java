package dev.referent.comparison.internal;

import dev.referent.core.Span;
import edu.stanford.nlp.coref.data.CorefChain;
import edu.stanford.nlp.ling.CoreLabel;
import edu.stanford.nlp.pipeline.CoreDocument;
import edu.stanford.nlp.pipeline.StanfordCoreNLP;
import edu.stanford.nlp.util.StringUtils;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;

/** CoreNLP, with the fastest settings that leave its coreference as it is. */
final class CoreNlp implements Contender {
  private final StanfordCoreNLP pipeline;
  private final Map<String, List<List<Span>>> answers = new HashMap<>();

  CoreNlp(String algorithm, String language) {
    Properties settings = new Properties();
    if (language.equals("zh")) {
      // The first file alone finds almost no links.
      for (String file :
          List.of(
              "StanfordCoreNLP-chinese.properties",
              "edu/stanford/nlp/coref/properties/neural-chinese.properties")) {
        settings.putAll(StringUtils.argsToProperties("-props", file));
      }
    } else {
      // Its neural system reads constituents, and its statistical one the faster dependencies.
      String parser = algorithm.equals("neural") ? "parse" : "depparse";
      settings.setProperty("annotators", "tokenize,pos,lemma,ner," + parser + ",coref");
      settings.setProperty("coref.algorithm", algorithm);
    }
    settings.setProperty("ner.applyFineGrained", "false");
    settings.setProperty("ner.useSUTime", "false");
    pipeline = new StanfordCoreNLP(settings);
  }

  /** A text that is scored in a second scheme is not resolved again. No timed text comes twice. */
  @Override
  public List<List<Span>> clusters(String text, String scheme) {
    return answers.computeIfAbsent(text, this::resolve);
  }

  private List<List<Span>> resolve(String text) {
    CoreDocument document = pipeline.processToCoreDocument(text);
    return document.corefChains().values().stream()
        .map(
            chain ->
                chain.getMentionsInTextualOrder().stream()
                    .map(mention -> span(document, mention))
                    .toList())
        .toList();
  }

  /** Its sentences and tokens count from 1, and the end is excluded. */
  private static Span span(CoreDocument document, CorefChain.CorefMention mention) {
    List<CoreLabel> tokens = document.sentences().get(mention.sentNum - 1).tokens();
    return new Span(
        tokens.get(mention.startIndex - 1).beginPosition(),
        tokens.get(mention.endIndex - 2).endPosition());
  }
}
