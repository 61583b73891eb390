"""Further builds of a subject, without the checks of UBSan that block an operation."""
