"""Tables of ranks, their explanations, and recaps."""
