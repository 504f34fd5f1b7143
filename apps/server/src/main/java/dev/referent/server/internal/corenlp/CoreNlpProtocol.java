package dev.referent.server.internal.corenlp;

import dev.referent.Options;
import dev.referent.Resolver;
import dev.referent.core.Document;
import dev.referent.formats.internal.document.Printable;
import dev.referent.server.internal.Call;
import dev.referent.server.internal.Reply;
import dev.referent.tasks.internal.Task;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;

/** Answers the requests of CoreNLP's clients for the coref annotator. */
public record CoreNlpProtocol(Resolver resolver, Task defaults) {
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

  public Reply answer(Call call) {
    Map<String, String> properties = PropertyMap.of(call.query());
    boolean coreference = requireKnownAnnotators(properties.getOrDefault("annotators", "coref"));
    boolean serialized = isSerialized(properties, "outputFormat", "json");
    boolean form =
        call.contentType().isEmpty()
            || call.contentType().startsWith("application/x-www-form-urlencoded");
    String text =
        isSerialized(properties, "inputFormat", "text")
            ? CoreNlpProtobuf.textOf(call.body())
            : form ? decoded(call.text()) : call.text();
    Options options = options(properties);
    UnaryOperator<Document> segmenter =
        raw -> resolver.fromClusters(raw, List.of(), options).document();
    Document document = Splitting.of(properties).apply(Document.of(text), segmenter);
    Annotation annotation = Annotation.of(resolver.resolve(document, options), coreference);
    return serialized
        ? new Reply(200, "application/x-protobuf", CoreNlpProtobuf.of(annotation), List.of())
        : Reply.of(Reply.JSON, CoreNlpJson.of(annotation).toString());
  }

  private static boolean isSerialized(Map<String, String> properties, String name, String usual) {
    String format = properties.getOrDefault(name, usual);
    if (!format.equalsIgnoreCase(usual) && !format.equalsIgnoreCase("serialized")) {
      throw new IllegalArgumentException(
          "Referent has only the " + name + " " + usual + " or serialized");
    }
    return !format.equalsIgnoreCase(usual);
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
    String language = properties.getOrDefault("pipelineLanguage", "default");
    if (!language.equals("default")) {
      options =
          options.withLanguage(LANGUAGES.getOrDefault(language.toLowerCase(Locale.ROOT), language));
    }
    return resolver.schemes(options).contains(SCHEME) ? options.withScheme(SCHEME) : options;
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
        throw new IllegalArgumentException(
            "Referent does not have the annotator "
                + Printable.quote(name)
                + "; it has tokenize, ssplit and coref");
      }
    }
    return coreference;
  }
}
