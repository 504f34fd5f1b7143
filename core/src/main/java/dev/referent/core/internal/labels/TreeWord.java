package dev.referent.core.internal.labels;

/**
 * A treebank's view of one token.
 *
 * @param tag the language's own tag (XPOS)
 * @param parent the parent's token number across the document, or -1 for a root
 */
public record TreeWord(String universalTag, String tag, int parent, String relation) {}
