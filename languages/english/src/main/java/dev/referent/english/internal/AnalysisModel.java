package dev.referent.english.internal;

import dev.referent.core.internal.model.BinaryReader;
import dev.referent.core.internal.model.BinaryWriter;
import dev.referent.english.internal.lexicon.Lexicon;
import dev.referent.learning.internal.syntax.SyntaxNetwork;

/** The lexicon and the syntax network: all that is learned about English before coreference. */
public record AnalysisModel(Lexicon lexicon, SyntaxNetwork network) {
  public static AnalysisModel fromBytes(byte[] bytes) {
    BinaryReader in = new BinaryReader(bytes);
    Lexicon lexicon = Lexicon.read(in);
    return new AnalysisModel(lexicon, SyntaxNetwork.read(in, lexicon));
  }

  public byte[] toBytes() {
    BinaryWriter out = new BinaryWriter();
    lexicon.write(out);
    network.write(out);
    return out.toBytes();
  }
}
