"""The general abilities that recipes are made of, one small class each."""
