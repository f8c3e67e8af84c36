"""Hosting Quickfire."""
