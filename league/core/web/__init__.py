"""What every feature's views use: addresses, guards, and showing a refusal."""
