"""The rules of Quickfire."""
