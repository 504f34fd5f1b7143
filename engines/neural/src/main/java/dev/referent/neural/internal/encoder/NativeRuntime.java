package dev.referent.neural.internal.encoder;

import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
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
    }
  }
}
