"""Fits the weights of the claims in the coach's reasons, and measures them."""
