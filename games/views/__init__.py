"""The pages of online play."""
