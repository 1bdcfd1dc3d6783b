"""Who sits where: draws, rounds, seats, attendance and sit-outs."""
