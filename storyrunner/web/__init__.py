"""`publish`: a story as a static site, where the same Python plays it under Pyodide."""
