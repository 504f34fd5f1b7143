// The one request. Its reply is lines of JSON: any number with progress, then the result or an error.

const offer = JSON.parse(find("meta[name=offer]").content);
const UNREACHABLE = "The server does not answer. It may have been stopped, or your connection may be down. Your text is still here.";
const WRONG_TOKEN = "That is not this server's access token.";

/** A failure whose message is meant for the visitor. */
class Problem extends Error {
  constructor(message, status) {
    super(message);
    this.status = status;
  }
}

function requireWithinLimit(what, bytes) {
  const size = count => `${count.toLocaleString("en")} bytes`;
  if (bytes > offer.bodyBytes) {
    throw new Problem(`This ${what} is too large: it has ${size(bytes)}, and this server takes ${size(offer.bodyBytes)}. Try a part of it.`);
  }
}

async function* linesOf(response) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (let part; !(part = await reader.read()).done; ) {
    const lines = part.value.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop();
    yield* lines;
  }
}

/** Aborting the signal closes the connection, at which the server stops its work. */
async function fetchResult(input, token, signal, onProgress) {
  const body = JSON.stringify(input);
  requireWithinLimit("text", new Blob([body]).size);
  if (/[^ -\xff]/.test(token)) throw new Problem(WRONG_TOKEN, 401);
  try {
    const headers = { "Content-Type": "application/json", ...(token && { Authorization: `Bearer ${token}` }) };
    const response = await fetch("page/result", { method: "POST", headers, body, signal });
    if (response.status === 401 && token) throw new Problem(WRONG_TOKEN, 401);
    if (response.status === 413 && !response.headers.get("Content-Type")?.includes("json")) {
      throw new Problem("This text is too large for the proxy in front of the server. Try a part of it.");
    }
    for await (const line of linesOf(response)) {
      const message = JSON.parse(line);
      if (message.error) throw new Problem(message.error, message.status);
      if (message.html) return message;
      onProgress(message.progress);
    }
  } catch (error) {
    if (error instanceof Problem) throw error;
  }
  throw new Problem(UNREACHABLE);
}
