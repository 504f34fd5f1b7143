package dev.referent.rewriting.internal;

import dev.referent.core.Document;
import dev.referent.core.Entity;
import dev.referent.core.GivenMention;
import dev.referent.core.Resolution;
import dev.referent.core.Rewrite;
import dev.referent.core.RewriteOptions;
import dev.referent.core.Span;
import dev.referent.core.internal.analysis.Analysis;
import dev.referent.core.internal.analysis.Language;
import dev.referent.core.internal.analysis.Phrase;
import dev.referent.core.internal.analysis.Structure;
import dev.referent.core.internal.engine.Gap;
import dev.referent.core.internal.engine.Links;
import dev.referent.core.internal.result.EntityAssembler;
import dev.referent.core.internal.result.LinkedMention;
import dev.referent.core.internal.result.ResolvedDocument;
import dev.referent.core.internal.result.ResolvedDocument.Basis;
import dev.referent.languages.internal.LanguageGuess;
import dev.referent.structure.internal.Structures;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Texts in which <code>{1her}</code> marks a mention of entity 1, so that no model's error can hide
 * the rewriter's. Entity 9 is the group of all the others, and an empty mark is a dropped subject.
 */
final class Marked {
  private static final Pattern MARK = Pattern.compile("\\{(\\d)|}");

  private Marked() {}

  static String text(String marked) {
    return MARK.matcher(marked).replaceAll("");
  }

  static Resolution resolution(String marked) {
    return resolution(marked, true);
  }

  /**
   * Unless {@code given}, the words are found as if by an engine, so one may reach past a mention's
   * edge.
   */
  static Resolution resolution(String marked, boolean given) {
    return resolution(marked, given, mention -> LinkedMention.NO_PROBABILITY);
  }

  /** With the probability of each mention's link to the last of its entity, in reading order. */
  static Resolution guessed(String marked, double... probabilities) {
    return resolution(marked, true, mention -> probabilities[mention]);
  }

  private static Resolution resolution(
      String marked, boolean given, IntToDoubleFunction probability) {
    Map<Span, Integer> entities = new TreeMap<>();
    Map<Integer, Integer> dropped = new TreeMap<>();
    Deque<int[]> open = new ArrayDeque<>();
    Matcher marks = MARK.matcher(marked);
    for (int removed = 0; marks.find(); removed += marks.group().length()) {
      int at = marks.start() - removed;
      if (marks.group(1) != null) {
        open.push(new int[] {at, Integer.parseInt(marks.group(1))});
      } else {
        int[] start = open.pop();
        if (start[0] == at) {
          dropped.put(at, start[1]);
        } else {
          entities.put(new Span(start[0], at), start[1]);
        }
      }
    }
    Document document = Document.of(text(marked));
    List<GivenMention> mentions = entities.keySet().stream().map(GivenMention::of).toList();
    Language language = LanguageGuess.of(document.text()).language().bundled();
    Structure structure = Structures.of(given ? document.withMentions(mentions) : document);
    Analysis analysis = language.analyze(structure);
    List<LinkedMention> linked = new ArrayList<>();
    Map<Integer, Integer> latest = new HashMap<>();
    entities.forEach(
        (span, entity) -> {
          Phrase phrase = language.describe(analysis, GivenMention.of(span));
          linked.add(
              new LinkedMention(
                  span,
                  phrase,
                  latest.getOrDefault(entity, -1),
                  probability.applyAsDouble(linked.size()),
                  true,
                  null));
          latest.put(entity, linked.size() - 1);
        });
    List<Gap> gaps = new ArrayList<>();
    dropped.forEach(
        (at, entity) -> gaps.add(new Gap(at, linked.get(latest.get(entity)).span(), 0.9)));
    EntityAssembler assembler =
        new EntityAssembler(
            language,
            analysis,
            new Links(linked, List.of(), Map.of(), groups(entities), List.of(), gaps));
    List<Entity> found = assembler.assemble(true);
    return new ResolvedDocument(
        analysis.document(),
        language.code(),
        found,
        List.of(),
        assembler.dropped(found),
        List.of(),
        List.of(),
        new Basis(language, structure, analysis, Map.of()));
  }

  private static Map<Span, List<Span>> groups(Map<Span, Integer> entities) {
    Map<Integer, Span> firsts = new TreeMap<>();
    entities.forEach((span, entity) -> firsts.putIfAbsent(entity, span));
    Span group = firsts.remove(9);
    return group == null ? Map.of() : Map.of(group, List.copyOf(firsts.values()));
  }

  static Rewrite rewrite(Resolution resolution, RewriteOptions options) {
    return Rewriter.rewrite(resolution, options);
  }

  static String rewritten(String marked, RewriteOptions options) {
    return rewrite(resolution(marked), options).text();
  }
}
