package dev.referent.server.internal.corenlp;

import com.google.protobuf.ByteString;
import com.google.protobuf.UnknownFieldSet;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;

/** CoreNLP's Document message after its length. The numbers are those of its protocol's fields. */
final class CoreNlpProtobuf {
  private final UnknownFieldSet.Builder fields = UnknownFieldSet.newBuilder();

  private CoreNlpProtobuf() {}

  static byte[] of(Annotation annotation) {
    CoreNlpProtobuf document = new CoreNlpProtobuf().text(1, annotation.text());
    int token = 0;
    for (int index = 0; index < annotation.sentences().size(); index++) {
      CoreNlpProtobuf sentence = new CoreNlpProtobuf().number(2, token).number(4, index);
      for (Annotation.Word word : annotation.sentences().get(index)) {
        sentence.message(
            1,
            new CoreNlpProtobuf()
                .text(1, word.text())
                .text(5, word.before())
                .text(6, word.after())
                .text(7, word.text())
                .number(11, word.span().start())
                .number(12, word.span().end()));
        token++;
      }
      document.message(2, sentence.number(3, token));
    }
    for (Annotation.Chain chain :
        Objects.requireNonNullElse(annotation.chains(), List.<Annotation.Chain>of())) {
      CoreNlpProtobuf message =
          new CoreNlpProtobuf().number(1, chain.id()).number(3, chain.representative());
      for (Annotation.Link link : chain.mentions()) {
        message.message(
            2,
            new CoreNlpProtobuf()
                .number(1, link.id())
                .text(2, link.type())
                .text(3, link.number())
                .text(4, link.gender())
                .text(5, link.animacy())
                .number(6, link.start())
                .number(7, link.end())
                .number(9, link.head())
                .number(10, link.sentence())
                .number(11, link.position() + 1));
      }
      document.message(3, message);
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try {
      document.fields.build().writeDelimitedTo(bytes);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.toByteArray();
  }

  private CoreNlpProtobuf number(int field, int value) {
    fields.mergeVarintField(field, value);
    return this;
  }

  private CoreNlpProtobuf text(int field, String value) {
    fields.mergeLengthDelimitedField(field, ByteString.copyFromUtf8(value));
    return this;
  }

  private void message(int field, CoreNlpProtobuf inner) {
    fields.mergeLengthDelimitedField(field, inner.fields.build().toByteString());
  }
}
