// Keeps the form over a reload. Only this tab can read it, and the token is never part of it.

const DRAFT = "referent-draft";

/** Returns false where storage is full or switched off. */
function keepDraft(draft) {
  try {
    sessionStorage.removeItem(DRAFT);
    sessionStorage.setItem(DRAFT, JSON.stringify(draft));
    return true;
  } catch {
    return false;
  }
}

function keptDraft() {
  try {
    return JSON.parse(sessionStorage.getItem(DRAFT));
  } catch {
    return null;
  }
}
