package dev.referent.pairwise.internal;

import dev.referent.core.Document;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.labels.LabelledDocument;
import dev.referent.core.internal.labels.LabelledEntity;
import dev.referent.core.internal.labels.LabelledMention;
import dev.referent.english.internal.English;
import dev.referent.mentions.internal.DetectedMention;
import dev.referent.mentions.internal.GoldLabels;
import dev.referent.pairwise.internal.discourse.Discourse;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Test documents in which {@code [3 her]} marks a mention of entity 3. */
public final class Marked {
  private static final Pattern MARK = Pattern.compile("\\[(\\d+) |]");

  private Marked() {}

  public static LabelledDocument document(String marked) {
    Map<String, List<LabelledMention>> entities = new TreeMap<>();
    Deque<Map.Entry<String, Integer>> open = new ArrayDeque<>();
    StringBuilder text = new StringBuilder();
    Matcher marks = MARK.matcher(marked);
    while (marks.find()) {
      marks.appendReplacement(text, "");
      if (marks.group(1) != null) {
        open.push(Map.entry(marks.group(1), text.length()));
      } else {
        Map.Entry<String, Integer> start = open.pop();
        entities
            .computeIfAbsent(start.getKey(), id -> new ArrayList<>())
            .add(LabelledMention.of(new Span(start.getValue(), text.length())));
      }
    }
    return new LabelledDocument(
        "test",
        Document.of(marks.appendTail(text).toString()),
        entities.values().stream().map(mentions -> new LabelledEntity(null, mentions)).toList(),
        List.of());
  }

  public static Discourse discourse(String marked) {
    LabelledDocument labelled = document(marked);
    English english = English.bundled();
    Analysis analysis = english.analyze(labelled.document());
    return new Discourse(
        english,
        analysis,
        DetectedMention.given(english, analysis, new GoldLabels(labelled).spans()),
        true);
  }
}
