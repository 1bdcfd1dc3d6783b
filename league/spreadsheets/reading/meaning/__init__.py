"""From entries to finishing orders or points, whatever layout they came from."""
