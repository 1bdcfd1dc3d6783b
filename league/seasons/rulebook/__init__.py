"""The card rules in the players' words, for the form, the rules page and the audit history."""
