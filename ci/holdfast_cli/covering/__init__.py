"""`holdfast coverage`: what the inputs reach, in a user's sources or in the containers."""
