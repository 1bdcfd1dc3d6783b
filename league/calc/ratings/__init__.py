"""The rating's model, and careers."""
