package dev.referent.cli.internal.shell;

import dev.referent.core.ReferentException;
import dev.referent.core.Setting;
import dev.referent.formats.internal.FileProblems;
import dev.referent.formats.internal.document.Printable;
import dev.referent.formats.internal.document.SourceDocument;
import dev.referent.tasks.internal.OptionTable;
import dev.referent.tasks.internal.TaskOption;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** The standard streams. Results go to one and all else to the other, always in UTF-8. */
public final class Terminal {
  /** Whatever read the results has closed the pipe, as {@code head} does. */
  public static final class ReaderLeftException extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  private final InputStream in;
  private final Writer out;
  private final PrintWriter err;
  private final boolean interactive;
  private final Set<String> aboutTheRun = ConcurrentHashMap.newKeySet();
  private final Set<String> saidOnce = ConcurrentHashMap.newKeySet();
  private volatile boolean stackTraces;
  private volatile boolean failed;
  private int statusLength;

  public Terminal(InputStream in, OutputStream out, OutputStream err, boolean interactive) {
    this.in = in;
    this.out = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
    this.err = new PrintWriter(new OutputStreamWriter(err, StandardCharsets.UTF_8));
    this.interactive = interactive;
  }

  public InputStream in() {
    return in;
  }

  public boolean isInteractive() {
    return interactive;
  }

  public void showStackTraces(boolean show) {
    stackTraces = show;
  }

  public boolean hasFailed() {
    return failed;
  }

  public void print(String result) {
    if (interactive) {
      showStatus("");
    }
    try {
      out.write(result);
      out.flush();
    } catch (IOException e) {
      throw String.valueOf(e.getMessage()).contains("Broken pipe")
          ? new ReaderLeftException()
          : FileProblems.of("standard output", e);
    }
  }

  /** Writes to standard error exactly what it is given. */
  public synchronized void printAside(String text) {
    showStatus("");
    err.print(text);
    err.flush();
  }

  /** A line that the next one, or any message, replaces. */
  public synchronized void showStatus(String line) {
    if (statusLength > 0 || !line.isEmpty()) {
      err.print("\r" + " ".repeat(statusLength) + "\r" + line);
      err.flush();
    }
    statusLength = line.length();
  }

  public void say(String message) {
    printAside("referent: " + Printable.line(message) + "\n");
  }

  public void warn(String message) {
    say("warning: " + message);
  }

  /** For warnings that every document will repeat. */
  public void warnOnlyOnceOf(List<String> warnings) {
    aboutTheRun.addAll(warnings);
  }

  public void warn(SourceDocument document, List<String> warnings) {
    for (String warning : warnings) {
      if (!aboutTheRun.contains(warning)) {
        warn(document.location() + ": " + warning);
      } else if (saidOnce.add(warning)) {
        warn(warning);
      }
    }
  }

  /** Reports a failure in one line, and makes the command exit with an error when it ends. */
  public void fail(Throwable failure) {
    failed = true;
    say(describe(failure));
    if (stackTraces) {
      StringWriter trace = new StringWriter();
      failure.printStackTrace(new PrintWriter(trace));
      trace.toString().lines().forEach(line -> printAside(Printable.line(line) + "\n"));
    }
  }

  public static String describe(Throwable failure) {
    if (failure instanceof OutOfMemoryError) {
      return "out of memory; give Java more, as with JAVA_OPTS=-Xmx4g, or use fewer --threads";
    }
    return failure instanceof ReferentException || Setting.behind(failure).isPresent()
        ? OptionTable.describe(failure, TaskOption::flag)
        : "internal error (" + failure + "); --debug shows where";
  }
}
