package dev.referent.server.internal.corenlp;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;

/** CoreNLP's JSON, which counts tokens and a mention's sentence from 1. */
final class CoreNlpJson {
  private CoreNlpJson() {}

  static ObjectNode of(Annotation annotation) {
    ObjectNode document = JsonNodeFactory.instance.objectNode();
    ArrayNode sentences = document.putArray("sentences");
    for (List<Annotation.Word> words : annotation.sentences()) {
      ArrayNode tokens =
          sentences.addObject().put("index", sentences.size() - 1).putArray("tokens");
      for (Annotation.Word word : words) {
        tokens
            .addObject()
            .put("index", tokens.size())
            .put("word", word.text())
            .put("originalText", word.text())
            .put("characterOffsetBegin", word.span().start())
            .put("characterOffsetEnd", word.span().end())
            .put("before", word.before())
            .put("after", word.after());
      }
    }
    if (annotation.chains() != null) {
      ObjectNode corefs = document.putObject("corefs");
      annotation
          .chains()
          .forEach(chain -> add(chain, corefs.putArray(Integer.toString(chain.id()))));
    }
    return document;
  }

  private static void add(Annotation.Chain chain, ArrayNode mentions) {
    for (Annotation.Link link : chain.mentions()) {
      mentions
          .addObject()
          .put("id", link.id())
          .put("text", link.text())
          .put("type", link.type())
          .put("number", link.number())
          .put("gender", link.gender())
          .put("animacy", link.animacy())
          .put("startIndex", link.start() + 1)
          .put("endIndex", link.end() + 1)
          .put("headIndex", link.head() + 1)
          .put("sentNum", link.sentence() + 1)
          .put("isRepresentativeMention", mentions.size() - 1 == chain.representative())
          .putArray("position")
          .add(link.sentence() + 1)
          .add(link.position() + 1);
    }
  }
}
