package dev.referent.server.internal.corenlp;

import com.google.protobuf.ByteString;
import com.google.protobuf.CodedInputStream;
import com.google.protobuf.UnknownFieldSet;
import dev.referent.server.internal.corenlp.Annotation.Chain;
import dev.referent.server.internal.corenlp.Annotation.Link;
import dev.referent.server.internal.corenlp.Annotation.Word;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** CoreNLP's Document message after its length. The numbers are those of its protocol's fields. */
final class CoreNlpProtobuf {
  private static final int NONE = -1;

  private final UnknownFieldSet.Builder fields = UnknownFieldSet.newBuilder();

  private CoreNlpProtobuf() {}

  /** Whatever else the document holds is found afresh. */
  static String textOf(byte[] serialized) {
    try {
      return UnknownFieldSet.parseFrom(CodedInputStream.newInstance(serialized).readBytes())
          .getField(1)
          .getLengthDelimitedList()
          .stream()
          .filter(ByteString::isValidUtf8)
          .findFirst()
          .orElseThrow(() -> new IOException("no text"))
          .toStringUtf8();
    } catch (IOException e) {
      throw new IllegalArgumentException("the body is not a serialized Document with a text", e);
    }
  }

  static byte[] of(Annotation annotation) {
    List<Chain> chains = Objects.requireNonNullElse(annotation.chains(), List.of());
    Map<Integer, List<Link>> bySentence =
        chains.stream()
            .flatMap(chain -> chain.mentions().stream())
            .sorted(Comparator.comparing(Link::id))
            .collect(Collectors.groupingBy(Link::sentence));
    // Without these flags, CoreNLP's Java client drops the mentions and the chains.
    int hasCoreference = annotation.chains() == null ? 0 : 1;
    CoreNlpProtobuf document =
        new CoreNlpProtobuf()
            .text(1, annotation.text())
            .number(15, hasCoreference)
            .number(16, hasCoreference);
    int firstToken = 0;
    for (int index = 0; index < annotation.sentences().size(); index++) {
      List<Word> words = annotation.sentences().get(index);
      List<Link> links = bySentence.getOrDefault(index, List.of());
      CoreNlpProtobuf sentence =
          sentence(words, links, firstToken).number(4, index).number(57, hasCoreference);
      for (Link link : links) {
        CoreNlpProtobuf mention = mention(link, words);
        sentence.message(56, mention);
        document.message(14, mention);
      }
      document.message(2, sentence);
      firstToken += words.size();
    }
    chains.forEach(chain -> document.message(3, chain(chain)));
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      document.fields.build().writeDelimitedTo(bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  private static CoreNlpProtobuf sentence(List<Word> words, List<Link> links, int firstToken) {
    List<CoreNlpProtobuf> tokens = words.stream().map(CoreNlpProtobuf::token).toList();
    for (Link link : links) {
      tokens.subList(link.start(), link.end()).forEach(token -> token.number(64, link.id()));
      tokens.get(link.head()).fields.clearField(23).mergeVarintField(23, link.chain());
    }
    CoreNlpProtobuf sentence = new CoreNlpProtobuf();
    int token = firstToken;
    for (CoreNlpProtobuf each : tokens) {
      sentence.message(1, each.number(17, token).number(18, ++token));
    }
    return sentence
        .number(2, firstToken)
        .number(3, token)
        .number(5, words.get(0).span().start())
        .number(6, words.get(words.size() - 1).span().end())
        .number(54, 0); // Or the Java client looks for numbers, with tags that we do not send.
  }

  private static CoreNlpProtobuf token(Word word) {
    return new CoreNlpProtobuf()
        .text(1, word.text())
        .text(3, word.text())
        .text(5, word.before())
        .text(6, word.after())
        .text(7, word.text())
        .number(11, word.span().start())
        .number(12, word.span().end());
  }

  private static CoreNlpProtobuf mention(Link link, List<Word> words) {
    CoreNlpProtobuf mention =
        attributes(link)
            .number(7, link.start())
            .number(9, link.end())
            .number(10, link.head())
            .text(11, words.get(link.head()).text().toLowerCase(Locale.ROOT))
            .number(13, NONE)
            .number(14, NONE)
            .number(15, link.chain())
            .number(16, link.position())
            .number(17, link.sentence())
            .message(30, word(link.sentence(), link.head()))
            .message(31, word(NONE, NONE))
            .message(32, word(link.sentence(), link.head()));
    for (int token = link.start(); token < link.end(); token++) {
      mention.message(51, word(link.sentence(), token));
    }
    return mention;
  }

  private static CoreNlpProtobuf word(int sentence, int token) {
    return new CoreNlpProtobuf().number(1, sentence).number(2, token);
  }

  private static CoreNlpProtobuf chain(Chain chain) {
    CoreNlpProtobuf message =
        new CoreNlpProtobuf().number(1, chain.id()).number(3, chain.representative());
    for (Link link : chain.mentions()) {
      message.message(
          2,
          attributes(link)
              .number(6, link.start())
              .number(7, link.end())
              .number(9, link.head())
              .number(10, link.sentence())
              .number(11, link.position() + 1));
    }
    return message;
  }

  private static CoreNlpProtobuf attributes(Link link) {
    return new CoreNlpProtobuf()
        .number(1, link.id())
        .text(2, link.type())
        .text(3, link.number())
        .text(4, link.gender())
        .text(5, link.animacy());
  }

  private CoreNlpProtobuf number(int field, int value) {
    fields.mergeVarintField(field, value);
    return this;
  }

  private CoreNlpProtobuf text(int field, String value) {
    fields.mergeLengthDelimitedField(field, ByteString.copyFromUtf8(value));
    return this;
  }

  private CoreNlpProtobuf message(int field, CoreNlpProtobuf inner) {
    fields.mergeLengthDelimitedField(field, inner.fields.build().toByteString());
    return this;
  }
}
