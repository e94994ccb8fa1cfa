# How `why` shows an author the reading of a line.
verdict: Read as {reading}.
spelling: "Spelling: {items}"
frames: "Its clauses, with what each noun names in brackets:"
readings: "Its best readings, each with its score and the evidence that counts most (see docs/gm.md):"
advice: To steer a line to an approach, add its verb or noun to that approach's `say`, or to the story's `vocabulary`.
