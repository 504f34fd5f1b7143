package dev.referent.core.internal.engine;

/** Hears how far a long job has come. */
@FunctionalInterface
public interface Progress {
  Progress SILENT = (stage, done, total, note) -> {};

  /** Called after each of a stage's steps. The note, such as a dev score, may be empty. */
  void step(String stage, int done, int total, String note);
}
