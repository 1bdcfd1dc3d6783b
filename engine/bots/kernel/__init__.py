"""The game again, on whole numbers, for playing deals out quickly.

These modules run as they stand, and Numba compiles the same source. So they keep to what it can
compile: functions over numbers, tuples and the records in `records`, which make no new objects.
"""
