package dev.referent.analysistraining.internal;

import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Word;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.core.internal.labels.LabelledEntity;
import dev.referent.core.internal.labels.LabelledMention;
import dev.referent.core.internal.labels.TreeWord;
import dev.referent.learning.internal.syntax.SyntaxNetwork;
import dev.referent.learning.internal.syntax.Vocabulary;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns treebank documents into the syntax network's training sentences. */
final class TreebankExamples {
  private final Vocabulary vocabulary;
  private final SyntaxNetwork.Labels labels;
  private final Map<String, Word> words = new HashMap<>();

  TreebankExamples(Vocabulary vocabulary, List<LabelledDocument> train) {
    this.vocabulary = vocabulary;
    List<TreeWord> all = train.stream().flatMap(document -> document.tree().stream()).toList();
    Stream<String> types =
        train.stream()
            .flatMap(document -> document.entities().stream())
            .flatMap(entity -> Stream.ofNullable(entity.type()));
    labels =
        new SyntaxNetwork.Labels(
            all.stream().map(TreeWord::tag).distinct().sorted().toList(),
            all.stream().map(TreeWord::relation).distinct().sorted().toList(),
            Stream.concat(Stream.of(SyntaxNetwork.NO_CLASS), types.distinct().sorted()).toList());
  }

  SyntaxNetwork.Labels labels() {
    return labels;
  }

  /** A label that the training documents lack has index -1. */
  List<SyntaxNetwork.Example> of(List<LabelledDocument> documents) {
    return documents.stream().flatMap(document -> of(document).stream()).toList();
  }

  private List<SyntaxNetwork.Example> of(LabelledDocument labelled) {
    List<List<Span>> sentences = labelled.document().sentences().orElseThrow();
    Map<Integer, Integer> classAt = new HashMap<>();
    Map<Integer, Integer> opensAt = new HashMap<>();
    Map<Integer, Integer> closesAt = new HashMap<>();
    for (LabelledEntity entity : labelled.entities()) {
      for (LabelledMention mention : entity.mentions()) {
        opensAt.merge(mention.span().start(), 1, Integer::sum);
        closesAt.merge(mention.span().end(), 1, Integer::sum);
        if (mention.head() != null && entity.type() != null) {
          classAt.put(mention.head().start(), labels.classes().indexOf(entity.type()));
        }
      }
    }
    List<SyntaxNetwork.Example> examples = new ArrayList<>();
    int next = 0;
    for (List<Span> sentence : sentences) {
      int first = next;
      next += sentence.size();
      List<TreeWord> tree = labelled.tree().subList(first, next);
      List<Span> marked = classAt.isEmpty() ? List.of() : sentence;
      examples.add(
          new SyntaxNetwork.Example(
              sentence.stream()
                  .map(
                      span ->
                          words.computeIfAbsent(
                              labelled.document().text().substring(span.start(), span.end()),
                              vocabulary::word))
                  .toList(),
              tree.stream().mapToInt(word -> labels.tags().indexOf(word.tag())).toArray(),
              IntStream.range(0, tree.size())
                  .map(i -> tree.get(i).parent() < 0 ? i : tree.get(i).parent() - first)
                  .toArray(),
              tree.stream().mapToInt(word -> labels.relations().indexOf(word.relation())).toArray(),
              marked.stream().mapToInt(span -> classAt.getOrDefault(span.start(), 0)).toArray(),
              marked.stream().mapToInt(span -> opensAt.getOrDefault(span.start(), 0)).toArray(),
              marked.stream().mapToInt(span -> closesAt.getOrDefault(span.end(), 0)).toArray()));
    }
    return examples;
  }
}
