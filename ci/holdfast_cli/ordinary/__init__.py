"""Ordinary fuzz targets: any LLVMFuzzerTestOneInput, which takes bytes and knows no model."""
