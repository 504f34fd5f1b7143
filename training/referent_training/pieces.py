"""Splits words into an encoder's pieces. Java's `WordPiece` and `BytePairs` do the same."""

from tokenizers import Tokenizer, models, normalizers, pre_tokenizers

MOST_PIECES_IN_A_WORD = 8
NO_CLUE = 0
_LONGEST_FOR_BYTE_PAIRS = 100


class Vocabulary:
    """The encoder's pieces, and the clues that have an embedding.

    With `merges`, the pairs of pieces to join in order of rank, it is RoBERTa's byte-level BPE.
    Without any it is BERT's uncased WordPiece.
    """

    def __init__(self, pieces: list[str], merges: list[tuple[int, int]], clues: list[str]) -> None:
        self.pieces = pieces
        self.merges = merges
        self.clues = clues
        ids = {piece: index for index, piece in enumerate(pieces)}
        self._clue_ids = {clue: index + 1 for index, clue in enumerate(clues)}
        if merges:
            pairs = [(pieces[left], pieces[right]) for left, right in merges]
            self._tokenizer = Tokenizer(models.BPE(ids, pairs))
            self._tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
        else:
            self._tokenizer = Tokenizer(models.WordPiece(ids, unk_token="[UNK]"))
            self._tokenizer.normalizer = normalizers.BertNormalizer(lowercase=True)
            self._tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
        special = ("<s>", "</s>", "<unk>") if merges else ("[CLS]", "[SEP]", "[UNK]")
        self.opening, self.closing, self._unknown = (ids[piece] for piece in special)
        self._cache: dict[str, list[int]] = {}

    def split(self, word: str, *, spaced: bool) -> list[int]:
        text = " " * spaced + (word[:_LONGEST_FOR_BYTE_PAIRS] if self.merges else word)
        if text not in self._cache:
            pieces = self._tokenizer.encode(text).ids[:MOST_PIECES_IN_A_WORD]
            self._cache[text] = pieces or [self._unknown]
        return self._cache[text]

    def clue_ids(self, clues: list[str]) -> list[int]:
        return [self._clue_ids.get(clue, NO_CLUE) for clue in clues]
