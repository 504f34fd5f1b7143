package dev.referent.server.internal.corenlp;

import dev.referent.Options;
import dev.referent.core.Document;
import dev.referent.core.Span;
import dev.referent.formats.internal.document.Printable;
import dev.referent.internal.Pipeline;
import dev.referent.server.internal.Refusal;
import dev.referent.server.internal.Reply;
import dev.referent.server.internal.Request;
import dev.referent.tasks.internal.Task;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Answers the requests of CoreNLP's clients for the coref annotator. */
public record CoreNlpProtocol(Pipeline pipeline, Task defaults) {
  private static final Set<String> COREFERENCE = Set.of("coref", "dcoref");
  private static final Set<String> TOKENS = Set.of("tokenize", "ssplit");
  // Clients list these because CoreNLP's coref needs them. Their fields are not in our reply.
  private static final Set<String> PREREQUISITES =
      Set.of(
          "pos", "lemma", "ner", "parse", "depparse", "mention", "coref.mention", "entitymentions");
  private static final Map<String, String> LANGUAGES =
      Map.of("en", "en", "english", "en", "zh", "zh", "chinese", "zh");
  private static final String SCHEME = "ontonotes";
  private static final Pattern NOT_URL_ENCODED = Pattern.compile("%(?!\\p{XDigit}{2})");

  public Reply answer(Request request) {
    Map<String, String> properties = PropertyMap.of(request.query());
    boolean coreference = requireKnownAnnotators(properties.getOrDefault("annotators", "coref"));
    String format = properties.getOrDefault("outputFormat", "json").toLowerCase(Locale.ROOT);
    if (!Set.of("json", "serialized").contains(format)
        || !properties.getOrDefault("inputFormat", "text").equals("text")) {
      throw new Refusal(
          Refusal.BAD_REQUEST,
          "Referent reads only the inputFormat text, and writes only the outputFormat json or serialized");
    }
    boolean form =
        request.contentType().isEmpty()
            || request.contentType().startsWith("application/x-www-form-urlencoded");
    String text = form ? decoded(request.body()) : request.body();
    Request.requireWithinLimit(pipeline, text);
    Annotation annotation =
        Annotation.of(
            pipeline.resolve(document(text, properties), options(properties)), coreference);
    return format.equals("json")
        ? Reply.of(Reply.JSON, CoreNlpJson.of(annotation).toString())
        : new Reply(200, "application/x-protobuf", CoreNlpProtobuf.of(annotation));
  }

  /** As CoreNLP does: what cannot be decoded is kept as it came. */
  static String decoded(String text) {
    return NOT_URL_ENCODED.matcher(text).find()
        ? text
        : URLDecoder.decode(text, StandardCharsets.UTF_8);
  }

  private Options options(Map<String, String> properties) {
    Options options =
        defaults
            .options()
            .withSingletons(
                "false".equalsIgnoreCase(properties.get("coref.removeSingletonClusters")));
    String language = properties.get("pipelineLanguage");
    if (language != null) {
      options =
          options.withLanguage(LANGUAGES.getOrDefault(language.toLowerCase(Locale.ROOT), language));
    }
    return pipeline.hasScheme(options, SCHEME) ? options.withScheme(SCHEME) : options;
  }

  /** With tokenize.whitespace, the client's tokens are taken as they are. */
  private static Document document(String text, Map<String, String> properties) {
    if (!Boolean.parseBoolean(properties.get("tokenize.whitespace"))) {
      return Document.of(text);
    }
    boolean byLines = Boolean.parseBoolean(properties.get("ssplit.eolonly"));
    List<List<Span>> sentences = new ArrayList<>();
    String previous = "";
    int end = 0;
    for (MatchResult token : Pattern.compile("\\S+").matcher(text).results().toList()) {
      boolean starts =
          sentences.isEmpty()
              || (byLines
                  ? text.substring(end, token.start()).contains("\n")
                  : previous.matches("[.!?。！？]+"));
      if (starts) {
        sentences.add(new ArrayList<>());
      }
      sentences.get(sentences.size() - 1).add(new Span(token.start(), token.end()));
      previous = token.group();
      end = token.end();
    }
    return Document.of(text).withSentences(sentences);
  }

  /** Returns whether coreference is among them. */
  private static boolean requireKnownAnnotators(String list) {
    List<String> annotators =
        Pattern.compile("[,\\s]+").splitAsStream(list).filter(name -> !name.isEmpty()).toList();
    boolean coreference = annotators.stream().anyMatch(COREFERENCE::contains);
    for (String name : annotators) {
      if (!COREFERENCE.contains(name)
          && !TOKENS.contains(name)
          && !(coreference && PREREQUISITES.contains(name))) {
        throw new Refusal(
            Refusal.BAD_REQUEST,
            "Referent does not have the annotator "
                + Printable.quote(name)
                + "; it has tokenize, ssplit and coref");
      }
    }
    return coreference;
  }
}
