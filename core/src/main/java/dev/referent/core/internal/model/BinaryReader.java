package dev.referent.core.internal.model;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;

/** Reads what {@link BinaryWriter} wrote. A length past the end fails before any allocation. */
public final class BinaryReader {
  private final ByteBuffer buffer;

  public BinaryReader(byte[] bytes) {
    this(ByteBuffer.wrap(bytes));
  }

  public BinaryReader(ByteBuffer bytes) {
    buffer = bytes.duplicate();
  }

  /** What {@link #getBytes()} reads, without a copy. */
  ByteBuffer getView() {
    int length = length(1);
    skip(length);
    return buffer.slice(buffer.position() - length, length);
  }

  static byte[] copyOf(ByteBuffer view) {
    byte[] bytes = new byte[view.remaining()];
    view.get(0, bytes);
    return bytes;
  }

  public int getInt() {
    return buffer.getInt();
  }

  public float getFloat() {
    return buffer.getFloat();
  }

  public byte[] getBytes() {
    byte[] values = new byte[length(1)];
    buffer.get(values);
    return values;
  }

  public int[] getInts() {
    int[] values = new int[length(Integer.BYTES)];
    buffer.asIntBuffer().get(values);
    skip(values.length * Integer.BYTES);
    return values;
  }

  public long[] getLongs() {
    long[] values = new long[length(Long.BYTES)];
    buffer.asLongBuffer().get(values);
    skip(values.length * Long.BYTES);
    return values;
  }

  public float[] getFloats() {
    float[] values = new float[length(Float.BYTES)];
    buffer.asFloatBuffer().get(values);
    skip(values.length * Float.BYTES);
    return values;
  }

  public String getString() {
    return new String(getBytes(), StandardCharsets.UTF_8);
  }

  public List<String> getStrings() {
    String[] values = new String[length(Integer.BYTES)];
    Arrays.setAll(values, i -> getString());
    return List.of(values);
  }

  private int length(int bytesEach) {
    int length = buffer.getInt();
    if (length < 0 || (long) length * bytesEach > buffer.remaining()) {
      throw new BufferUnderflowException();
    }
    return length;
  }

  private void skip(int bytes) {
    buffer.position(buffer.position() + bytes);
  }
}
