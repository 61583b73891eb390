"""A second build of a subject, under MemorySanitizer, which finds uses of unset values."""
