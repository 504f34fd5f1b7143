const EXAMPLES = {
  English: "Ada Lovelace met Charles Babbage in 1833. He showed her a calculating machine, and she was fascinated by it.",
  Chinese: "林小梅是一名桥梁工程师。去年，她加入了远山建设公司，该公司的总部在成都。\n\n公司经理周大川对记者说：“我很信任林小梅。”他还表示，远山建设今年将在成都修建一座新桥。",
  Chat: [
    "Mike: Has anyone heard from Elena Ruiz?",
    "Julia: Yes, she called me this morning. She is still repairing the pump.",
    "Mike: Did you tell her that it has to run by Friday?",
    "Julia: I did. She wants you to order a new valve for it.",
  ].join("\n"),
  Story: [
    "Ines Varga found Tomas at the garden gate. He had lost his key again, and she could tell.",
    "“Where did you last see it?” asked Ines.",
    "“I gave it to Mrs. Hale,” said Tomas. “She wanted to water the roses.”",
    "Mrs. Hale opened her window. “I left the key under the pot,” she called.",
    "Tomas lifted the pot and laughed. Ines took the key from him before he could lose it.",
  ].join("\n\n"),
};
