package dev.referent.structure.internal;

import dev.referent.core.Span;
import dev.referent.core.Turn;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.james.mime4j.dom.address.Mailbox;
import org.apache.james.mime4j.field.address.LenientAddressParser;
import org.apache.james.mime4j.util.MimeUtil;
import org.jspecify.annotations.Nullable;

/**
 * Shows a mail's sender, addressees, subject and texts, and says who wrote what. An unknown writer
 * has an empty name.
 */
final class Mail {
  private static final int LONGEST_ADDRESS_FIELD = 2000;
  private static final int LONGEST_NAME = 100;
  private static final int LONGEST_ATTRIBUTION = 400;

  private static final Pattern LINE =
      Pattern.compile("((?:\\h*+>)*+\\h?)([^\\r\\n]*+)(?:\\r\\n?|\\n|\\z)");
  private static final Pattern QUOTED_HEADER =
      Pattern.compile("\\h*+\\*?(?:From:|发件人[:：])\\*?\\h*+(?=\\S)");
  private static final Pattern PASTED_ATTRIBUTION =
      Pattern.compile(
          "(?m)^(?:On .{3,300}wrote:|在.{3,300}[写寫]道[:：])\\h*+\\R{1,2}>"
              + "|^[-_]{5,}+.{0,40}+\\R{1,2}(?:From:|发件人[:：]).{1,300}+\\R(?:Sent:|Date:|发送时间[:：])");
  private static final Pattern HTML_QUOTE =
      Pattern.compile("(?i)<blockquote|(?<=>)(?:From:|发件人[:：])");
  private static final Pattern HTML_QUOTE_END = Pattern.compile("(?i)</blockquote");

  /** Before an address, before an attribution's last word, or at the end of a field. */
  private static final Pattern NAME =
      Pattern.compile(
          "(?<!\\p{L})(?![AP]M\\b)(\\p{Lu}[\\p{L}.'’-]*+(?:\\h\\p{Lu}[\\p{L}.'’-]*+){0,3}|\\p{IsHan}{2,4})\"?"
              + "(?=\\s*+[<\\[][^<>\\s]*@|\\h\\p{Ll}++:\\h*+$|\\h*+$)");

  private final Findings found;
  private final String text;
  private final List<Turn> turns = new ArrayList<>();
  private final BitSet shown = new BitSet();

  /** The names of the sender and the addressees, by their addresses in lower case. */
  private final Map<String, String> parties = new LinkedHashMap<>();

  private Mail(Findings found) {
    this.found = found;
    text = found.text();
  }

  static void read(Findings found) {
    new Mail(found).read(new MailParts(found.text()));
  }

  /** Reads a reply that was pasted without its header, if the text is one. */
  static boolean readIfPasted(Findings found) {
    boolean reply = PASTED_ATTRIBUTION.matcher(found.text()).find();
    if (reply) {
      Mail mail = new Mail(found);
      mail.readLines(new Span(0, mail.text.length()), "sender");
      found.setTurns(mail.turns);
    }
    return reply;
  }

  private void read(MailParts mail) {
    String sender = readParties(mail.header().get("from"));
    readParties(mail.header().get("to"));
    Span subject = mail.header().get("subject");
    // An encoded word cannot be edited, and has no offsets within it.
    if (subject != null && !at(subject).contains("=?")) {
      Span words = value(subject);
      show(words);
      found.addFixed(words.start(), words.end());
      addTurn(words.start(), words.end(), sender);
    }
    for (MailParts.Part part : mail.parts()) {
      show(part.body());
      if (part.isHtml()) {
        Html.read(found, part.body());
        readHtmlWriters(part.body(), sender);
      } else {
        readLines(part.body(), sender);
      }
    }
    found.hideAllBut(new Span(0, text.length()), shown);
    found.setTurns(turns);
  }

  /** Each is a speaker, whose name is a turn of its own. Returns the first. */
  private String readParties(@Nullable Span field) {
    if (field == null || field.length() > LONGEST_ADDRESS_FIELD) {
      return "";
    }
    String list = at(value(field));
    List<String> names = new ArrayList<>();
    int reached = 0;
    for (Mailbox box :
        LenientAddressParser.DEFAULT.parseAddressList(MimeUtil.unfold(list)).flatten()) {
      String name = Objects.requireNonNullElse(box.getName(), box.getLocalPart()).strip();
      if (name.isEmpty() || name.length() > LONGEST_NAME) {
        continue;
      }
      names.add(name);
      parties.putIfAbsent(box.getAddress().toLowerCase(Locale.ROOT), name);
      int at = list.indexOf(name, reached);
      if (at < 0) {
        turns.add(new Turn(new Span(field.start(), field.start()), name));
      } else {
        reached = at + name.length();
        Span label = new Span(value(field).start() + at, value(field).start() + reached);
        show(label);
        addLabel(label);
      }
    }
    return names.isEmpty() ? "" : names.get(0);
  }

  /** Each depth of quotation has its writer, whom the line before it or a quoted header names. */
  private void readLines(Span body, String sender) {
    Map<Integer, String> writers = new HashMap<>(Map.of(0, sender));
    List<Span> paragraph = new ArrayList<>();
    boolean afterBlank = true;
    boolean inHeader = false;
    int depth = 0;
    int start = body.start();
    Matcher line = LINE.matcher(text).region(body.start(), body.end());
    while (line.find()) {
      Span content = new Span(line.start(2), line.end(2));
      int own = (int) line.group(1).chars().filter(mark -> mark == '>').count();
      if (own > 0) {
        found.hide(line.start(), content.start());
      }
      if (line.group(2).isBlank()) {
        afterBlank = true;
        inHeader = false;
        continue;
      }
      Matcher header = QUOTED_HEADER.matcher(line.group(2));
      boolean newHeader = header.lookingAt() && content.length() <= LONGEST_ATTRIBUTION;
      if (own != depth || newHeader) {
        Span attribution = own > depth ? attribution(paragraph) : null;
        addTurn(
            start,
            attribution == null ? line.start() : attribution.start(),
            writers.getOrDefault(depth, ""));
        if (attribution != null) {
          writers.put(own, readWriter(attribution));
        }
        found.omissions().separate(line.start());
        depth = own;
        start = line.start();
        paragraph.clear();
      }
      if (newHeader) {
        found.hide(content.start(), content.start() + header.end());
        writers.put(own, readWriter(new Span(content.start() + header.end(), content.end())));
        start = content.end();
        inHeader = true;
      } else if (inHeader && line.group(2).matches("[^:：]{1,12}[:：].*")) {
        found.hide(content.start(), content.end());
      } else {
        if (afterBlank) {
          paragraph.clear();
        }
        paragraph.add(content);
      }
      afterBlank = false;
    }
    addTurn(start, body.end(), writers.getOrDefault(depth, ""));
  }

  /** It ends in a colon, has a time, a day, an address or a name, and may be wrapped once. */
  private @Nullable Span attribution(List<Span> paragraph) {
    for (int lines = 1; lines <= Math.min(2, paragraph.size()); lines++) {
      Span span =
          new Span(
              paragraph.get(paragraph.size() - lines).start(),
              paragraph.get(paragraph.size() - 1).end());
      String words = span.length() > LONGEST_ATTRIBUTION ? "" : at(span).strip();
      if ((words.endsWith(":") || words.endsWith("："))
          && (words.matches("(?s).*\\d:\\d\\d.*|On .* wrote:")
              || (lines == paragraph.size()
                  && (words.contains("@") || NAME.matcher(words).lookingAt())))) {
        return span;
      }
    }
    return null;
  }

  /** Hides all of the line but the writer's name. */
  private String readWriter(Span line) {
    Matcher name = NAME.matcher(text).region(line.start(), line.end());
    BitSet kept = new BitSet();
    String writer = partyIn(at(line));
    if (name.find() && (writer.isEmpty() || writer.equals(name.group(1)))) {
      writer = name.group(1);
      kept.set(name.start(1) - line.start(), name.end(1) - line.start());
      found.omissions().separate(line.start());
      addLabel(new Span(name.start(1), name.end(1)));
    }
    found.hideAllBut(line, kept);
    return writer;
  }

  /** Only a single quotation's writer is known, and only if the header names that one too. */
  private void readHtmlWriters(Span body, String sender) {
    List<MatchResult> quotes =
        HTML_QUOTE.matcher(text).region(body.start(), body.end()).results().toList();
    int start = quotes.isEmpty() ? body.end() : quotes.get(0).start();
    boolean closed = !quotes.isEmpty() && quotes.get(0).group().startsWith("<");
    int end =
        closed
            ? HTML_QUOTE_END
                .matcher(text)
                .region(start, body.end())
                .results()
                .mapToInt(MatchResult::start)
                .max()
                .orElse(body.end())
            : body.end();
    String before = text.substring(Math.max(body.start(), start - LONGEST_ATTRIBUTION), start);
    addTurn(body.start(), start, sender);
    addTurn(start, end, closed && quotes.size() == 1 ? partyIn(before) : "");
    addTurn(end, body.end(), sender);
  }

  /** The one whose address comes last. */
  private String partyIn(String words) {
    String lower = words.toLowerCase(Locale.ROOT);
    return parties.entrySet().stream()
        .filter(party -> lower.contains(party.getKey()))
        .max(Comparator.comparingInt(party -> lower.lastIndexOf(party.getKey())))
        .map(Map.Entry::getValue)
        .orElse("");
  }

  private void addLabel(Span name) {
    found.addFixed(name.start(), name.end());
    addTurn(name.start(), name.end(), at(name));
  }

  private void addTurn(int start, int end, String writer) {
    if (start < end) {
      turns.add(new Turn(new Span(start, end), writer));
    }
  }

  private void show(Span span) {
    shown.set(span.start(), span.end());
    found.omissions().separate(span.start());
  }

  private Span value(Span field) {
    return new Span(text.indexOf(':', field.start()) + 1, field.end());
  }

  private String at(Span span) {
    return text.substring(span.start(), span.end());
  }
}
