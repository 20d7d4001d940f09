"""Many seeded games between bots: here, in several processes, or on a cluster."""
