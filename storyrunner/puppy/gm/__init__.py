"""The scripted GM: understands a line, rules on it and tells what happened."""
