"""The proof gate: runs Frama-C WP, and refuses each way in which WP says yes wrongly."""
