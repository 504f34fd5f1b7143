package dev.referent.core.internal.model;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Writes the big-endian values and length-prefixed arrays that a model is made of. */
public final class BinaryWriter {
  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();

  public BinaryWriter putInt(int value) {
    return append(ByteBuffer.allocate(Integer.BYTES).putInt(value).array());
  }

  public BinaryWriter putFloat(float value) {
    return putInt(Float.floatToIntBits(value));
  }

  public BinaryWriter putBytes(byte[] values) {
    return putInt(values.length).append(values);
  }

  public BinaryWriter putInts(int[] values) {
    ByteBuffer buffer = ByteBuffer.allocate(values.length * Integer.BYTES);
    buffer.asIntBuffer().put(values);
    return putInt(values.length).append(buffer.array());
  }

  public BinaryWriter putLongs(long[] values) {
    ByteBuffer buffer = ByteBuffer.allocate(values.length * Long.BYTES);
    buffer.asLongBuffer().put(values);
    return putInt(values.length).append(buffer.array());
  }

  public BinaryWriter putFloats(float[] values) {
    ByteBuffer buffer = ByteBuffer.allocate(values.length * Float.BYTES);
    buffer.asFloatBuffer().put(values);
    return putInt(values.length).append(buffer.array());
  }

  public BinaryWriter putString(String value) {
    return putBytes(value.getBytes(StandardCharsets.UTF_8));
  }

  public BinaryWriter putStrings(List<String> values) {
    putInt(values.size());
    values.forEach(this::putString);
    return this;
  }

  public byte[] toBytes() {
    return bytes.toByteArray();
  }

  private BinaryWriter append(byte[] more) {
    bytes.writeBytes(more);
    return this;
  }
}
