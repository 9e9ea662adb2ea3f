"""Compiles a sentence into a rule, or into an order about the rules that there are."""
