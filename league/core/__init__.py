"""What every feature uses: refusals, access, locks, the audit log and queueing."""
