"""Running a night: check-in, the control page, the projector, printing, and Keep score now."""
