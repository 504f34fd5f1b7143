package dev.referent.analysistraining.internal;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.referent.core.ReferentException;
import dev.referent.learning.internal.lexicon.WordTable;
import dev.referent.learning.internal.network.QuantizedRows;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The principal components of a BERT's input embeddings, and each piece's row among them. */
public record BertVectors(WordTable pieces, QuantizedRows vectors) {
  private static final String TENSOR = "bert.embeddings.word_embeddings.weight";

  /** The folder holds vocab.txt and model.safetensors. */
  public static BertVectors read(Path folder, Pattern wanted, int width) throws IOException {
    List<String> vocabulary = Files.readAllLines(folder.resolve("vocab.txt"));
    float[][] embeddings = tensor(folder.resolve("model.safetensors"));
    Map<String, int[]> pieces = new HashMap<>();
    List<float[]> kept = new ArrayList<>();
    for (int i = 0; i < vocabulary.size(); i++) {
      if (wanted.matcher(vocabulary.get(i)).matches()) {
        pieces.put(vocabulary.get(i), new int[] {kept.size()});
        kept.add(embeddings[i]);
      }
    }
    return new BertVectors(
        new WordTable(pieces), new QuantizedRows(PrincipalComponents.project(kept, width), width));
  }

  /** A safetensors file is a little-endian length, that many bytes of JSON, then the data. */
  private static float[][] tensor(Path file) throws IOException {
    try (FileChannel channel = FileChannel.open(file)) {
      ByteBuffer bytes =
          channel
              .map(FileChannel.MapMode.READ_ONLY, 0, channel.size())
              .order(ByteOrder.LITTLE_ENDIAN);
      byte[] header = new byte[Math.toIntExact(bytes.getLong())];
      bytes.get(header);
      JsonNode entry = new ObjectMapper().readTree(header).path(TENSOR);
      if (!entry.path("dtype").asText().equals("F32")) {
        throw new ReferentException(file + ": no 32-bit tensor named " + TENSOR);
      }
      FloatBuffer values =
          bytes.position(bytes.position() + entry.at("/data_offsets/0").asInt()).asFloatBuffer();
      float[][] rows = new float[entry.at("/shape/0").asInt()][entry.at("/shape/1").asInt()];
      for (float[] row : rows) {
        values.get(row);
      }
      return rows;
    }
  }
}
