// Turns a file's bytes into text, or says why it cannot.

const ENCODINGS = {
  "windows-1252": "Western (Windows-1252)",
  gb18030: "Simplified Chinese (GBK)",
  big5: "Traditional Chinese (Big5)",
};

function decoded(bytes, encoding) {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

const isBinary = text => text.startsWith("%PDF-") || /[\0-\x06]/.test(text);

/** The file's text in each encoding that fits. Only one that the file itself shows has no label. */
async function readingsOf(file) {
  requireWithinLimit("file", file.size);
  const buffer = await file.arrayBuffer().catch(() => {
    throw new Problem(`“${file.name}” could not be opened.`);
  });
  const bytes = new Uint8Array(buffer);
  const marked = { "255,254": "utf-16le", "254,255": "utf-16be" }[bytes.slice(0, 2).join()];
  const text = decoded(bytes, marked ?? "utf-8");
  const readings = text === null
    ? Object.entries(ENCODINGS).map(([encoding, label]) => ({ label, text: decoded(bytes, encoding) }))
    : [{ text }];
  const sound = readings.filter(each => each.text !== null && !isBinary(each.text));
  if (!sound.length) {
    throw new Problem(`“${file.name}” is not a text file. If it is a PDF or a Word document, copy its text and paste that here.`);
  }
  if (!sound[0].text.trim()) throw new Problem(`“${file.name}” is empty.`);
  return sound;
}

/** The first stretch in which encodings differ. */
function sampleOf(text) {
  const start = Math.max(0, text.search(/[^\0-\x7f]/) - 12);
  return text.slice(start, start + 80);
}
