"""A slow and obvious second statement of the rules. It shares no code with the engine.

It tries subsets of a hand, compares plays case by case, works out what is in force from the
turns of the trick, and finds whose turn it is by walking round the table.
"""
