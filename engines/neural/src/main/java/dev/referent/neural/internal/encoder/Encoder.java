package dev.referent.neural.internal.encoder;

import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import dev.referent.core.ReferentException;
import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.nio.IntBuffer;
import java.util.Map;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/**
 * The int8 graph. It takes one unpadded window a call on the calling thread, since batching and
 * padding would make a window's result depend on the others.
 */
public final class Encoder {
  private static final Cleaner CLEANER = Cleaner.create();

  private final OrtEnvironment environment = OrtEnvironment.getEnvironment();
  private final OrtSession session;
  private final Cleaner.Cleanable release;
  // Closing a session under a running call would crash the JVM.
  private final ReadWriteLock use = new ReentrantReadWriteLock();

  public Encoder(byte[] graph) {
    try (OrtSession.SessionOptions options = new OrtSession.SessionOptions()) {
      options.setIntraOpNumThreads(1);
      // The graph is fused already.
      options.setOptimizationLevel(OrtSession.SessionOptions.OptLevel.NO_OPT);
      options.setMemoryPatternOptimization(false);
      OrtSession opened = environment.createSession(graph, options);
      session = opened;
      release = CLEANER.register(this, () -> free(opened));
    } catch (OrtException e) {
      throw failure(e);
    }
  }

  /** A row for each of the window's words. */
  public float[][] read(Window window) {
    int size = window.pieces().length;
    use.readLock().lock();
    try (OnnxTensor pieces = tensor(window.pieces(), 1, size);
        OnnxTensor clues = tensor(window.clues(), 1, size, window.clues().length / size);
        OnnxTensor firsts = tensor(window.firsts(), window.size());
        OnnxTensor lasts = tensor(window.lasts(), window.size());
        OrtSession.Result result =
            session.run(
                Map.of("pieces", pieces, "clues", clues, "firsts", firsts, "lasts", lasts))) {
      return ((float[][][]) result.get(0).getValue())[0];
    } catch (OrtException e) {
      throw failure(e);
    } finally {
      use.readLock().unlock();
      Reference.reachabilityFence(this);
    }
  }

  public void close() {
    use.writeLock().lock();
    try {
      release.clean();
    } finally {
      use.writeLock().unlock();
    }
  }

  private OnnxTensor tensor(int[] values, long... shape) throws OrtException {
    return OnnxTensor.createTensor(environment, IntBuffer.wrap(values), shape);
  }

  private static void free(OrtSession session) {
    try {
      session.close();
    } catch (OrtException e) {
      throw failure(e);
    }
  }

  private static ReferentException failure(OrtException e) {
    return new ReferentException(
        "ONNX Runtime failed: " + String.valueOf(e.getMessage()).replace('\n', ' '), e);
  }
}
