package dev.referent.decoder.internal.speech;

import dev.referent.core.internal.model.BinaryReader;
import dev.referent.core.internal.model.BinaryWriter;
import dev.referent.core.internal.model.ModelFile;
import dev.referent.learning.internal.ChoiceModel;
import java.util.List;

/** The weights for quotations. They are fitted on English, and their clues hold no word. */
public record SpeakerModel(ChoiceModel speech, ChoiceModel speaker, ChoiceModel addressee) {
  public static SpeakerModel bundled() {
    return Bundled.MODEL;
  }

  private static final class Bundled {
    static final SpeakerModel MODEL =
        read(
            new BinaryReader(
                ModelFile.readResource(SpeakerModel.class, "speakers.model").payload()));
  }

  private static SpeakerModel read(BinaryReader in) {
    return new SpeakerModel(ChoiceModel.read(in), ChoiceModel.read(in), ChoiceModel.read(in));
  }

  public void write(BinaryWriter out) {
    List.of(speech, speaker, addressee).forEach(model -> model.write(out));
  }
}
