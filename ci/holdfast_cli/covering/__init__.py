"""`holdfast coverage`: what the committed corpus reaches in the containers."""
