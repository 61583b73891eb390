"""Building fuzz targets, running the engines on them, and reporting what they find."""
