"""From failing inputs to findings: classify, shrink, group and write them up."""
