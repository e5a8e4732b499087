"""Merging house-rules.yaml into the games, and recording each change."""
