package dev.referent.structure.internal;

import dev.referent.core.Document;
import dev.referent.core.Edit;
import dev.referent.core.GivenMention;
import dev.referent.core.Span;
import dev.referent.core.Turn;
import dev.referent.core.internal.analysis.CodePoints;
import dev.referent.core.internal.analysis.Heading;
import dev.referent.core.internal.analysis.OffsetMap;
import dev.referent.core.internal.analysis.Origin;
import dev.referent.core.internal.analysis.Structure;
import dev.referent.core.internal.engine.Interruption;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * What the readers of one text have found so far. Reading goes in rounds: each says what to leave
 * out of the text, and {@link #next} gives what is left to the next round.
 */
final class Findings {
  private static final int LONGEST_CODE_NAME = 60;

  /** What is known of a character, and goes with it from round to round. */
  private enum Flag {
    BLOCK_START,
    ITEM_START,
    MARKUP,
    VERBATIM,
    CODE,
    /** A word of the prose that no edit may touch. */
    FIXED,
    /** Markup was left out just before it. */
    SEAM,
    ESCAPED
  }

  private final Document input;
  private final Map<String, String> codeNames = new HashMap<>();
  private final Map<Flag, BitSet> flags = new EnumMap<>(Flag.class);
  private final List<Heading> headings = new ArrayList<>();
  private OffsetMap offsets = OffsetMap.SAME;
  private Document document;
  private String text;
  private Omissions omissions;
  private UnaryOperator<String> escape = UnaryOperator.identity();
  private Predicate<Edit> guard = edit -> true;

  Findings(Document input) {
    this.input = input;
    document = input;
    text = withoutByteOrderMarks(input.text());
    omissions = new Omissions();
  }

  private static String withoutByteOrderMarks(String text) {
    return text.replace('\uFEFF', ' ');
  }

  String text() {
    return text;
  }

  Document input() {
    return input;
  }

  Omissions omissions() {
    return omissions;
  }

  List<Turn> turns() {
    return document.turns();
  }

  /** The user's own turns outrank any that are found. */
  void setTurns(List<Turn> turns) {
    if (turns().isEmpty() && !turns.isEmpty()) {
      document = document.withTurns(turns);
    }
  }

  /** At the first visible character from the offset on. */
  void startBlock(int offset) {
    set(Flag.BLOCK_START).set(CodePoints.skipSpaces(text, offset, text.length()));
  }

  void addHeading(Span span, int level) {
    headings.add(new Heading(span, level));
  }

  void startItem(int offset) {
    set(Flag.ITEM_START).set(offset);
  }

  /** Marks that stay in the prose. */
  void addMarkup(int start, int end) {
    set(Flag.MARKUP).set(start, end);
  }

  /** Markup that engines do not see. */
  void hide(int start, int end) {
    addMarkup(start, end);
    omissions.hide(start, end);
  }

  /** {@code shown} counts from the span's start. */
  void hideAllBut(Span span, BitSet shown) {
    int at = shown.nextClearBit(0);
    while (at < span.length()) {
      int next = shown.nextSetBit(at);
      int end = next < 0 ? span.length() : next;
      hide(span.start() + at, span.start() + end);
      at = shown.nextClearBit(end);
    }
  }

  /** Markup that stands for a mark or a line break. */
  void showAs(int start, int end, String mark) {
    addMarkup(start, end);
    omissions.respell(start, end, mark);
  }

  void addVerbatim(int start, int end) {
    set(Flag.VERBATIM).set(start, end);
  }

  boolean isVerbatim(int offset) {
    return set(Flag.VERBATIM).get(offset);
  }

  void addFixed(int start, int end) {
    set(Flag.FIXED).set(start, end);
  }

  /** Code within a line. If it is short, it is a name, and is copied as {@code spelling}. */
  void addCode(int start, int end, String name, String spelling) {
    addVerbatim(start, end);
    if (name.length() <= LONGEST_CODE_NAME && name.lines().count() == 1) {
      set(Flag.CODE).set(start, end);
      codeNames.putIfAbsent(name, spelling);
    }
  }

  /** Says how new words must be written in a stretch. A document has one such way. */
  void escape(Span span, UnaryOperator<String> how) {
    set(Flag.ESCAPED).set(span.start(), span.end());
    escape = how;
  }

  /** The test is put to edits in the offsets of the input. */
  void guard(Predicate<Edit> keepsMarkup) {
    guard = keepsMarkup;
  }

  /** Leaves this round's markup in the text, where it is still protected. */
  void showAll() {
    omissions = new Omissions();
    set(Flag.CODE).clear();
    set(Flag.ESCAPED).clear();
  }

  /** Ends a round. */
  void next() {
    Interruption.check();
    if (omissions.isEmpty()) {
      return;
    }
    List<GivenMention> given = document.mentions().orElse(List.of());
    for (GivenMention mention : given) {
      omissions.keepEdges(mention.span());
    }
    Omissions.Rest rest = omissions.applyTo(document.text());
    OffsetMap step = rest.offsets();
    flags.replaceAll((flag, set) -> carry(set, step));
    headings.replaceAll(each -> new Heading(step.fromSource(each.span()), each.level()));
    set(Flag.SEAM).or(rest.seams());
    Document left = Document.of(rest.text()).withTurns(carry(turns(), step));
    document =
        document.mentions().isEmpty()
            ? left
            : left.withMentions(given.stream().map(mention -> carry(mention, step)).toList());
    text = withoutByteOrderMarks(rest.text());
    offsets = offsets.isSame() ? step : step.through(offsets);
    omissions = new Omissions();
  }

  private static BitSet carry(BitSet set, OffsetMap step) {
    BitSet carried = new BitSet();
    for (int at = set.nextSetBit(0); at >= 0; at = set.nextSetBit(set.nextClearBit(at))) {
      Span run = step.fromSource(new Span(at, set.nextClearBit(at)));
      carried.set(run.start(), run.end());
    }
    return carried;
  }

  private static List<Turn> carry(List<Turn> turns, OffsetMap step) {
    List<Turn> carried = new ArrayList<>();
    int reached = 0;
    for (Turn turn : turns) {
      Span span = step.fromSource(turn.span());
      int start = Math.max(reached, span.start());
      reached = Math.max(start, span.end());
      carried.add(new Turn(new Span(start, reached), turn.speaker()));
    }
    return carried;
  }

  private static GivenMention carry(GivenMention mention, OffsetMap step) {
    Span head = mention.head();
    return new GivenMention(
        step.fromSource(mention.span()),
        head == null ? null : step.fromSource(head),
        mention.kind());
  }

  Structure structure() {
    BitSet code = set(Flag.CODE);
    set(Flag.MARKUP).andNot(code);
    set(Flag.VERBATIM).andNot(code);
    set(Flag.FIXED).or(code);
    return new Structure(
        document,
        set(Flag.BLOCK_START),
        set(Flag.ITEM_START),
        set(Flag.MARKUP),
        set(Flag.VERBATIM),
        code,
        List.copyOf(headings),
        keepsMarkup(set(Flag.FIXED), set(Flag.SEAM), offsets, guard),
        new Origin(input, offsets, escapes(set(Flag.ESCAPED), escape), Map.copyOf(codeNames)));
  }

  private static Predicate<Edit> keepsMarkup(
      BitSet fixed, BitSet seams, OffsetMap offsets, Predicate<Edit> guard) {
    return edit -> {
      int start = edit.span().start();
      int end = Math.max(start + 1, edit.span().end());
      return fixed.get(start, end).isEmpty()
          && seams.get(start + 1, end).isEmpty()
          && guard.test(new Edit(offsets.toSource(edit.span()), edit.replacement(), edit.entity()));
    };
  }

  private static Function<Span, UnaryOperator<String>> escapes(
      BitSet escaped, UnaryOperator<String> escape) {
    return span -> escaped.get(span.start()) ? escape : UnaryOperator.identity();
  }

  private BitSet set(Flag flag) {
    return flags.computeIfAbsent(flag, unseen -> new BitSet());
  }
}
