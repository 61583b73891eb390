"""`make bench`: the containers against their peers."""
