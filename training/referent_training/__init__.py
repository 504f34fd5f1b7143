"""Trains the models of Referent's neural engine."""
