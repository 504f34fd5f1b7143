package dev.referent.cli.internal.train;

import dev.referent.cli.internal.shell.Terminal;
import dev.referent.core.internal.engine.Progress;
import dev.referent.formats.internal.document.Printable;

/** Progress on standard error: one changing line on a terminal, and a few plain ones in a log. */
final class ProgressLines implements Progress {
  private static final int LINES_PER_STAGE = 10;

  private final Terminal terminal;
  private String lastMilestone = "";
  private int unfinishedLength;

  ProgressLines(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public synchronized void step(String stage, int done, int total, String note) {
    String line =
        Printable.line(stage + " " + done + "/" + total + (note.isEmpty() ? "" : ": " + note));
    boolean lasting = done >= total || !note.isEmpty();
    if (terminal.isInteractive()) {
      terminal.printAside(
          "\r"
              + line
              + " ".repeat(Math.max(0, unfinishedLength - line.length()))
              + (lasting ? "\n" : ""));
      unfinishedLength = lasting ? 0 : line.length();
      return;
    }
    String milestone = stage + " " + (long) done * LINES_PER_STAGE / Math.max(1, total);
    if (lasting || !milestone.equals(lastMilestone)) {
      terminal.printAside(line + "\n");
    }
    lastMilestone = milestone;
  }
}
