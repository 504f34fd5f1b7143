// Takes a result out of the page.

const TEXT_ENDING = /\.(md|markdown|html?|eml|srt|vtt)$/i;

function download(format, content, sourceName) {
  const stem = sourceName.replace(/\.[^.]*$/, "") || "text";
  const link = document.createElement("a");
  link.download = format === "text"
    ? `${stem}.rewritten${sourceName.match(TEXT_ENDING)?.[0] ?? ".txt"}`
    : `${stem}.entities.${format}`;
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Returns whether it worked. A page that came by plain HTTP from another machine has only the old way. */
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    const fill = event => {
      event.preventDefault();
      event.clipboardData.setData("text/plain", text);
    };
    addEventListener("copy", fill);
    const copied = document.execCommand("copy");
    removeEventListener("copy", fill);
    return copied;
  }
}
