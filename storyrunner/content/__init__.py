"""Files that people write: YAML with positions, schemas and coded problems."""
