"""One run's results, in the formats that programs and CI pages read."""
