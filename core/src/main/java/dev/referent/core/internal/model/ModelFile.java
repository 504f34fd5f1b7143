package dev.referent.core.internal.model;

import dev.referent.core.ReferentException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;

/** A model as it is stored: provenance and an engine's own payload. See docs/models.md. */
public final class ModelFile {
  private static final int FORMAT_VERSION = 1;
  private static final byte[] MAGIC = "REFERENT".getBytes(StandardCharsets.US_ASCII);
  private static final int HEADER_BYTES = MAGIC.length + 3 * Integer.BYTES;
  // Only an encoder's weights stay larger. They shrink by a sixth, and inflating slows every start.
  private static final int LARGEST_COMPRESSED = 15_000_000;

  private final String origin;
  private final Provenance provenance;
  private final ByteBuffer payload;

  public ModelFile(Provenance provenance, byte[] payload) {
    this("the model", provenance, ByteBuffer.wrap(payload));
  }

  private ModelFile(String origin, Provenance provenance, ByteBuffer payload) {
    this.origin = origin;
    this.provenance = provenance;
    this.payload = payload;
  }

  public static ModelFile read(Path path) {
    try (InputStream in = Files.newInputStream(path)) {
      return read(in, path.toString());
    } catch (NoSuchFileException e) {
      throw new ReferentException(path + ": no such model file", e);
    } catch (IOException e) {
      throw new ReferentException(path + ": cannot read the model: " + e.getMessage(), e);
    }
  }

  public static ModelFile readResource(Class<?> owner, String name) {
    try (InputStream in = owner.getResourceAsStream(name)) {
      if (in == null) {
        throw new ReferentException(name + ": the bundled model is missing from the class path");
      }
      return read(in, name);
    } catch (IOException e) {
      throw new ReferentException(name + ": cannot read the model: " + e.getMessage(), e);
    }
  }

  private static ModelFile read(InputStream in, String origin) throws IOException {
    if (!Arrays.equals(in.readNBytes(MAGIC.length), MAGIC)) {
      throw new ReferentException(origin + ": not a Referent model");
    }
    try {
      BinaryReader header = new BinaryReader(in.readNBytes(HEADER_BYTES - MAGIC.length));
      int version = header.getInt();
      if (version > FORMAT_VERSION) {
        throw new ReferentException(
            origin
                + ": the model has format "
                + version
                + " and this Referent reads up to "
                + FORMAT_VERSION
                + "; upgrade Referent");
      }
      int length = header.getInt();
      int checksum = header.getInt();
      Unpacked packed = Unpacked.from(in, length);
      if (packed.length() < length) {
        throw new ReferentException(
            origin + ": the model is cut off, at " + packed.length() + " of " + length + " bytes");
      }
      if (version < 1 || packed.length() != length || packed.checksum() != checksum) {
        throw new ReferentException(origin + ": the model is damaged (its checksum is wrong)");
      }
      BinaryReader body = new BinaryReader(packed.content());
      return new ModelFile(origin, Provenance.read(body), body.getView());
    } catch (BufferUnderflowException e) {
      throw new ReferentException(origin + ": the model is cut off", e);
    }
  }

  /** Writes the whole file, or leaves the path as it was. */
  public void write(Path path) {
    BinaryWriter body = new BinaryWriter();
    provenance.write(body);
    byte[] content = body.putBytes(payload()).toBytes();
    try (AtomicOutput file = new AtomicOutput(path)) {
      byte[] packed = pack(content, Deflater.DEFAULT_COMPRESSION);
      if (packed.length > LARGEST_COMPRESSED) {
        packed = pack(content, Deflater.NO_COMPRESSION);
      }
      file.stream().write(MAGIC);
      file.stream()
          .write(
              new BinaryWriter()
                  .putInt(FORMAT_VERSION)
                  .putInt(packed.length)
                  .putInt(checksum(packed))
                  .toBytes());
      file.stream().write(packed);
      file.commit();
    } catch (IOException e) {
      throw new ReferentException(path + ": cannot write the model: " + e.getMessage(), e);
    }
  }

  private static byte[] pack(byte[] content, int level) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Deflater deflater = new Deflater(level);
    try (OutputStream packer = new DeflaterOutputStream(bytes, deflater)) {
      packer.write(content);
    } finally {
      deflater.end();
    }
    return bytes.toByteArray();
  }

  public Provenance provenance() {
    return provenance;
  }

  public byte[] payload() {
    return BinaryReader.copyOf(payload);
  }

  BinaryReader payloadReader() {
    return new BinaryReader(payload);
  }

  /** An error about this model's content that names the file. */
  public ReferentException problem(String cause) {
    return new ReferentException(origin + ": " + cause);
  }

  /** CRC-32, by which one model can also name another. */
  public static int checksum(byte[] bytes) {
    CRC32 crc = new CRC32();
    crc.update(bytes);
    return (int) crc.getValue();
  }
}
