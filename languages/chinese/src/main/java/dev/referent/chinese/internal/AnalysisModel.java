package dev.referent.chinese.internal;

import dev.referent.chinese.internal.lexicon.Lexicon;
import dev.referent.chinese.internal.text.GlyphNetwork;
import dev.referent.core.internal.model.BinaryReader;
import dev.referent.core.internal.model.BinaryWriter;
import dev.referent.learning.internal.syntax.SyntaxNetwork;

/** All that is learned about Chinese before coreference. */
public record AnalysisModel(Lexicon lexicon, GlyphNetwork segmenter, SyntaxNetwork syntax) {
  public static AnalysisModel fromBytes(byte[] bytes) {
    BinaryReader in = new BinaryReader(bytes);
    Lexicon lexicon = Lexicon.read(in);
    return new AnalysisModel(
        lexicon, GlyphNetwork.read(in, lexicon), SyntaxNetwork.read(in, lexicon));
  }

  public byte[] toBytes() {
    BinaryWriter out = new BinaryWriter();
    lexicon.write(out);
    segmenter.write(out);
    syntax.write(out);
    return out.toBytes();
  }
}
