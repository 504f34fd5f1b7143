package dev.referent.neural.internal.encoder;

import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** ONNX Runtime's native libraries, which are loaded once or not at all. */
public final class NativeRuntime {
  private static final Optional<String> OBSTACLE = load();

  private NativeRuntime() {}

  public static Optional<String> obstacle() {
    return OBSTACLE;
  }

  private static Optional<String> load() {
    try {
      OrtEnvironment.getEnvironment().setTelemetry(false);
      return Optional.empty();
    } catch (OrtException | RuntimeException | LinkageError e) {
      Throwable cause = e;
      while (cause.getCause() != null) {
        cause = cause.getCause();
      }
      return Optional.of(
          "ONNX Runtime does not load on "
              + System.getProperty("os.name")
              + " "
              + System.getProperty("os.arch")
              + " ("
              + String.valueOf(cause.getMessage()).replace('\n', ' ')
              + ")");
    } finally {
      removeUnpackedLibraries();
    }
  }

  /**
   * ONNX Runtime unpacks its libraries into a new folder, which it names to nobody and never
   * removes. Once loaded they need no file, so deleting them now leaves nothing even after a kill.
   */
  private static void removeUnpackedLibraries() {
    try {
      Field unpacked =
          Class.forName("ai.onnxruntime.OnnxRuntime").getDeclaredField("tempDirectory");
      unpacked.setAccessible(true);
      if (unpacked.get(null) instanceof Path folder) {
        Files.deleteIfExists(folder.resolve(System.mapLibraryName("onnxruntime")));
        Files.deleteIfExists(folder.resolve(System.mapLibraryName("onnxruntime4j_jni")));
        Files.delete(folder);
      }
    } catch (IOException | ReflectiveOperationException | RuntimeException | LinkageError e) {
      // Windows locks a loaded library, and a build for GPUs keeps others there for later.
    }
  }
}
